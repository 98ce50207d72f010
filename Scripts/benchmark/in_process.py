"""The times that are taken inside a process: by PlatterBenchmark, and by the editor's page."""

import json
import subprocess
import sys
from pathlib import Path
from statistics import median

import earlier_release
from measuring import HERE, Bench, Platter, frosted_scenes, glass_scenes
from printing import heading, row

SCENE_COUNT = 100
SMALL_MENU = 5
LARGE_MENU = 500
EDITOR_ROUNDS = 5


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
    """The two releases take turns. The earlier one has no dragging to compare with."""
    old_keys: list[float] = []
    new_keys: list[float] = []
    for _ in range(EDITOR_ROUNDS):
        old_keys += editor_times(bench.earlier_release(), "keys")
        new_keys += editor_times(bench.platter, "keys")
    drags = editor_times(bench.platter, "drag")

    old = median(old_keys)
    new = median(new_keys)
    heading("In the editor, until the picture shows", earlier_release.NAME, "Now", "Ratio")
    row("a key press", f"{old:.0f} ms", f"{new:.0f} ms", f"{new / old:.2f} of the time")
    row("a move of the pointer that drags the menu", "", f"{median(drags):.0f} ms", "")


def editor_times(platter: Platter, action: str) -> list[float]:
    command = [sys.executable, str(HERE / "editor.py"), str(platter.program), action]
    times: list[float] = json.loads(subprocess.check_output(command))
    return times
