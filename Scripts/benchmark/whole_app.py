"""The jobs that a team runs over all of an app's menus, beside the earlier release."""

import shutil
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import earlier_release
import sample_app
from measuring import SCENES, Bench, Platter, Run, megabytes_in
from printing import duration, heading, row, times

MENU_COUNT = 44
ROUNDS = 3


@dataclass(frozen=True)
class Team:
    """One release of Platter, and a folder for all that it makes of the app."""

    platter: Platter
    app: Path
    folder: Path

    def import_app(self) -> Run:
        shutil.rmtree(self.folder / "imported", ignore_errors=True)
        return self.platter("import", self.app, "-o", self.folder / "imported")

    def restyle(self, style: str) -> None:
        """Copies the imported scenes to the folder that the other jobs read, in another look."""
        (self.folder / "scenes").mkdir(exist_ok=True)
        for imported in (self.folder / "imported").glob("*.yaml"):
            lines = imported.read_text(encoding="utf-8").splitlines()
            others = [line for line in lines if not line.startswith("style:")]
            text = "\n".join([*others, f"style: {style}\n"])
            (self.folder / "scenes" / imported.name).write_text(text, encoding="utf-8")

    def run(self, command: str, *flags: str | Path, exit_code: int = 0) -> Run:
        languages = ["--locale", sample_app.LANGUAGES]
        scenes = self.folder / "scenes"
        return self.platter(command, scenes, *languages, *flags, exit_code=exit_code)

    def render(self) -> Run:
        shutil.rmtree(self.folder / "pictures", ignore_errors=True)
        return self.run("render", "-o", self.folder / "pictures")

    def test(self, exit_code: int = 0) -> Run:
        """The rendered pictures are the baselines."""
        folders = ["--baseline", self.folder / "pictures", "--artifacts", self.folder / "failures"]
        return self.run("test", *map(str, folders), exit_code=exit_code)

    def animate(self, file_name: str) -> Run:
        scene = SCENES / "messages" / "hello.yaml"
        return self.platter("animate", scene, "-o", self.folder / file_name)


def table(bench: Bench) -> None:
    app = sample_app.write(bench.work / "app", MENU_COUNT)
    before = Team(bench.earlier_release(), app, bench.work / "before")
    now = Team(bench.platter, app, bench.work / "now")

    def compare_times(name: str, job: Callable[[Team], Run], by_clock: bool = False) -> None:
        """The releases take turns, so that a busy spell of the machine slows both."""
        old_runs: list[Run] = []
        new_runs: list[Run] = []
        for _ in range(ROUNDS):
            old_runs.append(job(before))
            new_runs.append(job(now))

        def best_time(runs: list[Run]) -> float:
            return min(run.seconds if by_clock else run.processor_seconds for run in runs)

        old = best_time(old_runs)
        new = best_time(new_runs)
        memory = f"{max(run.megabytes for run in new_runs):.0f} MB"
        row(name, duration(old), duration(new), times(old / new) + " faster", memory)

    def compare_sizes(name: str, output: str) -> None:
        old = megabytes_in(before.folder / output)
        new = megabytes_in(now.folder / output)
        row(name, f"{old:.1f} MB", f"{new:.1f} MB", f"{new / old:.2f} of the bytes", "")

    def restyle(style: str) -> None:
        before.restyle(style)
        now.restyle(style)

    heading("Job", earlier_release.NAME, "Now", "Ratio", "Peak memory")
    compare_times("`import`, by the clock", Team.import_app, by_clock=True)

    restyle("ios26")
    compare_times("`layout`", lambda team: team.run("layout"))
    compare_times("`lint`", lambda team: team.run("lint"))
    compare_times("`render`, in glass", Team.render)
    compare_sizes("its pictures", "pictures")
    compare_times("`test`, all passing", Team.test)

    restyle("ios27")
    compare_times("`test`, all failing", partial(Team.test, exit_code=1))
    compare_sizes("its artifacts", "failures")

    for name, file_name in [("MP4", "hello.mp4"), ("WebM", "hello.webm")]:
        compare_times(f"the README's scene as {name}", partial(Team.animate, file_name=file_name))
        compare_sizes("its file", file_name)

    pictures = len(list((now.folder / "pictures").glob("*.png")))
    lines = sample_app.line_count(app)
    print(f"\nThe app has {lines:,} lines, and its {MENU_COUNT} menus make {pictures:,} pictures.")
