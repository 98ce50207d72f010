"""Ordinary jobs, each done from an empty folder with the pointer and the keyboard alone."""

from typing import Any

from editor import Point, middle
from page import PageTest
from playwright.sync_api import expect
from screens import CHAT, INBOX, MAC_WINDOW, PHOTO


class Jobs(PageTest):
    def begin_with(self, scene: str, view: str = "thing") -> Point:
        """Drops a screenshot of the scene on the page. Gives the middle of one of its views."""
        screenshot = self.picture("shot", scene)
        self.open()
        self.drop(screenshot)
        return middle(self.frame_in(scene, view))

    def add_item(self, title: str, keys: str = "Enter") -> None:
        self.page.keyboard.press(keys)
        expect(self.page.locator("input:focus")).to_have_value("New Item")
        self.type(title)

    def finish(self, name: str = "shot.yaml", *flags: str) -> Any:
        """Saves, checks that the export is what `render` draws, and gives the layout."""
        self.text = self.saved(name)
        self.assertEqual(self.exported("PNG"), self.output("render", name, *flags, "-o", "-"))
        return self.layout(name, *flags)

    def type_each(self, texts: list[str]) -> None:
        """Types as a quick user does, without waiting for the picture."""
        for text in texts:
            self.page.keyboard.type(text)
            self.page.keyboard.press("Tab")

    def translate(self, texts: list[str]) -> None:
        """Adds German, and types each of the scene's texts in turn."""
        self.page.get_by_label("Add Language").select_option(label="German")
        expect(self.page.locator(".missing input").first).to_be_focused()
        expect(self.page.locator("#switches")).to_contain_text(f"{len(texts)} not translated")

        self.type_each(texts)
        expect(self.page.locator("#switches")).not_to_contain_text("not translated")

    @staticmethod
    def titles(menu: Any) -> list[str]:
        return [row["title"] for row in menu["rows"]]

    def test_a_bar_of_reactions_over_a_chat(self) -> None:
        bubble = self.begin_with(CHAT)
        self.page.mouse.move(*self.on_page(bubble))
        expect(self.page.locator(".found")).to_be_visible()
        self.click_at(bubble)

        self.click("Reactions")
        self.click("Heart")
        self.item(1).click()
        self.type("Reply")
        self.item(2).click()
        self.add_item("Delete")

        layout = self.finish()
        self.assertEqual(self.titles(layout["menus"][0]), ["Reply", "Share", "Delete"])
        self.assertEqual([bar["id"] for bar in layout["accessories"]], ["reactions"])
        self.assertIn("reactions: {selected: heart}", self.text)
        self.assertIn("{title: Reply, icon: arrowshape.turn.up.left}", self.text)
        self.assertIn("{title: Delete, icon: trash, destructive: true}", self.text)

    def test_a_mac_menu_with_shortcuts_and_an_open_submenu(self) -> None:
        row = self.begin_with(MAC_WINDOW)
        self.page.mouse.click(*self.on_page(row), button="right")

        self.item(1).click()
        self.control("Shortcut").press("Control+c")
        self.item(2).click()
        self.add_item("Mail", keys="Shift+Enter")
        self.add_item("Messages")
        self.control("Shortcut").fill("cmd+shift+m")
        self.control("Shortcut").press("Enter")

        layout = self.finish()
        self.assertEqual(layout["variant"]["style"], "macos26")
        self.assertEqual(layout["screen"]["size"], [712, 412])
        titles = [self.titles(menu) for menu in layout["menus"]]
        self.assertEqual(titles, [["Copy", "Share"], ["Mail", "Messages"]])
        self.assertIn("shortcut: cmd+c", self.text)
        self.assertIn("shortcut: cmd+shift+m", self.text)

    def test_a_pull_down_from_a_toolbars_button(self) -> None:
        self.click_at(self.begin_with(INBOX, "button"))

        layout = self.finish()
        self.assertIn("presentation: pullDown", self.text)
        self.assertLess(layout["source"]["frame"][2], 60)

    def test_a_preview_from_a_dropped_picture_with_an_accessory_of_icons(self) -> None:
        self.click_at(self.begin_with(INBOX))
        self.drop(self.picture("photo", PHOTO))
        self.click("The Preview")
        expect(self.control("Image")).to_have_text("photo.png")

        self.add("Bar of Icons")
        self.click("Add to Row")
        self.click("Row 4: star")
        self.page.get_by_label("Search icons").fill("flag")
        self.click("flag")
        expect(self.control("Row 4: flag")).to_be_visible()

        layout = self.finish()
        _, top, width, height = layout["preview"]["frame"]
        self.assertAlmostEqual(width / height, 1.5, delta=0.01)
        self.assertLess(layout["accessories"][0]["frame"][1], top)
        self.assertIn("{icon: flag, font: 19}", self.text)

    def test_a_help_picture_with_callouts_a_crop_and_a_name_hidden(self) -> None:
        row = self.begin_with(INBOX)
        self.click_at(row)
        self.saved("shot.yaml")
        layout = self.layout("shot.yaml")

        self.click("Hide")
        self.drag((30, row[1] - 12), (150, row[1] + 12))

        self.click("Callout")
        self.click_at(middle(layout["preview"]["frame"]))
        self.type("Touch and hold")
        self.click_at(middle(layout["menus"][0]["rows"][1]["frame"]))

        self.click("Crop")
        self.settle()
        self.drag_in_window(self.middle_of(".handle.se"), self.on_page((375, 480)))
        self.click("Done")

        self.finish()
        self.assertIn("{target: source, number: 1, text: Touch and hold}", self.text)
        self.assertIn("{target: Share, number: 2}", self.text)
        self.assertRegex(self.text, r"crop: \[0, 0, 375, 4[78]\d\]")
        self.assertRegex(self.text, r"redact:[\s[-]*\[30, \d+, 120, 2\d\]")

    def test_a_drawn_list_with_its_bars_in_two_languages(self) -> None:
        self.open()
        self.click("App")
        self.settle()
        self.translate(
            ["Rezepte", "Risotto", "Suppe", "Brot", "Rezepte", "Mehr", "Teilen", "Löschen"]
        )

        self.click("Screen")
        self.control("Back").check()

        # The button of the navigation bar is in the top trailing corner.
        self.click("Press")
        self.click_at((355, 81))

        layout = self.finish("app.yaml", "--locale", "de")
        self.assertEqual(self.titles(layout["menus"][0]), ["Teilen", "Löschen"])
        english = self.layout("app.yaml", "--locale", "en")
        self.assertEqual(self.titles(english["menus"][0]), ["Share", "Delete"])
        for wording in ["Recipes, de: Rezepte", "Tomato Soup, de: Suppe", "Settings, de: Mehr"]:
            self.assertIn(wording, self.text)
        self.assertIn("back: true", self.text)
        self.assertIn("source: ellipsis", self.text)
        self.assertIn("presentation: pullDown", self.text)

    def test_a_list_in_two_languages_from_an_empty_scene(self) -> None:
        self.open("a.yaml")
        self.add("Drawn Screen")
        self.click("Add Navigation bar")
        self.click("Add Tab bar")

        self.page.get_by_role("tab", name="Texts").click()
        self.control("Text 1").select_text()
        self.type_each(["Recipes", "Soup", "Bread", "Cake"])
        self.translate(
            ["Rezepte", "Suppe", "Brot", "Kuchen", "Start", "Mehr", "Kopieren", "Teilen"]
        )

        layout = self.finish("a.yaml", "--locale", "de")
        self.assertEqual(self.titles(layout["menus"][0]), ["Kopieren", "Teilen"])
        self.assertIn("{title: {en: Bread, de: Brot}, id: row}", self.text)
        self.assertIn("source: row", self.text)
