"""The times that are taken inside a process: by PlatterBenchmark, and by the editor's page."""

import json
import subprocess
import sys
from pathlib import Path
from statistics import median

from measuring import HERE, Bench, frosted_scenes, glass_scenes
from printing import heading, row

SCENE_COUNT = 100
SMALL_MENU = 5
LARGE_MENU = 500


def milliseconds(bench: Bench, *arguments: str | Path) -> dict[str, float]:
    timer = bench.platter.program.with_name("PlatterBenchmark")
    found: dict[str, float] = json.loads(subprocess.check_output([timer, *arguments]))
    return found


def stages(bench: Bench) -> None:
    frost = milliseconds(bench, "stages", *frosted_scenes(bench.work / "frosted", SCENE_COUNT))
    glass = milliseconds(bench, "stages", *glass_scenes(bench.work / "glass", SCENE_COUNT))

    heading("Stage, in ms of processor time", *frost)
    row("frost over a drawn chat", *(f"{time:.1f}" for time in frost.values()))
    row("glass over a screenshot", *(f"{time:.1f}" for time in glass.values()))


def library(bench: Bench) -> None:
    small = milliseconds(bench, "library", str(SMALL_MENU))
    large = milliseconds(bench, "library", str(LARGE_MENU))

    heading("Call, in ms of processor time", *(f"`{call}`" for call in small))
    row(f"a menu of {SMALL_MENU} items", *(f"{time:.1f}" for time in small.values()))
    row(f"a menu of {LARGE_MENU} items", *(f"{time:.1f}" for time in large.values()))


def editor(bench: Bench) -> None:
    command = [sys.executable, str(HERE / "editor.py"), str(bench.platter.program)]
    actions = {"keys": "a key press", "drag": "a move of the pointer, as it drags the menu,"}

    heading("In the editor", "Median", "Slowest")
    for action, words in actions.items():
        times: list[float] = json.loads(subprocess.check_output([*command, action]))
        row(
            f"from {words} to its picture, {len(times)} times",
            f"{median(times):.0f} ms",
            f"{max(times):.0f} ms",
        )
