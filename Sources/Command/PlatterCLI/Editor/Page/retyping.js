// Retyping a text where it stands on the picture.

import { field, h, part, update } from "./dom.js";
import { center } from "./geometry.js";
import { isSamePlace } from "./server.js";

/** @typedef {import("./targets.js").Target} Target */

/** In CSS pixels. Smaller text is hard to edit, so its field enlarges it to this. */
const SMALLEST_TEXT = 13;
/** As multiples of the text's size: the field's height, its room for the next few letters, and its least width. */
const FIELD_HEIGHT = 1.6;
const SPARE_WIDTH = 1;
const LEAST_WIDTH = 3;

export class Retyping {
  /** @param {import("./workspace.js").Workspace} workspace */
  constructor(workspace) {
    this.workspace = workspace;
    /** @type {import("./server.js").Path | null} The text that is being retyped. */
    this.path = null;
    /** @type {import("./server.js").Lettering | null} Where it was last drawn. An empty text is not drawn. */
    this.text = null;
    /** The words when retyping began. This is not updated, so that rendering leaves the field's typed text alone. */
    this.words = "";
  }

  /** @param {Target} target */
  begin({ kind, path, wording }) {
    if (!wording) return;
    // For a text of the screen, the inspector shows the whole screen, with its other rows and its bars.
    this.workspace.scene.select(kind === "text" ? ["screen"] : path);

    this.path = wording.path;
    this.text = wording.text;
    this.words = wording.words;
    this.workspace.renderStage();

    const input = part("retyping").querySelector("input");
    input?.focus();
    input?.select();
  }

  end() {
    this.path = null;
    this.workspace.scene.changed();
  }

  render() {
    const { path, workspace } = this;
    const drawn = workspace.stage.targets.filter(({ wording }) => isSamePlace(wording?.path, path)).pop();
    this.text = drawn?.wording?.text ?? this.text;
    update(part("retyping"), [path && this.text && this.input(path, this.text)]);
  }

  /**
   * @param {import("./server.js").Path} path
   * @param {import("./server.js").Lettering} text
   */
  input(path, { frame, size: drawnSize }) {
    const { scene, view, drawing } = this.workspace;
    const size = Math.max(drawnSize, SMALLEST_TEXT / view.zoom);
    const textWidth = frame[2] * size / drawnSize;

    const width = Math.max(textWidth + size * SPARE_WIDTH, size * LEAST_WIDTH);
    const height = size * FIELD_HEIGHT;
    const left = drawing.picture?.parts.isRightToLeft ? frame[0] + frame[2] - width : frame[0];
    const placement = view.placement([left, center(frame)[1] - height / 2, width, height]);

    return h("input", {
      "data-key": JSON.stringify(path),
      "aria-label": "Text on the picture",
      class: drawing.picture?.variant.appearance,
      dir: "auto",
      css: `${placement}; font-size: ${size * view.zoom}px`,
      value: this.words,
      oninput: (/** @type {Event} */ event) => scene.rename(path, field(event).value),
      onkeydown: (/** @type {KeyboardEvent} */ event) => this.pressKey(event),
      onblur: () => {
        if (this.path === path) this.end();
      },
    });
  }

  /**
   * Enter and Escape finish, and Tab goes on to the next text.
   * @param {KeyboardEvent} event
   */
  pressKey(event) {
    if (event.isComposing || !["Enter", "Escape", "Tab"].includes(event.key)) return;
    event.preventDefault();
    event.stopPropagation();

    const { stage } = this.workspace;
    const texts = stage.targets.filter(({ wording }) => wording);
    const index = texts.findIndex(({ wording }) => isSamePlace(wording?.path, this.path));
    const next = event.key === "Tab" && texts[index + (event.shiftKey ? -1 : 1)];

    stage.element.focus();
    if (next) this.begin(next);
  }
}
