"""Drives an ordinary Firefox, which Playwright cannot do, through its Marionette protocol.

Each message is its length, a colon and a JSON list. The commands are those of WebDriver.
"""

import json
import shutil
import socket
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from editor import TIMEOUT_SECONDS

PROGRAM = shutil.which("firefox-esr")
POLL_SECONDS = 0.1
COMMAND = 0

# WebDriver's names for keys.
ENTER = "\ue007"
CONTROL = "\ue009"


def wait_for(find: Callable[[], Any]) -> Any:
    """Calls `find` until it gives something."""
    deadline = time.monotonic() + 2 * TIMEOUT_SECONDS
    while not (found := find()):
        if time.monotonic() > deadline:
            raise TimeoutError
        time.sleep(POLL_SECONDS)
    return found


class Firefox:
    def __init__(self, connection: socket.socket) -> None:
        self.stream = connection.makefile("rwb")
        self.receive()
        self.send("NewSession", capabilities={})
        self.send("SetTimeouts", implicit=TIMEOUT_SECONDS * 1000)

    def receive(self) -> Any:
        length = b"".join(iter(lambda: self.stream.read(1) or b":", b":"))
        return json.loads(self.stream.read(int(length)))

    def send(self, command: str, **parameters: object) -> Any:
        message = json.dumps([COMMAND, 1, f"WebDriver:{command}", parameters]).encode()
        self.stream.write(b"%d:%s" % (len(message), message))
        self.stream.flush()

        _, _, error, result = self.receive()
        if error:
            raise RuntimeError(f"{command}: {error['message']}")
        return result

    def run(self, script: str) -> Any:
        return self.send("ExecuteScript", script=script, args=[])["value"]

    def find(self, selector: str, using: str = "css selector") -> str:
        """Waits for an element, and gives its id."""
        (element,) = self.send("FindElement", using=using, value=selector)["value"].values()
        return str(element)

    def click(self, name: str) -> None:
        """Clicks the element that has this label or these words."""
        path = f"//*[@aria-label='{name}' or ((self::button or self::summary) and .='{name}')]"
        self.send("ElementClick", id=self.find(path, using="xpath"))

    def click_at(self, x: float, y: float) -> None:
        move = {"type": "pointerMove", "x": round(x), "y": round(y)}
        presses = [{"type": kind, "button": 0} for kind in ["pointerDown", "pointerUp"]]
        self.act("pointer", [move, *presses])

    def type(self, text: str, holding: str = "") -> None:
        keys = [("keyDown", key) for key in holding]
        keys += [(kind, key) for key in text for kind in ["keyDown", "keyUp"]]
        keys += [("keyUp", key) for key in holding]
        self.act("key", [{"type": kind, "value": key} for kind, key in keys])

    def act(self, device: str, actions: list[Any]) -> None:
        self.send("PerformActions", actions=[{"type": device, "id": device, "actions": actions}])


@contextmanager
def firefox(profile: Path, downloads: Path) -> Iterator[Firefox]:
    """A headless Firefox with a new profile."""
    assert PROGRAM
    preferences = {
        # With port 0, Firefox picks a free one and writes it to a file in the profile.
        "marionette.port": 0,
        "browser.download.dir": str(downloads),
        "browser.download.folderList": 2,
    }
    lines = [f'user_pref("{name}", {json.dumps(value)});' for name, value in preferences.items()]
    profile.mkdir()
    (profile / "user.js").write_text("\n".join(lines))

    command = [PROGRAM, "--headless", "--marionette", "--no-remote", "--profile", str(profile)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            port_file = profile / "MarionetteActivePort"
            port = wait_for(lambda: port_file.exists() and port_file.read_text())
            with socket.create_connection(("127.0.0.1", int(port))) as connection:
                yield Firefox(connection)
        finally:
            process.terminate()
