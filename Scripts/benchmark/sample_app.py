"""Generates a SwiftUI app with menus, and a string catalog in ten languages."""

import json
import random
from dataclasses import dataclass
from pathlib import Path

from measuring import HERE

WORDS: dict[str, dict[str, str]] = json.loads((HERE / "words.json").read_text(encoding="utf-8"))
LANGUAGES = ",".join(WORDS)

# There is one icon for each verb of words.json. The last verb is the destructive one.
ICONS = [
    "safari",
    "doc.on.doc",
    "square.and.arrow.up",
    "square.and.arrow.down",
    "pencil",
    "character.cursor.ibeam",
    "folder",
    "eye.slash",
    "archivebox",
    "exclamationmark.bubble",
    "trash",
]
DELETE = len(ICONS) - 1
NOUN_COUNT = len(WORDS["en"]["nouns"].split("|"))

# With 44 menus, these make an app of 80,000 lines.
FILES_PER_MENU = 18
LINES_PER_FILE = 101
OTHER_KEYS_PER_MENU = 10


@dataclass(frozen=True)
class Action:
    """A row of a menu. Its verb and noun are indices into the lists of words.json."""

    menu: int
    verb: int
    noun: int

    @property
    def key(self) -> str:
        return f"screen{self.menu}.action{self.verb}.item{self.noun}"

    def title(self, language: str) -> str:
        words = WORDS[language]
        verb = words["verbs"].split("|")[self.verb]
        noun = words["nouns"].split("|")[self.noun]
        return words["order"].format(verb=verb, noun=noun)

    @property
    def code(self) -> str:
        role = ", role: .destructive" if self.verb == DELETE else ""
        return f'Button("{self.key}", systemImage: "{ICONS[self.verb]}"{role}) {{}}'


def write(folder: Path, menu_count: int) -> Path:
    folder.mkdir()
    dice = random.Random(menu_count)
    actions: list[Action] = []

    for menu in range(menu_count):
        verbs = sorted(dice.sample(range(DELETE), dice.randint(4, DELETE))) + [DELETE]
        rows = [Action(menu, verb, dice.randrange(NOUN_COUNT)) for verb in verbs]
        actions += rows

        (folder / f"Screen{menu}.swift").write_text(screen(menu, rows), encoding="utf-8")
        for number in range(1, FILES_PER_MENU):
            name = f"Model{menu}x{number}"
            (folder / f"{name}.swift").write_text(model(name), encoding="utf-8")

    write_strings(folder, actions, OTHER_KEYS_PER_MENU * menu_count)
    return folder


def screen(number: int, actions: list[Action]) -> str:
    """A view whose menu ends in a row that depends on the app's state, which has 2 or 3 cases."""
    has_three_cases = number % 11 < 5
    states = ["mine", "theirs", "shared"] if has_three_cases else ["mine", "theirs"]
    constant = actions[: -len(states)]
    changing = actions[-len(states) :]

    rows = [action.code for action in constant] + ["Divider()", "switch owner {"]
    rows += [f"case .{state}: {row.code}" for state, row in zip(states, changing, strict=True)]
    rows.append("}")
    menu = "\n      ".join(rows)

    view = f"""import SwiftUI

enum Owner{number} {{ case {", ".join(states)} }}

struct Screen{number}: View {{
  let owner: Owner{number}

  var body: some View {{
    Color.clear.contextMenu {{
      {menu}
    }}
  }}
}}

"""
    return view + model(f"Model{number}", LINES_PER_FILE - view.count("\n"))


def model(name: str, line_count: int = LINES_PER_FILE) -> str:
    """A type that has nothing to do with menus."""
    method = "  func sum{0}(_ all: [Int]) -> Int {{\n    all.reduce({0}, +)\n  }}\n\n"
    # The type's braces take two lines.
    method_count = (line_count - 2) // method.count("\n")
    methods = "".join(method.format(index) for index in range(method_count))

    text = f"struct {name} {{\n{methods}}}\n"
    return text + "\n" * (line_count - text.count("\n"))


def write_strings(folder: Path, actions: list[Action], other_key_count: int) -> None:
    def entry(action: Action) -> object:
        units = {
            language: {"stringUnit": {"state": "translated", "value": action.title(language)}}
            for language in WORDS
        }
        return {"localizations": units}

    strings = {action.key: entry(action) for action in actions}
    for number in range(other_key_count):
        strings[f"other.text{number}"] = entry(actions[number % len(actions)])

    catalog = {"sourceLanguage": "en", "strings": strings, "version": "1.0"}
    text = json.dumps(catalog, ensure_ascii=False, indent=2)
    (folder / "Localizable.xcstrings").write_text(text, encoding="utf-8")


def line_count(folder: Path) -> int:
    return sum(file.read_bytes().count(b"\n") for file in folder.glob("*.swift"))
