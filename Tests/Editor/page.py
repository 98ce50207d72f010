"""Opens the editor's page in headless Chromium, and works it as a user does."""

import base64
import json
import shutil
from pathlib import Path

from editor import TIMEOUT_SECONDS, EditorTest, Point, middle
from playwright.sync_api import Browser, Locator, Request, expect, sync_playwright

# A debug build draws slowly, so the pictures are small.
SMALL = "device: {size: [320, 420], scale: 1}\n"

# A browser cannot be sent a file from outside, so the page is given the event that it would get.
DROP = """([name, base64]) => {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([bytes], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""

expect.set_options(timeout=TIMEOUT_SECONDS * 1000)


class PageTest(EditorTest):
    """A test also fails if the page throws an error, or asks for anything from elsewhere."""

    browser: Browser

    @classmethod
    def setUpClass(cls) -> None:
        playwright = cls.enterClassContext(sync_playwright())
        cls.browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))

    def open(self, *arguments: str, **scenes: str) -> None:
        self.start(*arguments, **scenes)
        context = self.browser.new_context(viewport={"width": 1280, "height": 720})
        self.addCleanup(context.close)
        self.page = context.new_page()

        self.faults: list[str] = []
        self.addCleanup(lambda: self.assertEqual(self.faults, []))
        self.page.on("pageerror", lambda error: self.faults.append(error.message))
        self.page.on("request", self.note_if_outside)

        self.page.goto(self.address)
        if arguments:
            self.settle()
        else:
            expect(self.page.get_by_text("Drop a screenshot")).to_be_visible()

    def note_if_outside(self, request: Request) -> None:
        if not request.url.startswith((self.address, "blob:", "data:")):
            self.faults.append(request.url)

    def settle(self) -> None:
        """Waits until every edit has been made and drawn."""
        expect(self.page.locator("#picture")).to_be_visible()
        expect(self.page.locator("#stage")).to_have_attribute("data-busy", "false")

    def pixels(self) -> str:
        return str(self.page.locator("#picture").evaluate("canvas => canvas.toDataURL()"))

    def click(self, button: str) -> None:
        self.page.get_by_role("button", name=button, exact=True).click()

    def add(self, part: str) -> None:
        self.click("Add")
        self.click(part)
        self.settle()

    def control(self, label: str) -> Locator:
        """A control of the inspector."""
        return self.page.locator("#panel").get_by_label(label, exact=True)

    def type(self, text: str) -> None:
        """Types into whatever has the keyboard, once the last step has given it that."""
        self.settle()
        self.page.keyboard.type(text)

    def drop(self, picture: Path) -> None:
        self.page.evaluate(DROP, [picture.name, base64.b64encode(picture.read_bytes()).decode()])

    def item(self, number: int | str) -> Locator:
        """An item's title field. Inside a submenu, the number is like "2.1"."""
        return self.page.get_by_label(f"Item {number}", exact=True)

    def on_page(self, point: Point) -> Point:
        """Where a point of the scene's screen is in the window."""
        self.settle()
        canvas = self.page.locator("#picture")
        box = canvas.bounding_box()
        assert box

        left, top, width, _ = json.loads(canvas.get_attribute("data-drawn") or "")
        zoom = box["width"] / width
        return box["x"] + (point[0] - left) * zoom, box["y"] + (point[1] - top) * zoom

    def click_at(self, point: Point) -> None:
        self.page.mouse.click(*self.on_page(point))
        self.settle()

    def drag(self, start: Point, end: Point) -> None:
        """Drags between two points of the scene's screen."""
        self.drag_in_window(self.on_page(start), self.on_page(end))

    def drag_in_window(self, start: Point, end: Point) -> None:
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=3)
        self.page.mouse.up()
        self.settle()

    def middle_of(self, selector: str) -> Point:
        """Where an element is in the window."""
        box = self.page.locator(selector).bounding_box()
        assert box
        return middle([box["x"], box["y"], box["width"], box["height"]])

    def saved(self, name: str | Path = "a.yaml") -> str:
        """Saves the scene, and gives the file's text."""
        save = self.page.get_by_role("button", name="Save", exact=True)
        self.settle()
        expect(save).to_be_enabled()
        self.page.keyboard.press("Control+s")
        expect(save).to_be_disabled()

        self.settle()
        return (self.folder / name).read_bytes().decode()

    def exported(self, kind: str) -> bytes:
        self.click("Export")
        with self.page.expect_download() as download:
            self.click(f"Save {kind}")
        return Path(download.value.path()).read_bytes()
