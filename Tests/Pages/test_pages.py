"""Works the review, the sheet and the test report in headless Chromium, as a reader does."""

import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from playwright.sync_api import Browser, Request, expect, sync_playwright

ROOT = Path(__file__).resolve().parents[2]
PLATTER = os.environ.get("PLATTER", str(ROOT / ".build" / "debug" / "platter"))

# A debug build draws slowly, so the pictures are small.
SMALL = "device: {size: [300, 260], scale: 1}\npresentation: pullDown\n"
MARKUP = "</script><u>&"

APP = {
    "App/Mail/MailRowView.swift": """import SwiftUI
struct MailRowView: View {
  let isUnread: Bool
  var body: some View {
    Text("Mail").contextMenu {
      if isUnread { Button("mail.read") {} } else { Button("mail.unread") {} }
      Menu("mail.more") { Button("mail.flag") {} }
    }
  }
}""",
    "App/Lists/Sort.swift": """import SwiftUI
struct Sort: View {
  var body: some View { Menu("Sort") { Button("sort.name") {}; Button("sort.date") {} } }
}""",
    "App/en.lproj/Localizable.strings": """
"mail.read" = "Read"; "mail.unread" = "Unread"; "mail.more" = "More"; "mail.flag" = "Flag";
"sort.name" = "Name"; "sort.date" = "Date";""",
    "App/de.lproj/Localizable.strings": """
"mail.read" = "Gelesen"; "mail.unread" = "Neu"; "mail.more" = "Mehr"; "mail.flag" = "Markieren";
"sort.name" = "Titel";""",
}


class PageTest(unittest.TestCase):
    """A test also fails if its page throws an error, or asks for anything from a network."""

    browser: Browser

    @classmethod
    def setUpClass(cls) -> None:
        playwright = cls.enterClassContext(sync_playwright())
        cls.browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))

    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.faults: list[str] = []
        self.addCleanup(lambda: self.assertEqual(self.faults, []))

    def write(self, files: dict[str, str]) -> None:
        for name, text in files.items():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_text(text)

    def run_program(self, program: str, arguments: str, code: int = 0) -> None:
        done = subprocess.run([program, *arguments.split()], cwd=self.folder, capture_output=True)
        self.assertEqual(done.returncode, code, done.stderr)

    def open(self, name: str, state: str = "", scripts: bool = True) -> None:
        context = self.browser.new_context(java_script_enabled=scripts)
        self.addCleanup(context.close)
        self.page = context.new_page()
        self.page.on("pageerror", lambda error: self.faults.append(error.message))
        self.page.on("request", self.note_if_outside)
        self.page.goto((self.folder / name).as_uri() + state)

    def note_if_outside(self, request: Request) -> None:
        if not request.url.startswith((self.folder.as_uri(), "data:")):
            self.faults.append(request.url)

    def corners(self, selector: str) -> list[tuple[float, float]]:
        boxes = [element.bounding_box() for element in self.page.locator(selector).all()]
        return [(box["x"], box["y"]) for box in boxes if box]


class ReviewTest(PageTest):
    def setUp(self) -> None:
        super().setUp()
        self.write({"a.yaml": SMALL + "menu: [Copy, Share]"})
        self.run_program("git", "init -q")
        self.run_program("git", "add .")
        self.run_program("git", "-c user.name=Test -c user.email=a@example.invalid commit -qm A")

        self.write({"a.yaml": SMALL + f"menu: [Copy, '{MARKUP}']"})
        self.run_program(PLATTER, "review a.yaml --base HEAD -o Review")
        self.open("Review/index.html")

    def test_it_leads_with_words_and_marks_the_row(self) -> None:
        expect(self.page.locator(".words li")).to_have_text([f"Share is now {MARKUP}"])
        expect(self.page.locator("u")).to_have_count(0)
        expect(self.page.locator(".mark")).to_have_count(2)
        expect(self.page.locator(".after img")).to_have_js_property("naturalWidth", 600)

    def test_the_slider_works_by_keyboard_and_is_kept_in_the_address(self) -> None:
        self.assertEqual(len(set(self.corners("img"))), 2)

        for key in ["Tab", "ArrowRight", "Tab", "ArrowLeft"]:
            self.page.keyboard.press(key)
        self.assertEqual(len(set(self.corners("img"))), 1)
        expect(self.page.locator(".after .layer")).to_have_css(
            "clip-path", "inset(-1px -1px -1px 49%)"
        )

        self.page.reload()
        expect(self.page.get_by_role("radio", name="Slider")).to_be_checked()

    def test_it_follows_a_dark_system(self) -> None:
        self.page.emulate_media(color_scheme="dark")
        expect(self.page.locator("body")).to_have_css("background-color", "rgb(20, 20, 22)")


