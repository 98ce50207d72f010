"""Runs `platter edit` in a temporary folder, and talks to it as its page does."""

import http.client
import json
import os
import signal
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit

ROOT = Path(__file__).resolve().parents[2]
PLATTER = os.environ.get("PLATTER", str(ROOT / ".build" / "debug" / "platter"))
# A debug build on a busy machine may take this long to draw.
TIMEOUT_SECONDS = 30

Point = tuple[float, float]


class Response(NamedTuple):
    status: int
    body: bytes

    @property
    def fields(self) -> Any:
        """The line of JSON with which the answer to a call starts."""
        return json.loads(self.body.split(b"\n")[0])


def middle(frame: list[float]) -> Point:
    x, y, width, height = frame
    return x + width / 2, y + height / 2


def allow_ctrl_c() -> None:
    """A shell that runs the tests in the background turns Ctrl-C off for its children."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


class EditorTest(unittest.TestCase):
    """The editor works in `folder`. Its parent, `outside`, holds what the editor must not touch."""

    def setUp(self) -> None:
        self.outside = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.folder = self.outside / "scenes"
        self.folder.mkdir()

    def start(self, *arguments: str, **scenes: str) -> None:
        """Starts the server. Each keyword is the text of NAME.yaml."""
        for name, text in scenes.items():
            (self.folder / f"{name}.yaml").write_bytes(text.encode())

        self.process = subprocess.Popen(
            [PLATTER, "edit", "--no-open", *arguments],
            cwd=self.folder,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            preexec_fn=allow_ctrl_c,
        )
        self.addCleanup(self.process.communicate)
        self.addCleanup(self.process.kill)

        assert self.process.stdout
        self.address = self.process.stdout.readline().strip()
        self.url = urlsplit(self.address)

    def platter(self, *arguments: str) -> subprocess.CompletedProcess[bytes]:
        return subprocess.run([PLATTER, *arguments], cwd=self.folder, capture_output=True)

    def output(self, *arguments: str) -> bytes:
        """What a command prints. It must succeed."""
        done = self.platter(*arguments)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout

    def layout(self, name: str = "a.yaml", *flags: str) -> Any:
        return json.loads(self.output("layout", name, *flags))

    def picture(self, name: str, scene: str) -> Path:
        """Draws a scene outside the editor's folder, as a picture to drop."""
        (self.outside / f"{name}.yaml").write_text(scene)
        self.output("render", f"../{name}.yaml", "-o", f"../{name}.png")
        return self.outside / f"{name}.png"

    def frame_in(self, scene: str, view: str) -> list[float]:
        """Where a view is on the screen of a scene."""
        (self.outside / "pressed.yaml").write_text(f"{scene}source: {view}")
        return list(self.layout("../pressed.yaml")["source"]["frame"])

    def request(
        self,
        method: str,
        path: str,
        body: bytes | None = None,
        headers: dict[str, str] | None = None,
    ) -> Response:
        connection = http.client.HTTPConnection(self.url.netloc, timeout=TIMEOUT_SECONDS)
        self.addCleanup(connection.close)

        connection.request(method, path, body, headers or {})
        response = connection.getresponse()
        return Response(response.status, response.read())

    def call(self, call: str, attached: bytes = b"", /, **fields: object) -> Response:
        body = json.dumps(fields).encode() + b"\n" + attached
        return self.request("POST", self.url.path + call, body)

    def files(self) -> list[str]:
        """Every file, inside the editor's folder and outside it."""
        found = (path for path in self.outside.rglob("*") if path.is_file())
        return sorted(str(path.relative_to(self.outside)) for path in found)
