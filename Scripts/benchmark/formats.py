"""What SVG, PDF and a GIF cost beside a PNG."""

import json
import re
from pathlib import Path

from measuring import SCENES, Bench, best_of, copies, glass_scenes, median_ms
from printing import duration, heading, row, times

ROUNDS = 3
BATCH = 40
FORMATS = ("png", "svg", "pdf")


def tables(bench: Bench) -> None:
    still_pictures(bench)
    animation(bench)


def still_pictures(bench: Bench) -> None:
    """The formats take turns, over one scene and over a batch."""
    scenes = glass_scenes(bench.work / "glass", BATCH)
    alone: dict[str, list[float]] = {name: [] for name in FORMATS}
    in_batch: dict[str, list[float]] = {name: [] for name in FORMATS}

    for _ in range(ROUNDS):
        for name in FORMATS:
            single = bench.platter("render", scenes[0], "-o", bench.work / f"one.{name}")
            alone[name].append(single.seconds)

            flags = ["--jobs", "1", "--format", name]
            batch = bench.platter("render", *scenes, *flags, "-o", bench.fresh("out"))
            in_batch[name].append(batch.seconds / BATCH)

    heading("Glass over a screenshot", "One scene", f"Each of a batch of {BATCH}", "File size")
    for name in FORMATS:
        kilobytes = (bench.work / f"one.{name}").stat().st_size / 1000
        single_ms = f"{median_ms(alone[name]):.0f} ms"
        batch_ms = f"{median_ms(in_batch[name]):.0f} ms"
        row(name.upper(), single_ms, batch_ms, f"{kilobytes:.0f} KB")


def animation(bench: Bench) -> None:
    scene = SCENES / "messages" / "tapback-timeline.yaml"
    gif = bench.work / "timeline.gif"
    whole = best_of(2, lambda: bench.platter("animate", scene, "-o", gif))
    on_one_thread = bench.platter("animate", scene, "--jobs", "1", "-o", gif)
    frames = frame_count(gif)

    template = bench.work / "still.yaml"
    template.write_text(f"extends: {json.dumps(str(scene))}", encoding="utf-8")
    stills = copies(template, bench.work / "stills", BATCH)
    batch = bench.platter("render", *stills, "--jobs", "1", "-o", bench.fresh("out"))
    frame_cost = (on_one_thread.seconds / frames) / (batch.seconds / BATCH)

    heading("The Tapback timeline", "Frames", "Time", "A frame, with one drawing thread")
    row("a full-size GIF", str(frames), duration(whole.seconds), times(frame_cost) + " a still")


def frame_count(gif: Path) -> int:
    """Each frame of a GIF starts with a graphic control block."""
    return len(re.findall(rb"\x21\xf9\x04.{4}\x00\x2c", gif.read_bytes(), re.DOTALL))
