"""The main path in Firefox: from a screenshot to an exported picture."""

import unittest

from editor import EditorTest, middle
from firefox import CONTROL, ENTER, PROGRAM, firefox, wait_for
from screens import CHAT

PICTURE_FRAME = """
const { x, y, width } = document.querySelector("#picture").getBoundingClientRect();
return [x, y, width];
"""
SCREEN_WIDTH = 375


@unittest.skipUnless(PROGRAM, "Debian's firefox-esr is not installed")
class InFirefox(EditorTest):
    def settle(self) -> None:
        self.browser.find("#stage[data-busy=false] #picture:not([hidden])")

    def test_a_bar_of_reactions_over_a_chat(self) -> None:
        screenshot = self.picture("chat", CHAT)
        x, y = middle(self.frame_in(CHAT, "thing"))
        downloads = self.outside / "downloads"
        downloads.mkdir()

        self.start()
        self.browser = browser = self.enterContext(firefox(self.outside / "profile", downloads))
        browser.send("Navigate", url=self.address)
        browser.send("ElementClick", id=browser.find(".drop"))
        browser.send("ElementSendKeys", id=browser.find("#chooser"), text=str(screenshot))
        self.settle()

        left, top, width = browser.run(PICTURE_FRAME)
        zoom = width / SCREEN_WIDTH
        browser.click_at(left + x * zoom, top + y * zoom)
        browser.click("Reactions")
        browser.click("Heart")

        browser.click("Item 2")
        browser.type(ENTER)
        browser.find("[aria-label='Item 3']:focus")
        browser.type("Delete")
        browser.type("s", holding=CONTROL)
        self.settle()

        browser.click("Export")
        browser.click("Save PNG")
        exported = downloads / "chat.png"
        wait_for(lambda: exported.exists() and list(downloads.iterdir()) == [exported])

        text = (self.folder / "chat.yaml").read_text()
        self.assertIn("reactions: {selected: heart}", text)
        self.assertIn("{title: Delete, icon: trash, destructive: true}", text)
        self.assertEqual(
            wait_for(exported.read_bytes), self.output("render", "chat.yaml", "-o", "-")
        )
