"""Prints those of the Noto files named as arguments that Platter could ever draw with.

Platter takes a character from a Noto Sans family if one has it, and never in italics. So another
family is needed only if it has a character that no family before it has.
"""

import subprocess
import sys
from pathlib import Path


def characters(font: Path) -> set[int]:
    """The code points of the file's first face."""
    query = ["fc-query", "--index", "0", "--format", "%{charset}", str(font)]
    ranges = subprocess.run(query, check=True, capture_output=True, text=True).stdout

    found: set[int] = set()
    for text in ranges.split():
        first, _, last = text.partition("-")
        found.update(range(int(first, 16), int(last or first, 16) + 1))
    return found


def family(font: Path) -> str:
    return font.stem.partition("-")[0]


def is_sans(font: Path) -> bool:
    return font.stem.startswith("NotoSans")


def needed(fonts: list[Path]) -> list[Path]:
    upright = [font for font in fonts if "Italic" not in font.stem]
    regular = [font for font in upright if font.stem.endswith("-Regular")]
    in_search_order = sorted(regular, key=lambda font: (not is_sans(font), font.name))

    covered: set[int] = set()
    families: set[str] = set()
    for font in in_search_order:
        added = characters(font) - covered
        if added or is_sans(font):
            families.add(family(font))
        covered |= added
    return [font for font in upright if family(font) in families]


if __name__ == "__main__":
    for path in needed([Path(argument) for argument in sys.argv[1:]]):
        print(path)
