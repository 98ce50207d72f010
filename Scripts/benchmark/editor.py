"""Times the editor over a screenshot, and prints the milliseconds as a JSON list.

editor.py PROGRAM        from each key press to its picture
editor.py PROGRAM drag   from each move of the pointer to the menu's picture in its new place
"""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

SCREENSHOT = Path(__file__).resolve().parents[2] / "Scenes" / "pictures" / "inbox.png"
SCENE = """
style: ios26
screen: {image: inbox.png}
source: {press: [200, 370]}
menu: [{title: A, icon: star}, {title: Share, icon: square.and.arrow.up}, Move, Archive]
"""
TYPED = "ddtoreadinglist"
DRAG_STEPS = 15
STEP_PIXELS = 6
# Long enough for each picture to be drawn before the next is asked for.
PAUSE_MILLISECONDS = 400

# The page stops being busy as it paints the decoded picture.
STOPWATCH = """() => {
  window.times = [];
  let began = null;
  for (const type of ["keydown", "pointermove"]) {
    document.addEventListener(type, (event) => { began = event.timeStamp; }, true);
  }

  const picture = document.querySelector("[data-busy]");
  let wasBusy = false;
  new MutationObserver(() => {
    const isBusy = picture.dataset.busy === "true";
    if (wasBusy && !isBusy) window.times.push(performance.now() - began);
    wasBusy = isBusy;
  }).observe(picture, { attributeFilter: ["data-busy"] });
}"""


def take_times(tab: Page) -> list[float]:
    """The times since the last call."""
    times: list[float] = tab.evaluate("window.times.splice(0)")
    return times


def time_keys(tab: Page) -> list[float]:
    tab.get_by_label("Item 1", exact=True).press("End")
    tab.wait_for_timeout(PAUSE_MILLISECONDS)
    take_times(tab)

    for letter in TYPED:
        tab.keyboard.press(letter)
        tab.wait_for_timeout(PAUSE_MILLISECONDS)
    return take_times(tab)


def time_drag(tab: Page) -> list[float]:
    grip = tab.locator(".grip").bounding_box()
    assert grip
    x = grip["x"] + grip["width"] / 2
    y = grip["y"] + grip["height"] / 2

    tab.mouse.move(x, y)
    tab.mouse.down()
    tab.wait_for_timeout(PAUSE_MILLISECONDS)
    take_times(tab)

    for step in range(1, DRAG_STEPS + 1):
        tab.mouse.move(x + step * STEP_PIXELS, y + step * STEP_PIXELS)
        tab.wait_for_timeout(PAUSE_MILLISECONDS)
    return take_times(tab)


def times(address: str, action: str) -> list[float]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        tab = browser.new_page(viewport={"width": 1440, "height": 820}, device_scale_factor=2)
        tab.goto(address)
        tab.locator("[data-busy=false]").wait_for()
        tab.evaluate(STOPWATCH)
        return {"keys": time_keys, "drag": time_drag}[action](tab)


def main(program: str, action: str = "keys") -> None:
    with tempfile.TemporaryDirectory() as folder:
        shutil.copy(SCREENSHOT, folder)
        scene = Path(folder) / "scene.yaml"
        scene.write_text(SCENE, encoding="utf-8")

        command = [program, "edit", "--no-open", str(scene)]
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        ) as server:
            assert server.stdout
            try:
                print(json.dumps(times(server.stdout.readline().strip(), action)))
            finally:
                server.kill()


if __name__ == "__main__":
    main(*sys.argv[1:])
