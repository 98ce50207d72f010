"""What the user does on the page reaches the file, and nothing else there is lost."""

from page import SMALL, PageTest
from playwright.sync_api import expect


class Losses(PageTest):
    def test_comments_go_with_an_item_that_is_moved_or_dragged(self) -> None:
        water = "  - Water  # daily\n"
        repot = "  # Spring only\n  - title: Repot\n    items:\n      - Small  # 10 cm\n"
        self.open("a.yaml", a=f"{SMALL}menu:\n{water}{repot}")

        self.item(2).click()
        self.click("Move up")
        expect(self.item(1)).to_have_value("Repot")
        self.assertEqual(self.saved(), f"{SMALL}menu:\n{repot}{water}")

        handle = self.page.locator(".entry .handle").last
        handle.drag_to(self.item(1), target_position={"x": 20, "y": 2})
        expect(self.item(1)).to_have_value("Water")
        self.assertEqual(self.saved(), f"{SMALL}menu:\n{water}{repot}")

    def test_a_title_that_is_typed_afresh_keeps_its_callout_and_leaves_no_trace(self) -> None:
        text = f"{SMALL}menu: [Cut, Mist]\nannotations: [{{target: Mist, number: 1}}]\n"
        self.open("a.yaml", a=text)

        # On the way, the title is empty and then the same as the other item's.
        self.item(2).fill("")
        self.item(2).press_sequentially("Cut Back")
        self.assertEqual(self.saved(), text.replace("Mist", "Cut Back"))

        self.page.keyboard.press("Control+z")
        self.assertEqual(self.saved(), text)

    def test_the_page_says_what_went_with_a_removed_item(self) -> None:
        self.open("a.yaml", a=f"{SMALL}menu: [Cut, Mist]\nannotations: [{{target: Mist}}]\n")
        self.item(2).click()
        self.click("Remove")
        expect(self.page.get_by_text("Also removed a callout")).to_be_visible()

    def test_a_scene_draws_as_before_once_it_has_its_own_copy_of_a_base(self) -> None:
        shared = self.folder / "shared"
        shared.mkdir()
        (shared / "dot.yaml").write_text("{device: {size: [9, 9]}, screen: red}")
        self.output("render", "shared/dot.yaml", "-o", "shared/dot.png")
        accessory = "{view: {image: dot.png, opacity: 0.125}, offset: [0.375, 0]}"
        base = f"{SMALL}menu: [{{title: Cut, icon: dot.png}}]\naccessories: [{accessory}]"
        (shared / "_base.yaml").write_text(base)
        self.open("a.yaml", a="extends: shared/_base.yaml\n")
        before = self.output("render", "a.yaml", "-o", "-")

        self.item(1).click()
        self.page.get_by_label("Disabled").check()
        self.page.get_by_label("Disabled").uncheck()
        self.click("Accessory")
        self.control("Offset y").fill("0.0")
        self.control("Offset y").press("Enter")

        self.assertIn("[0.375, 0]", self.saved())
        self.assertEqual(self.output("render", "a.yaml", "-o", "-"), before)

    def test_the_inspector_writes_the_controls_of_reactions_and_accessories(self) -> None:
        self.open("a.yaml", a=SMALL + "menu: [Cut]\n")

        self.add("Bar of Reactions")
        self.control("Tail").uncheck()
        self.click("Heart")
        self.add("Label")
        self.type("New")
        self.control("Alignment").select_option("leading")
        self.control("Edge").select_option("trailing")
        self.click("More accessory options")
        self.click("Add Tracking axis")
        self.control("Tracking axis 1").select_option("y")

        text = self.saved()
        self.assertIn("reactions: {tail: false, selected: heart}", text)
        self.assertIn("text: New", text)
        self.assertIn("anchor: {attachment: trailing, attachmentOffset: 8}", text)
        self.assertIn("trackingAxis: [y]", text)

    def test_a_refused_save_says_why_and_keeps_the_edits(self) -> None:
        (self.folder / "a.json").write_text('{"device": {"size": [320, 420]}, "menu": ["Cut"]}')
        self.open()
        self.click("a.json")
        self.settle()
        self.page.get_by_role("tab", name="YAML").click()
        self.page.get_by_label("YAML").fill("{}")
        self.page.keyboard.press("Control+s")

        expect(self.page.get_by_text("was not saved")).to_be_visible()
        expect(self.page.get_by_text("Edited")).to_be_visible()
        self.assertIn("Cut", (self.folder / "a.json").read_text())