class AppSheetTest(PageTest):
    def setUp(self) -> None:
        super().setUp()
        self.write(APP)
        self.run_program(PLATTER, "sheet --app App --appearance light,dark --scale 0.25 -o Site/")
        self.open("Site/index.html")

    def test_menus_stand_under_their_folders_with_their_submenus(self) -> None:
        expect(self.page.locator(".group > h2")).to_have_text(["Lists", "Mail"])
        expect(self.page.locator(".card h3")).to_have_text(["Sort", "Mail row"])
        expect(self.page.locator(".card .detail").last).to_have_text("2 cases · 1 submenu")

        self.page.locator(".card").last.press("Enter")
        expect(self.page.locator(".part h3")).to_have_text(["Menu", "Submenu “More”"])
        row = self.page.get_by_role("row").filter(has_text="mail.flag")
        expect(row).to_contain_text("MailRowView.swift:7")

        self.page.keyboard.press("Escape")
        expect(self.page.locator(".card").last).to_be_focused()

    def test_a_wide_picture_keeps_within_its_card(self) -> None:
        expect(self.page.locator(".card").last).to_have_css("width", "208px")
        expect(self.page.locator(".card img").last).to_have_css("width", "208px")

    def test_a_search_finds_a_key_in_a_submenu(self) -> None:
        self.page.keyboard.press("/")
        self.page.keyboard.type("mail.flag")
        expect(self.page.locator(".card .detail")).to_have_text(["Submenu “More”"])
        expect(self.page.locator(".mark.found")).to_have_count(1)

    def test_a_link_brings_back_the_switches_and_the_findings(self) -> None:
        self.page.get_by_text("German").click()
        self.page.get_by_text("With findings").click()
        self.page.locator(".card").click()

        self.open("Site/index.html", "#" + self.page.url.split("#")[1])
        warned = self.page.get_by_role("row").filter(has_text="missing translation")
        expect(warned).to_contain_text("sort.date")
        expect(self.page.locator(".mark.warned")).to_have_count(1)

        self.page.get_by_text("See it in every language").click()
        expect(self.page.locator("figcaption")).to_contain_text(["English", "German"])


class DeckSheetTest(PageTest):
    def setUp(self) -> None:
        super().setUp()
        variants = "variants: {appearance: [light, dark], locale: [en, de, fr]}"
        self.write({"deck.yaml": SMALL + f"note: '{MARKUP}'\nmenu: ['{MARKUP}']\n{variants}"})
        self.run_program(PLATTER, "sheet deck.yaml --columns appearance -o deck.html")

    def test_one_file_shows_every_variant_in_its_column(self) -> None:
        self.open("deck.html")
        corners = self.corners("img")
        self.assertEqual(len({x for x, _ in corners}), 2)
        self.assertEqual(len({y for _, y in corners}), 3)
        expect(self.page.locator("img").first).to_have_js_property("naturalWidth", 300)
        expect(self.page.locator("figcaption").first).to_have_text("Light, English" + MARKUP)
        expect(self.page.locator("u")).to_have_count(0)

    def test_it_needs_no_script_to_show_its_pictures(self) -> None:
        self.open("deck.html", scripts=False)
        self.assertEqual(len(self.corners("img")), 6)


class ProposalsTest(PageTest):
    def setUp(self) -> None:
        super().setUp()
        shared = SMALL + "variants: {locale: [en, de]}\n"
        first = shared + "name: as-it-is\nmenu: [Copy, Share]\n"
        second = shared + f"name: '<u>&'\nmenu: [Copy, '{MARKUP}', Share]\n"
        self.write({"deck.yaml": first + "---\n" + second})
        self.run_program(PLATTER, "sheet deck.yaml -o deck.html")
        self.open("deck.html")

    def test_they_stand_side_by_side_under_their_names_in_each_language(self) -> None:
        expect(self.page.locator(".slide h2")).to_have_text(["English", "German"])
        expect(self.page.locator(".slide h3")).to_have_text(["as-it-is", "<u>&"] * 2)
        self.assertEqual(len({y for _, y in self.corners("img")}), 2)

        self.page.get_by_role("group", name="Language").get_by_text("German").click()
        expect(self.page.locator(".slide h2")).to_have_text(["German"])

    def test_the_marks_can_be_hidden(self) -> None:
        mark = self.page.locator(".mark.differs").first
        expect(mark).to_have_attribute("title", re.compile(re.escape(MARKUP)))

        outline = "mark => getComputedStyle(mark, '::before').borderTopWidth"
        self.assertEqual(mark.evaluate(outline), "2px")
        self.page.get_by_text("Hide marks").click()
        self.assertEqual(mark.evaluate(outline), "0px")


class ReportTest(PageTest):
    def test_a_failure_names_its_row_and_shows_its_pictures_at_one_scale(self) -> None:
        self.write({"a.yaml": SMALL + "menu: [Copy, Share]"})
        self.run_program(PLATTER, "test a.yaml --baseline Base --record all")
        self.write({"a.yaml": SMALL.replace("260", "520") + f"menu: [Copy, '{MARKUP}']"})
        self.run_program(PLATTER, "test a.yaml --baseline Base --artifacts Failed", code=1)

        self.open("Failed/report.html")
        expect(self.page.locator(".words li").first).to_contain_text(f"'{MARKUP}'")
        expect(self.page.locator("u")).to_have_count(0)
        self.assertEqual(len(set(self.corners("img"))), 3)

        self.page.get_by_text("Slider").click()
        expect(self.page.locator(".before img")).to_have_css("height", "260px")
        expect(self.page.locator(".after img")).to_have_css("height", "520px")
        self.assertEqual(len(set(self.corners("img"))), 1)
