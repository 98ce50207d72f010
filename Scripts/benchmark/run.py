"""Measures Platter, and prints the tables of docs/performance.md as Markdown."""

import argparse
import tempfile
from collections.abc import Callable
from pathlib import Path

import beside_browser
import earlier_release
import formats
import growth
import in_process
import whole_app
from measuring import HERE, REPOSITORY, Bench, Platter

# These are in the order of the page.
TABLES: dict[str, Callable[[Bench], None]] = {
    "app": whole_app.table,
    "browser": beside_browser.tables,
    "stages": in_process.stages,
    "formats": formats.tables,
    "editor": in_process.editor,
    "library": in_process.library,
    "growth": growth.table,
}


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", help=f"any of {', '.join(TABLES)} (default: all)")
    parser.add_argument("--page", type=Path, default=HERE / "page.html", help="Chromium's mockup")
    parser.add_argument(
        "--platter",
        type=Path,
        default=REPOSITORY / ".build" / "release" / "platter",
        help="the program to measure, which has platter-import and PlatterBenchmark beside it",
    )
    parser.add_argument(
        "--earlier",
        type=Path,
        help=f"the program of release {earlier_release.NAME} (default: build it from git)",
    )

    arguments = parser.parse_args()
    for name in arguments.tables:
        if name not in TABLES:
            parser.error(f"there is no table '{name}'; use {', '.join(TABLES)}")
    return arguments


def main() -> None:
    arguments = parse_arguments()

    def earlier() -> Platter:
        return Platter(arguments.earlier or earlier_release.program())

    for name in arguments.tables or TABLES:
        with tempfile.TemporaryDirectory() as work:
            TABLES[name](Bench(Platter(arguments.platter), earlier, arguments.page, Path(work)))


if __name__ == "__main__":
    main()
