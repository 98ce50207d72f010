"""The editor's page, in headless Chromium."""

from pathlib import Path

from page import SMALL, PageTest
from playwright.sync_api import Download, expect
from screens import INBOX


class Page(PageTest):
    def test_a_save_changes_only_what_was_edited_and_undo_takes_it_back(self) -> None:
        text = f"# Mine\n{SMALL}menu:\n  - Copy   # first\n  - 'Share'\n".replace("\n", "\r\n")
        self.open("a.yaml", a=text)
        self.item(1).click()
        self.page.keyboard.press("End")
        self.page.keyboard.type(" Link")
        self.assertEqual(self.saved(), text.replace("Copy", "Copy Link"))
        self.page.keyboard.press("Control+z")
        self.assertEqual(self.saved(), text)
        self.page.keyboard.press("Control+Shift+z")
        expect(self.item(1)).to_have_value("Copy Link")

    def test_items_move_nest_and_go_from_the_keyboard(self) -> None:
        self.open("a.yaml", a=SMALL + "menu: [A, B, C]\n")
        for number, key, after, expected in [
            ("1", "ArrowDown", "2", "[B, A, C]"),
            ("3", "ArrowRight", "2.1", "[B, {title: A, items: [C]}]"),
            ("2.1", "ArrowLeft", "3", "[B, {title: A}, C]"),
            ("3", "ArrowUp", "2", "[B, C, {title: A}]"),
        ]:
            self.item(number).press(f"Control+Alt+{key}")
            expect(self.item(after)).to_be_focused()
            self.assertEqual(self.saved(), f"{SMALL}menu: {expected}\n")

        self.add("Divider")
        expect(self.page.get_by_label("Divider 3")).to_be_focused()
        self.item(1).fill("")
        self.item(1).press("Backspace")
        expect(self.item(1)).to_have_value("C")
        self.assertEqual(self.saved(), SMALL + "menu: [C, ---, {title: A}]\n")

    def test_an_error_shows_at_its_row_and_keeps_the_last_picture(self) -> None:
        self.open("a.yaml", a=SMALL + "menu: [A, {title: B, icon: no.such}]")
        rows = self.page.get_by_role("listitem")
        expect(rows.nth(1).get_by_title("unknown icon")).to_be_visible()
        picture = self.pixels()
        self.item(1).fill("")
        expect(rows.nth(0).get_by_title("an item needs a title")).to_be_visible()
        expect(self.page.locator("#findings")).to_contain_text("An item needs a title")
        self.assertEqual(self.pixels(), picture)

    def test_the_yaml_wraps_can_be_widened_and_shows_an_error_at_its_line(self) -> None:
        self.open("a.yaml", a=SMALL + "menu: [A]")
        self.page.get_by_role("tab", name="YAML").click()
        self.page.get_by_label("YAML").fill(f"# {'word ' * 30}\nstyle: ios99\nmenu: [A]")

        lines = self.page.locator(".yaml .line")
        expect(lines.nth(1)).to_contain_text("unknown style")

        wrapped_height = lines.first.evaluate("line => line.offsetHeight")
        x, y = self.middle_of("#resizer")
        self.drag_in_window((x, y), (x - 300, y))
        self.assertLess(lines.first.evaluate("line => line.offsetHeight"), wrapped_height)

    def test_a_change_on_disk_shows_and_neither_side_is_overwritten_in_silence(self) -> None:
        self.open("a.yaml", a=SMALL + "menu: [A]")
        file = self.folder / "a.yaml"
        file.write_text(SMALL + "menu: [B]")
        expect(self.item(1)).to_have_value("B")
        for choice, kept in [("Use the File", "Disk"), ("Keep Mine", "Mine")]:
            self.item(1).fill("Mine")
            expect(self.page.get_by_text("Edited")).to_be_visible()
            theirs = f"{SMALL}menu: [Disk] # {choice}"
            file.write_text(theirs)
            self.page.keyboard.press("Control+s")
            expect(self.page.get_by_text("changed on disk")).to_be_visible()
            expect(self.item(1)).to_have_value("Mine")
            self.assertEqual(file.read_text(), theirs)

            self.click(choice)
            expect(self.page.get_by_text("Edited")).to_be_hidden()
            expect(self.item(1)).to_have_value(kept)
            self.assertIn(f"[{kept}]", file.read_text())

    def test_text_stays_text(self) -> None:
        markup = "<img src=x onerror=alert(1)>"
        self.open("a.yaml", a=f'{SMALL}menu: [{{title: "{markup}", icon: "{markup}"}}]')
        expect(self.item(1)).to_have_value(markup)
        expect(self.page.locator("#findings")).to_contain_text(markup)
        self.assertEqual(self.page.locator("img[src=x]").count(), 0)

    def test_a_switch_sets_a_key_or_picks_among_the_variants(self) -> None:
        menu = "cases: {a: {}, b: {x: false}}\nmenu: [A, {title: B, if: x}]\n"
        self.open("a.yaml", a=SMALL + menu)
        self.page.get_by_role("group", name="Case").get_by_text("B").click()
        self.control("Look").select_option(label="iOS 15")
        self.assertEqual(self.saved(), SMALL + menu + "style: ios15\n")
        for kind, suffix in [("JPEG", "jpg"), ("SVG", "svg"), ("PDF", "pdf")]:
            wanted = self.output("render", "a.yaml", "--case", "b", "-f", suffix, "-o", "-")
            self.assertEqual(self.exported(kind), wanted)
        self.click("Variants")
        expect(self.page.locator("figure img")).to_have_count(2)

    def test_the_animation_and_the_clipboard(self) -> None:
        self.open("a.yaml", a=SMALL + "menu: [A]\ntimeline: [open]\noutput: {scale: 0.2}")
        self.assertEqual(self.exported("GIF"), self.output("animate", "a.yaml", "-o", "-"))
        self.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        self.click("Export")
        self.click("Copy as SwiftUI")
        expect(self.page.get_by_text("Copied")).to_be_visible()
        code = self.output("export", "a.yaml", "--to", "swiftui").decode()
        self.assertEqual(self.page.evaluate("navigator.clipboard.readText()"), code)
        self.click("Play")
        expect(self.page.get_by_role("img", name="Animation")).to_be_visible()

    def test_a_generated_scene_is_extended_and_left_as_it_is(self) -> None:
        app = self.outside / "App"
        app.mkdir()
        view = 'Text("").contextMenu { Button("Copy") {}; Button("Share") {} }'
        (app / "Row.swift").write_text(f"struct Row: View {{ var body: some View {{ {view} }} }}")
        self.output("import", str(app), "-o", ".")
        (generated,) = self.folder.rglob("*.yaml")
        before = generated.read_bytes()
        self.open(str(generated))
        self.item(2).fill("Send")
        text = self.saved(generated.with_name(f"{generated.stem}-edited.yaml"))
        self.assertRegex(text, rf"(?s)^extends: {generated.name}\n.*Copy.*Send")
        self.assertEqual(generated.read_bytes(), before)

    def test_a_finding_has_a_button_that_mends_it_and_one_that_accepts_it(self) -> None:
        self.open("a.yaml", a=SMALL + "menu: [Delete, {title: B, shortcut: cmd+b}]\n")
        for button in ["Make It Red", "Move It Last", "Ignore"]:
            self.page.locator("#findings > p").get_by_role(
                "button", name=button, exact=True
            ).click()
            self.settle()

        menu = "menu: [{title: B, shortcut: cmd+b}, {title: Delete, destructive: true}]\n"
        self.assertEqual(self.saved(), f"{SMALL}{menu}allow: [keyboard-shortcut]\n")

    def test_a_title_is_offered_its_usual_icon_and_red(self) -> None:
        self.open("a.yaml", a=SMALL + "menu: [A]\n")
        self.item(1).fill("Delete")
        self.assertEqual(self.saved(), SMALL + "menu: [Delete]\n")

        self.click("Use the usual icon and red")
        self.assertIn("{title: Delete, icon: trash, destructive: true}", self.saved())

    def test_escape_takes_back_an_item_that_return_has_just_added(self) -> None:
        self.open("a.yaml", a=SMALL + "menu: [A]\n")
        self.item(1).fill("B")
        self.item(1).press("Enter")
        expect(self.item(2)).to_be_focused()

        self.page.keyboard.press("Escape")
        self.assertEqual(self.saved(), SMALL + "menu: [B]\n")

    def test_keys_with_no_control_of_their_own_are_within_reach(self) -> None:
        self.open("a.yaml", a=SMALL + "menu: [A]\n")
        self.click("More scene options")
        self.control("Bold text").check()
        self.control("Direction").select_option(label="Right to left")
        self.click("Add Timeline")
        self.click("Remove Step 4")
        self.click("Add Icon folders")
        self.control("Add to Icon folders").fill(".")
        self.control("Add to Icon folders").press("Enter")

        text = self.saved()
        self.assertIn("accessibility: {boldText: true}", text)
        self.assertIn("direction: rtl", text)
        self.assertIn("press", text)
        self.assertNotIn("dismiss", text)
        self.assertRegex(text, r"iconFolders: \[.?\..?\]")

    def test_a_text_that_is_cleared_in_the_list_of_texts_can_be_typed_again(self) -> None:
        self.open("a.yaml", a=SMALL + "menu: [{title: A, subtitle: Old}, B]\n")
        self.page.get_by_role("tab", name="Texts").click()
        self.control("Text 2").fill("")
        self.type("New")
        self.assertIn("[{title: A, subtitle: New}, B]", self.saved())

        self.control("Text 2").fill("")
        self.settle()
        self.page.keyboard.press("Tab")
        self.type("C")
        self.assertIn("[{title: A}, C]", self.saved())

    def test_every_variant_is_exported_at_once(self) -> None:
        self.open("a.yaml", a=SMALL + "menu: [{en: A, de: B}]\nvariants: {locale: [en, de]}\n")
        downloads: list[Download] = []
        self.page.on("download", lambda download: downloads.append(download))

        self.click("Variants")
        self.click("Export")
        self.click("Save 2 Variants as SVG")
        expect(self.page.get_by_text("Exported 2 files")).to_be_visible()

        for download, locale in zip(downloads, ["en", "de"], strict=True):
            wanted = self.output("render", "a.yaml", "--locale", locale, "-f", "svg", "-o", "-")
            self.assertEqual(download.suggested_filename, f"a-{locale}.svg")
            self.assertEqual(Path(download.path()).read_bytes(), wanted)

    def test_a_picture_that_is_dropped_on_a_bare_menu_becomes_its_screen(self) -> None:
        screenshot = self.picture("shot", INBOX)
        self.open("a.yaml")
        self.drop(screenshot)
        expect(self.page.get_by_text("Click what is pressed")).to_be_visible()

    def test_a_shortcuts_finding_gives_its_reason_and_goes_with_the_shortcut(self) -> None:
        self.open("a.yaml", a=SMALL + "style: macos26\nmenu: [{title: A, shortcut: cmd+a}]\n")
        findings = self.page.locator("#findings")
        expect(findings).to_contain_text("a context menu is itself the short way")

        self.item(1).click()
        self.click("Add Submenu")
        expect(findings).not_to_contain_text("keyboard shortcut")

    def test_removing_the_pressed_row_is_mended_by_a_button(self) -> None:
        self.open("a.yaml", a=SMALL + "menu: [A]\n")
        self.add("Drawn Screen")
        self.click("Remove Row 2")
        self.click("Done")
        self.click("Press Nothing")
        self.assertNotIn("source", self.saved())
