"""Runs a build of Platter, and measures the run."""

import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from statistics import median

HERE = Path(__file__).resolve().parent
REPOSITORY = HERE.parents[1]
SCENES = REPOSITORY / "Scenes"


@dataclass(frozen=True)
class Run:
    seconds: float
    """By the clock."""
    processor_seconds: float
    """On all threads, and in the programs that Platter starts."""
    megabytes: float
    """The peak memory of the largest process."""


@dataclass(frozen=True)
class Platter:
    program: Path

    def __call__(self, *arguments: str | Path, exit_code: int = 0) -> Run:
        """Fails unless the command ends with `exit_code`, so that no broken run is ever timed."""
        with tempfile.NamedTemporaryFile("r") as report:
            stopwatch = ["time", "--quiet", "--output", report.name, "--format", "%U %S %M"]
            command = [*stopwatch, self.program, *arguments, "--quiet"]

            start = time.perf_counter()
            done = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
            seconds = time.perf_counter() - start

            if done.returncode != exit_code:
                raise RuntimeError(f"{command} ended with {done.returncode}: {done.stderr!r}")
            user, system, kilobytes = map(float, report.read().split())
        return Run(seconds, user + system, kilobytes / 1024)


@dataclass(frozen=True)
class Bench:
    """What every table is measured with."""

    platter: Platter
    earlier_release: Callable[[], Platter]
    """A function, because the release is built only if a table needs it."""
    page: Path
    """The mockup that Chromium draws beside the frosted chat."""
    work: Path
    """An empty folder, which is deleted afterwards."""

    def fresh(self, name: str) -> Path:
        """A path in the work folder at which there is nothing yet."""
        path = self.work / name
        shutil.rmtree(path, ignore_errors=True)
        return path


def best_of(count: int, run: Callable[[], Run]) -> Run:
    return min((run() for _ in range(count)), key=lambda each: each.seconds)


def median_ms(seconds: list[float]) -> float:
    return median(seconds) * 1000


def megabytes_in(path: Path) -> float:
    """The size of a file, or of all the files under a folder."""
    files = [path] if path.is_file() else filter(Path.is_file, path.rglob("*"))
    return sum(file.stat().st_size for file in files) / 1e6


def copies(template: Path, folder: Path, count: int, distinct: bool = True) -> list[Path]:
    """Files in which NUMBER is replaced, so that no two give the same picture."""
    folder.mkdir()
    text = template.read_text(encoding="utf-8")

    paths = [folder / f"{number}{template.suffix}" for number in range(count)]
    for number, path in enumerate(paths):
        path.write_text(text.replace("NUMBER", str(number if distinct else 0)), encoding="utf-8")
    return paths


def frosted_scenes(folder: Path, count: int, distinct: bool = True) -> list[Path]:
    return copies(HERE / "scene.yaml", folder, count, distinct)


def glass_scenes(folder: Path, count: int) -> list[Path]:
    """The scenes' screenshot is put beside their folder."""
    shutil.copy(SCENES / "pictures" / "inbox.png", folder.parent)
    return copies(HERE / "glass.yaml", folder, count)
