"""Builds release 1.1.0 from this repository's history, to time it beside today's program."""

import shutil
import subprocess
import sys
from pathlib import Path

from measuring import REPOSITORY

NAME = "1.1.0"
COMMIT = "091383c4ccdc138d710d488afa5178c3526356dd"
FOLDER = REPOSITORY / ".build" / f"release-{NAME}"
PRODUCTS = ("platter-import", "platter")


def program() -> Path:
    """The programs are kept, so that only the first run waits for the build."""
    if not all((FOLDER / product).exists() for product in PRODUCTS):
        build()
    return FOLDER / "platter"


def build() -> None:
    print(f"Building release {NAME} in {FOLDER}", file=sys.stderr)
    source = FOLDER / "source"
    source.mkdir(parents=True, exist_ok=True)

    archive = subprocess.check_output(["git", "archive", COMMIT], cwd=REPOSITORY)
    subprocess.run(["tar", "-x"], input=archive, cwd=source, check=True)

    for product in PRODUCTS:
        command = ["swift", "build", "-c", "release", "--product", product]
        subprocess.run(command, cwd=source, stdout=sys.stderr, check=True)
        shutil.copy(source / ".build" / "release" / product, FOLDER)
    shutil.rmtree(source)
