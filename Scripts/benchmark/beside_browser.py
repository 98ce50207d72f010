"""Draws the same two pictures with Platter and with headless Chromium."""

import json
import subprocess
import sys
from pathlib import Path

from measuring import HERE, Bench, copies, frosted_scenes, glass_scenes, median_ms
from printing import heading, row, times

ROUNDS = 5
BATCH = 200
PAGES_PER_ROUND = 6
SINGLE_SCENES_PER_ROUND = 5


def tables(bench: Bench) -> None:
    frosted = frosted_scenes(bench.work / "frosted", BATCH)
    table("Frost over a drawn chat", bench, frosted, bench.page)

    glass = glass_scenes(bench.work / "glass", BATCH)
    table("Glass over a screenshot", bench, glass, HERE / "glass.html")


def table(title: str, bench: Bench, scenes: list[Path], page: Path) -> None:
    """The two take turns, so that a busy spell of the machine slows both."""
    pages = copies(page, bench.fresh("pages"), PAGES_PER_ROUND)
    picture = bench.work / "one.png"

    def each_of_batch(jobs: str) -> float:
        run = bench.platter("render", scenes[0].parent, "--jobs", jobs, "-o", bench.fresh("out"))
        return run.seconds / len(scenes)

    first_shots: list[float] = []
    later_shots: list[float] = []
    single_scenes: list[float] = []
    on_one_thread: list[float] = []
    on_two_threads: list[float] = []
    for _ in range(ROUNDS):
        shots = json.loads(subprocess.check_output([sys.executable, HERE / "browser.py", *pages]))
        first_shots.append(shots["seconds"][0])
        later_shots += shots["seconds"][1:]

        for scene in scenes[:SINGLE_SCENES_PER_ROUND]:
            single_scenes.append(bench.platter("render", scene, "-o", picture).seconds)
        on_one_thread.append(each_of_batch("1"))
        on_two_threads.append(each_of_batch("2"))

    heading(title, "Platter", "Chromium", "Ratio")
    compare("one scene, whole process", single_scenes, first_shots)
    compare(f"each scene of a batch of {BATCH}, one thread", on_one_thread, later_shots)

    gain = times(median_ms(on_one_thread) / median_ms(on_two_threads))
    row("the same on two threads", f"{median_ms(on_two_threads):.1f} ms", "", f"{gain} one thread")

    ours = picture.stat().st_size / 1000
    theirs = shots["bytes"] / 1000
    row("file size", f"{ours:.0f} KB", f"{theirs:.0f} KB", f"{ours / theirs:.2f}")


def compare(name: str, our_seconds: list[float], their_seconds: list[float]) -> None:
    ours = median_ms(our_seconds)
    theirs = median_ms(their_seconds)
    row(name, f"{ours:.1f} ms", f"{theirs:,.0f} ms", times(theirs / ours) + " faster")
