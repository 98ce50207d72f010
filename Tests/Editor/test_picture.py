"""Working on the picture itself."""

from editor import middle
from page import SMALL, PageTest
from playwright.sync_api import expect

LIST = SMALL + "screen: {list: {title: Fruit, rows: [Apple, Pear]}}\nmenu: [A]\n"

# Gives the pixels of a PNG as a canvas holds them.
REDRAW = """async (bytes) => {
  const bitmap = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: bitmap.width, height: bitmap.height });
  canvas.getContext("2d").drawImage(bitmap, 0, 0);
  return canvas.toDataURL();
}"""


class Picture(PageTest):
    def row(self, number: int) -> list[float]:
        """The frame of a row of the saved scene's menu, counted from 1."""
        return list(self.layout()["menus"][0]["rows"][number - 1]["frame"])

    def zoom(self, choice: str) -> None:
        self.click("Zoom")
        self.click(choice)
        self.settle()

    def test_at_actual_size_the_page_shows_the_pixels_that_render_writes(self) -> None:
        self.open("a.yaml", a=SMALL + "menu: [A, B]")
        self.zoom("Actual Size")

        # Each of these changes is sent as a patch on the drawing before.
        self.item(1).fill("Copy")
        self.settle()
        self.item(2).fill("A title that is long enough to need a second line")
        self.saved()

        wanted = self.page.evaluate(REDRAW, list(self.output("render", "a.yaml", "-o", "-")))
        self.assertEqual(self.pixels(), wanted)

    def test_a_zoomed_picture_has_a_pixel_for_each_of_the_displays(self) -> None:
        self.open("a.yaml", a=SMALL + "menu: [A]")
        for _ in range(3):
            self.click("Zoom in")
        self.settle()

        sizes = "canvas => [canvas.width, canvas.clientWidth, canvas.height]"
        pixels, shown, height = self.page.locator("#picture").evaluate(sizes)
        self.assertAlmostEqual(pixels, shown, delta=1)
        # Only what is in sight is drawn.
        self.assertLess(height, 800)

        before = self.on_page((0, 0))
        self.page.mouse.move(600, 300)
        self.page.mouse.wheel(0, 100)
        self.page.wait_for_function("() => new Promise(requestAnimationFrame)")
        self.assertAlmostEqual(self.on_page((0, 0))[1], before[1] - 100, delta=1)

    def test_a_row_is_retyped_in_place(self) -> None:
        self.open("a.yaml", a=SMALL + "menu: [A, B]\n")
        self.page.mouse.dblclick(*self.on_page(middle(self.row(1))))
        self.type("One")
        self.page.keyboard.press("Tab")
        self.type("Two\n")

        expect(self.page.get_by_label("Text on the picture")).to_be_hidden()
        self.assertEqual(self.saved(), SMALL + "menu: [One, Two]\n")

    def test_a_row_is_dragged_to_another_place(self) -> None:
        self.open("a.yaml", a=SMALL + "menu: [A, B, C]\n")
        x, y = middle(self.row(3))
        self.drag(middle(self.row(1)), (x, y + 10))
        self.assertEqual(self.saved(), SMALL + "menu: [B, C, A]\n")

    def test_a_drag_of_the_menu_is_one_step_to_undo(self) -> None:
        text = SMALL + "menu: [A]\n"
        self.open("a.yaml", a=text)
        left, top, _, _ = self.layout()["menus"][0]["frame"]

        self.drag((160, top), (140, top - 50))
        self.saved()
        moved = self.layout()["menus"][0]["frame"]
        self.assertAlmostEqual(moved[0], left - 20, delta=1)
        self.assertAlmostEqual(moved[1], top - 50, delta=1)

        self.page.keyboard.press("Control+z")
        self.assertEqual(self.saved(), text)

    def test_an_accessory_is_dragged(self) -> None:
        accessory = "accessories: [{view: {text: Hello}, anchor: {attachment: top}}]\n"
        self.open("a.yaml", a=f"{SMALL}menu: [A, B]\n{accessory}")
        x, y = middle(self.layout()["accessories"][0]["frame"])
        self.drag((x, y), (x + 30, y + 10))
        self.assertIn("offset: [30, 10]", self.saved())

    def test_a_callouts_label_and_its_dot_are_dragged(self) -> None:
        self.open("a.yaml", a=SMALL + "menu: [A, B]\nannotations: [{target: A, text: Here}]\n")
        self.click("Callout 1")
        self.settle()

        self.drag_in_window(self.middle_of("#overlay .selected"), self.on_page((160, 5)))
        self.drag(middle(self.row(1)), middle(self.row(2)))
        self.assertIn("{target: B, text: Here, side: top}", self.saved())

    def test_parts_are_found_on_a_poster_too(self) -> None:
        self.open("a.yaml", a=SMALL + "menu: [A, B]\noutput: {canvas: [200, 300], caption: Hi}\n")
        self.click_at(middle(self.row(2)))
        expect(self.control("Title")).to_have_value("B")

    def test_choosing_an_item_inside_a_submenu_opens_it(self) -> None:
        self.open("a.yaml", a=SMALL + "menu: [{title: Move, items: [Inbox]}]\n")
        self.item("1.1").click()
        self.assertIn("open: Move", self.saved())

    def test_a_frame_is_drawn_around_what_is_pressed(self) -> None:
        self.open("a.yaml", a=SMALL + "screen: blue\nmenu: [A]\n")
        self.page.keyboard.press("p")
        self.drag((10, 160), (210, 260))
        self.assertIn("source: {frame: [10, 160, 200, 100]}", self.saved())

    def test_a_right_click_presses_with_the_pointer(self) -> None:
        self.open("a.yaml", a=SMALL + "screen: blue\nmenu: [A]\n")
        self.page.mouse.click(*self.on_page((40, 60)), button="right")
        self.assertIn("source: {point: [40, 60]}\npresentation: pointer", self.saved())

    def test_a_drawn_row_is_pressed_by_its_id_and_retyped_in_place(self) -> None:
        (self.outside / "row.yaml").write_text(
            LIST.replace("Pear", "{title: Pear, id: x}") + "source: x"
        )
        x, y, _, height = self.layout("../row.yaml")["source"]["frame"]
        on_title = (x + 30, y + height / 2)

        self.open("a.yaml", a=LIST)
        self.click("Press")
        self.click_at(on_title)
        self.click("Screen")
        self.page.mouse.dblclick(*self.on_page(on_title))
        self.type("Plum\n")

        text = self.saved()
        self.assertIn("rows: [Apple, {title: Plum, id: pear}]", text)
        self.assertIn("source: pear", text)

    def test_a_press_can_be_made_from_the_keyboard(self) -> None:
        self.open("a.yaml", a=SMALL + "style: macos26\nscreen: blue\nmenu: [A]\n")
        self.page.locator("#stage").focus()
        self.page.keyboard.press("p")
        self.settle()
        for key in ["ArrowLeft", "Shift+ArrowUp", "Enter"]:
            self.page.keyboard.press(key)
        self.assertIn("source: {point: [148, 209]}", self.saved())

    def test_while_a_hidden_area_is_selected_a_drag_hides_more(self) -> None:
        self.open("a.yaml", a=LIST + "redact: [[10, 10, 50, 20]]\n")
        self.click("Hidden area 1")
        self.drag((20, 100), (120, 140))
        self.assertIn("[[10, 10, 50, 20], [20, 100, 100, 40]]", self.saved())

        self.click("Done")
        expect(self.page.locator("#stage")).to_have_attribute("data-tool", "select")

    def test_a_hidden_areas_handles_cover_nothing_outside_it(self) -> None:
        self.open("a.yaml", a=LIST + "redact: [[40, 100, 50, 20]]\n")
        self.click("Hidden area 1")
        self.settle()

        edges = "element => element.getBoundingClientRect().toJSON()"
        area = self.page.locator("#overlay .selected").evaluate(edges)
        first = self.page.locator(".handle.nw").evaluate(edges)
        last = self.page.locator(".handle.se").evaluate(edges)
        self.assertEqual((first["left"], first["top"]), (area["left"], area["top"]))
        self.assertEqual((last["right"], last["bottom"]), (area["right"], area["bottom"]))

        self.drag_in_window(self.middle_of(".handle.se"), self.on_page((150, 150)))
        self.assertRegex(self.saved(), r"\[40, 100, 11\d, 5\d\]")

    def test_the_pressed_row_is_retyped_where_it_is_lifted(self) -> None:
        self.open("a.yaml", a=LIST.replace("Pear", "{title: Pear, id: x}") + "source: x\n")
        self.page.mouse.dblclick(*self.on_page(middle(self.layout()["preview"]["frame"])))
        self.type("Plum\n")
        self.assertIn("rows: [Apple, {title: Plum, id: x}]", self.saved())

    def test_retyping_a_small_text_keeps_the_zoom_and_the_screens_panel(self) -> None:
        screen = "screen: {list: {rows: [A]}, tabBar: [{title: Home, icon: house}]}\n"
        self.open("a.yaml", a=f"device: iphone-se\n{screen}menu: [A]\n")
        self.click("Screen")
        corner = self.on_page((0, 0))

        self.page.mouse.dblclick(*self.on_page((187, 658)))
        self.type("Start\n")
        self.assertIn("title: Start", self.saved())
        self.assertEqual(self.on_page((0, 0)), corner)
        expect(self.control("Add Navigation bar")).to_be_visible()

    def test_callouts_stay_in_sight_while_cropping(self) -> None:
        self.open("a.yaml", a=SMALL + "menu: [A, B]\nannotations: [{target: A, text: Here}]\n")
        with_callout = self.pixels()
        self.click("Crop")
        expect(self.page.locator(".crop")).to_be_visible()
        self.assertEqual(self.pixels(), with_callout)
