"""Screenshots each page with headless Chromium, and prints the times and the last size as JSON."""

import json
import shutil
import sys
import time
from pathlib import Path


def main(pages: list[str]) -> None:
    # The first shot's time includes starting the driver and the browser.
    start = time.perf_counter()
    from playwright.sync_api import sync_playwright

    seconds: list[float] = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        tab = browser.new_page(viewport={"width": 393, "height": 852}, device_scale_factor=3)
        for page in map(Path, pages):
            tab.goto(page.resolve().as_uri())
            picture = tab.screenshot(path=page.with_suffix(".png"))
            seconds.append(time.perf_counter() - start)
            start = time.perf_counter()
        browser.close()
    print(json.dumps({"seconds": seconds, "bytes": len(picture)}))


if __name__ == "__main__":
    main(sys.argv[1:])
