"""What the editor's server refuses."""

import signal
import socket

from editor import EditorTest

CALLS_ABOUT_A_FILE = ["open", "save", "upload", "edit", "draw", "press", "icons", "export"]


class Guards(EditorTest):
    def test_it_listens_on_loopback_alone_under_a_new_token(self) -> None:
        self.start()
        first = self.url
        self.assertRegex(self.address, r"^http://127\.0\.0\.1:\d+/[0-9a-f]{32}/$")
        with socket.socket() as probe:
            # This address is free only if the server did not take the port on all of them.
            probe.bind(("127.0.0.2", first.port))
        self.start()
        self.assertNotEqual(first.path, self.url.path)

    def test_nothing_is_served_without_the_token(self) -> None:
        self.start()
        self.assertEqual(self.request("GET", self.url.path).status, 200)
        for path in ["/", "/main.js", self.url.path[:-2] + "/", "/" + "0" * 32 + "/"]:
            self.assertEqual(self.request("GET", path).status, 403, path)
        for call in ["start", *CALLS_ABOUT_A_FILE]:
            self.assertEqual(self.request("POST", "/" + call, b"{}").status, 403, call)

    def test_nothing_is_served_to_another_host_or_origin(self) -> None:
        self.start()
        own = {"Origin": f"http://{self.url.netloc}"}
        self.assertEqual(self.request("POST", self.url.path + "start", b"{}", own).status, 200)
        for headers in [
            {"Host": f"other.example:{self.url.port}"},
            {"Origin": "http://other.example"},
            {"Origin": "null"},
        ]:
            self.assertEqual(self.request("GET", self.url.path, None, headers).status, 403, headers)

    def test_only_scenes_in_the_folder_are_opened_or_written(self) -> None:
        (self.outside / "secret.yaml").write_text("secret: 1")
        (self.folder / "link.yaml").symlink_to(self.outside / "secret.yaml")
        (self.folder / "up").symlink_to(self.outside)
        (self.folder / "notes.txt").write_text("secret")
        (self.folder / "settings.json").write_text('{"secret": 1}')
        before = self.files()

        self.start()
        self.assertEqual(self.call("start").fields["scenes"], [])
        outside = str(self.outside / "new.yaml")
        names = ["../secret.yaml", "link.yaml", "up/secret.yaml", "up/new.yaml", outside]
        for name in [*names, "notes.txt", "settings.json", ".hidden.yaml", "a\0.yaml"]:
            self.assertEqual(self.call("open", file=name).status, 422, name)
            self.assertEqual(self.call("save", file=name, text="menu: [A]").status, 422, name)

        fields = {"text": "menu: [A]", "point": [1, 1], "appearance": "dark", "format": "png"}
        for name in names:
            for call in CALLS_ABOUT_A_FILE:
                answer = self.call(call, file=name, name="a.png", **fields)
                self.assertEqual(answer.status, 422, (call, name))

        for path in ["notes.txt", "../notes.txt", "%2e%2e/secret.yaml"]:
            self.assertEqual(self.request("GET", self.url.path + path).status, 404, path)
        self.assertEqual(self.files(), before)
        self.assertEqual((self.outside / "secret.yaml").read_text(), "secret: 1")

    def test_a_save_never_replaces_a_version_that_it_has_not_seen(self) -> None:
        self.start(a="menu: [A]")
        version = self.call("open", file="a.yaml").fields["version"]
        (self.folder / "a.yaml").write_text("menu: [B]")
        for seen in [version, None]:
            answer = self.call("save", file="a.yaml", text="menu: [C]", version=seen).fields
            self.assertIsNone(answer["version"])
        self.assertEqual((self.folder / "a.yaml").read_text(), "menu: [B]")

    def test_a_save_keeps_the_encoding(self) -> None:
        (self.folder / "a.yaml").write_bytes("menu: [É]\r\n".encode("utf-16"))
        self.start()
        saved = self.call("open", file="a.yaml").fields
        edit = {"action": "set", "path": ["tint"], "value": "red"}
        text = self.call("edit", file="a.yaml", text=saved["text"], edits=[edit]).fields["text"]
        self.call("save", file="a.yaml", text=text, version=saved["version"])
        expected = "menu: [É]\r\ntint: red\r\n".encode("utf-16")
        self.assertEqual((self.folder / "a.yaml").read_bytes(), expected)

    def test_an_upload_is_a_picture_that_stays_inside_and_replaces_nothing(self) -> None:
        self.start(a="{device: {size: [9, 9]}, screen: red}", b="{device: {size: [9, 9]}}")
        red = self.output("render", "a.yaml", "-o", "-")
        white = self.output("render", "b.yaml", "-o", "-")

        names = [
            self.call("upload", picture, file="a.yaml", name="../My Shot.png").fields["name"]
            for picture in [red, red, white]
        ]
        self.assertEqual(names, ["My-Shot.png", "My-Shot.png", "2-My-Shot.png"])
        self.assertEqual((self.folder / "My-Shot.png").read_bytes(), red)
        self.assertEqual(self.call("upload", b"text", file="a.yaml", name="x.png").status, 422)
        self.assertEqual(self.call("upload", red, file="a.yaml", name="x.sh").status, 422)
        self.assertEqual(len(self.files()), 4)

    def test_a_large_upload_is_refused_before_it_is_sent(self) -> None:
        self.start()
        limit = self.call("start").fields["uploadLimit"]
        path = self.url.path + "upload"

        too_large = self.request("POST", path, None, {"Content-Length": str(limit + 1)})
        self.assertEqual(too_large.status, 413)
        self.assertEqual(too_large.body, b"the file is over the limit of 40 MB\n")

        no_length = self.request("POST", path, None, {"Transfer-Encoding": "chunked"})
        self.assertEqual(no_length.status, 411)

    def test_bad_requests_get_errors_and_the_server_goes_on(self) -> None:
        self.start()
        for body in [b"", b"[", b"\xff", b"{}", b"[" * 10_000]:
            self.assertEqual(
                self.request("POST", self.url.path + "draw", body).status, 422, body[:9]
            )

        scene = {"file": "a.yaml", "text": "menu: [A]"}
        for edit in [
            {"action": "set", "path": ["menu", "items", -1e300], "value": "A"},
            {"action": "move", "path": ["menu", "items", 0], "to": ["menu", "items", 1e300]},
            {"action": "move", "path": ["menu", "items", 0], "to": []},
            {"action": "rename", "path": [], "words": "", "locale": ""},
            {"action": "add", "part": "window"},
            {"action": "append", "path": [], "value": "A"},
            {"action": "addCallout", "target": ["menu", "items", 7]},
            {"action": "aim", "path": ["annotations", 3], "target": ["menu"]},
            {"action": "press", "point": [1]},
            {"action": "press", "point": [1e300, -1e300]},
            {"action": "cure", "rule": "unmarked-destructive", "path": ["tint"]},
            {"action": "usePreview", "image": "a.png", "size": [0, 0]},
            {"action": "juggle"},
        ]:
            self.assertEqual(self.call("edit", edits=[edit], **scene).status, 422, edit)

        for index in [-1, 1e300]:
            self.assertIsNone(self.call("draw", scene=index, **scene).fields["picture"])
        for window in [
            {"room": [-1, 0]},
            {"scale": -1e300},
            {"scale": 1e300, "visible": [0, 0, 1, 1]},
            {"visible": [1e300, 0, -5, 0], "scale": 0.1},
            {"base": 1e300, "scale": 0.1, "stage": "sideways"},
        ]:
            self.assertIsNotNone(self.call("draw", **window, **scene).fields["picture"], window)

        for selection in [["menu", "items", 1e300], [0], ["x"] * 1000]:
            self.assertIsNone(self.call("edit", selection=selection, **scene).fields["field"])

    def test_a_port_that_is_taken_and_a_wrong_path_are_named(self) -> None:
        self.start()
        taken = self.platter("edit", "--no-open", "--port", str(self.url.port))
        self.assertEqual(taken.returncode, 2)
        self.assertIn(b"choose another with --port", taken.stderr)
        self.assertIn(b"not a folder or a scene file", self.platter("edit", "shot.png").stderr)

    def test_ctrl_c_ends_it_and_leaves_nothing(self) -> None:
        self.start()
        self.process.send_signal(signal.SIGINT)
        self.assertEqual(self.process.wait(10), -signal.SIGINT)
        self.assertEqual(self.files(), [])
