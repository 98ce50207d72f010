"""How time and memory grow when a job is ten times as large."""

import hashlib
import subprocess
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import sample_app
from measuring import HERE, Bench, Run, best_of, frosted_scenes
from printing import duration, heading, row, times

LINES_PER_MENU = sample_app.FILES_PER_MENU * sample_app.LINES_PER_FILE


@dataclass(frozen=True)
class Job:
    name: str
    unit: str
    small_size: int
    run: Callable[[Bench, int], Run]


def table(bench: Bench) -> None:
    heading("Job", "Ten times the", "Small", "Large", "Growth", "Peak memory")
    for job in JOBS:
        small = job.run(bench, job.small_size)
        large = job.run(bench, job.small_size * 10)
        row(
            job.name,
            f"{job.unit}, from {job.small_size:,}",
            duration(small.seconds),
            duration(large.seconds),
            times(large.seconds / small.seconds),
            f"{small.megabytes:.0f} to {large.megabytes:.0f} MB",
        )


def one_scene(bench: Bench, yaml: str) -> Run:
    scene = bench.work / "grown.yaml"
    scene.write_text(yaml + "\nallow: [scrolling-menu]", encoding="utf-8")
    return best_of(3, partial(bench.platter, "render", scene, "-o", bench.work / "one.png"))


def items(bench: Bench, count: int) -> Run:
    rows = "".join(f"\n- {{title: Item {number}, icon: star}}" for number in range(count))
    return one_scene(bench, "menu:" + rows)


def views(bench: Bench, count: int) -> Run:
    lines = "".join(f"\n - text: Line {number}" for number in range(count))
    return one_scene(bench, "screen:\n column:" + lines)


def scenes(bench: Bench, count: int) -> Run:
    folder = frosted_scenes(bench.fresh("scenes"), count)[0].parent
    return bench.platter("render", folder, "--jobs", "2", "-o", bench.fresh("out"))


def equal_scenes(bench: Bench, count: int) -> Run:
    """Fails unless all the pictures are alike, whichever thread drew them and in whatever order."""
    folder = frosted_scenes(bench.fresh("scenes"), count, distinct=False)[0].parent
    out = bench.fresh("out")
    run = bench.platter("render", folder, "--jobs", "4", "-o", out)

    hashes = {hashlib.sha256(path.read_bytes()).digest() for path in out.iterdir()}
    if len(hashes) != 1:
        raise RuntimeError(f"{count} equal scenes gave {len(hashes)} different pictures")
    return run


def frames(bench: Bench, rate: int) -> Run:
    flags = ["--scale", "1", "--fps", str(rate)]
    return bench.platter("animate", HERE / "scene.yaml", *flags, "-o", bench.work / "frames.png")


def importing(bench: Bench, menu_count: int) -> Run:
    app = sample_app.write(bench.fresh("app"), menu_count)
    return best_of(3, lambda: bench.platter("import", app, "-o", bench.fresh("menus")))


def catalogue(bench: Bench, menu_count: int) -> Run:
    app = sample_app.write(bench.fresh("app"), menu_count)
    return bench.platter("sheet", "--app", app, "-o", f"{bench.fresh('site')}/")


def review(bench: Bench, menu_count: int) -> Run:
    """The change rewords one English verb, which is in most menus."""
    app = sample_app.write(bench.fresh("app"), menu_count)
    commit_all(app)

    strings = app / "Localizable.xcstrings"
    reworded = strings.read_text(encoding="utf-8").replace('"Delete ', '"Remove ')
    strings.write_text(reworded, encoding="utf-8")
    return bench.platter("review", "--app", app, "--base", "HEAD", "-o", bench.fresh("review"))


def commit_all(folder: Path) -> None:
    author = ["-c", "user.name=Benchmark", "-c", "user.email=benchmark@example.com"]
    commit = [*author, "commit", "--quiet", "--no-gpg-sign", "--message", "Base"]
    for arguments in (["init", "--quiet"], ["add", "."], commit):
        subprocess.run(["git", *arguments], cwd=folder, check=True)


def documentation(bench: Bench, block_count: int) -> Run:
    page = bench.fresh("docs") / "page.md"
    page.parent.mkdir()

    def block(number: int) -> str:
        scene = f"name: menu{number}\nmenu: [Copy {number}, Share]\noutput: {{crop: menu}}"
        return f"```platter\n{scene}\n```\n"

    page.write_text("\n".join(map(block, range(block_count))), encoding="utf-8")
    return bench.platter("docs", page)


JOBS = [
    Job("`render`", "items", 200, items),
    Job("`render`", "views", 2000, views),
    Job("`render`, on two threads", "scenes", 200, scenes),
    Job("`render`, on four threads", "equal scenes", 100, equal_scenes),
    Job("`animate`, at scale 1", "frames a second", 10, frames),
    Job("`import`", f"menus, with {LINES_PER_MENU:,} lines each", 25, importing),
    Job("`review`", "menus that change", 4, review),
    Job("`sheet`, as a site", "menus in ten languages", 4, catalogue),
    Job("`docs`", "blocks", 10, documentation),
]
