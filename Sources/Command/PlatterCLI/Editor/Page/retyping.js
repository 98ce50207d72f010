// Retyping a text where it stands on the picture.

import { field, h, part, update } from "./dom.js";
import { center } from "./geometry.js";
import { isSamePlace } from "./server.js";

/** @typedef {import("./targets.js").Target} Target */

/** In CSS pixels. Text below the smallest size is hard to edit, so it is zoomed to the comfortable size. */
const SMALLEST_TEXT = 11;
const COMFORTABLE_TEXT = 14;
/** As multiples of the text's size: the field's height, its room for the next few letters, and its least width. */
const FIELD_HEIGHT = 1.6;
const SPARE_WIDTH = 1;
const LEAST_WIDTH = 3;

/**
 * Zooms in on a text that is too small to read.
 * @param {import("./view.js").View} view
 * @param {import("./server.js").Lettering} text
 * @returns {boolean} Whether it zoomed.
 */
export function makeLegible(view, { frame, size }) {
  if (size * view.zoom >= SMALLEST_TEXT) return false;
  view.zoomTo(COMFORTABLE_TEXT / size, center(frame));
  return true;
}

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
  begin({ wording }) {
    if (!wording) return;
    this.path = wording.path;
    this.text = wording.text;
    this.words = wording.words;
    makeLegible(this.workspace.view, wording.text);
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
  input(path, { frame, size }) {
    const { scene, view, drawing } = this.workspace;
    const width = Math.max(frame[2] + size * SPARE_WIDTH, size * LEAST_WIDTH);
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

    const { stage, scene } = this.workspace;
    const texts = stage.targets.filter(({ wording }) => wording);
    const index = texts.findIndex(({ wording }) => isSamePlace(wording?.path, this.path));
    const next = event.key === "Tab" && texts[index + (event.shiftKey ? -1 : 1)];

    stage.element.focus();
    if (!next) return;
    scene.select(next.path);
    this.begin(next);
  }
}
