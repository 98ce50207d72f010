// The menu's items, as a list of text fields.

import { button, classes, field, h } from "./dom.js";
import { glyph } from "./glyphs.js";
import { iconButton, iconPicture } from "./icons.js";
import { isSamePlace } from "./server.js";

/** @typedef {import("./server.js").Direction} Direction */
/** @typedef {import("./server.js").Entry} Entry */
/** @typedef {import("./server.js").Path} Path */

/** @type {{direction: Direction, sign: import("./glyphs.js").GlyphName, label: string, key: string}[]} */
export const MOVES = [
  { direction: "up", sign: "up", label: "Move up", key: "ArrowUp" },
  { direction: "down", sign: "below", label: "Move down", key: "ArrowDown" },
  { direction: "out", sign: "out", label: "Move out of the submenu", key: "ArrowLeft" },
  { direction: "in", sign: "in", label: "Nest under the item above", key: "ArrowRight" },
];

/**
 * What a screen reader calls an entry, such as "2.1" for the first in the second one's submenu.
 * @param {Entry} entry
 */
function numberOf({ indices }) {
  return indices.map((index) => index + 1).join(".");
}

/**
 * A button that gives the selected item the icon or the red colour that is usual for its title, as for "Delete". Null
 * if the server has nothing to suggest.
 * @param {import("./scene.js").Scene} scene
 */
export function offerButton(scene) {
  const { offer, selection } = scene;
  if (!offer) return null;

  /** @type {import("./server.js").Edit[]} */
  const edits = [];
  if (offer.icon) edits.push({ action: "set", path: [...selection, "icon"], value: offer.icon });
  if (offer.isDestructive) edits.push({ action: "set", path: [...selection, "destructive"], value: true });

  const usual = [offer.icon && "icon", offer.isDestructive && "red"].filter(Boolean).join(" and ");
  const picture = offer.icon && iconPicture(offer.icon, scene);
  const content = [picture && h("img", { src: picture, alt: "" }), `Use the usual ${usual}`];
  return button(content, () => scene.edit(...edits), {
    class: "offer",
    // This keeps the focus in the title's field.
    onmousedown: (/** @type {Event} */ event) => event.preventDefault(),
  });
}

export class ItemList {
  /** @param {import("./workspace.js").Workspace} workspace */
  constructor(workspace) {
    this.workspace = workspace;
    this.scene = workspace.scene;
    /** @type {Path | null} */
    this.dragged = null;
    /** @type {{entry: Path, isBelow: boolean} | null} Where the dragged entry would go. */
    this.gap = null;
    /** @type {string | null} The scene's text just after Return added an item. */
    this.textWithNewItem = null;
  }

  render() {
    const rows = this.scene.outline.entries.map((entry) => this.row(entry));
    return h("ol", { class: "entries", "aria-label": "Items" }, rows);
  }

  // What the user does

  /**
   * Adds after the selected entry, or else at the end.
   * @param {import("./server.js").NewPart} part
   */
  add(part) {
    return this.scene.editEntry((entry) => ({ action: "add", part, after: entry?.path }));
  }

  /**
   * Adds an item for the Return key. Users also press Return just to finish a title, so Escape removes the new item as
   * long as nothing else has changed.
   * @param {import("./server.js").NewPart} part
   */
  async addFromKeyboard(part) {
    await this.add(part);
    this.textWithNewItem = this.scene.text;
  }

  /**
   * The selection follows an entry that moves, so a key that repeats goes on moving the same one.
   * @param {Direction} direction
   */
  moveSelection(direction) {
    this.scene.editEntry((entry) => {
      const to = entry?.places[direction];
      return entry && to ? { action: "move", path: entry.path, to } : undefined;
    });
  }

  /**
   * @param {Entry} entry
   * @param {number} step 1 for the row below, and -1 for the row above.
   * @param {boolean} takesFocus
   */
  selectNeighbor(entry, step, takesFocus) {
    const { entries } = this.scene.outline;
    const place = entries.findIndex(({ path }) => isSamePlace(path, entry.path));
    const neighbor = entries[place + step];
    if (neighbor) this.scene.select(neighbor.path, takesFocus);
  }

  /**
   * @param {KeyboardEvent} event
   * @param {Entry} entry
   */
  pressKey(event, entry) {
    if (event.isComposing) return;
    const move = MOVES.find(({ key }) => key === event.key);
    // A Backspace that is held down stops at the empty title, and does not go on to remove items.
    const isRemoval = event.key === "Backspace" && !field(event).value && !event.repeat;

    const newPart = event.shiftKey && entry.kind !== "divider" ? "innerItem" : "item";
    if (event.key === "Escape" && this.scene.text === this.textWithNewItem) this.scene.undo();

    if (move && event.altKey && event.ctrlKey) this.moveSelection(move.direction);
    else if (event.key === "ArrowUp") this.selectNeighbor(entry, -1, true);
    else if (event.key === "ArrowDown") this.selectNeighbor(entry, 1, true);
    else if (event.key === "Enter") this.addFromKeyboard(newPart);
    else if (isRemoval) this.scene.edit({ action: "remove", path: entry.path });
    else return;
    event.preventDefault();
  }

  /**
   * @param {DragEvent} event
   * @param {Entry} target
   */
  dragOver(event, target) {
    if (!this.dragged) return;
    event.preventDefault();

    const row = field(event).getBoundingClientRect();
    this.gap = { entry: target.path, isBelow: event.clientY > row.top + row.height / 2 };
    this.scene.changed();
  }

  /** @param {Entry} target */
  drop({ places }) {
    if (!this.dragged || !this.gap) return;
    this.scene.edit({ action: "move", path: this.dragged, to: this.gap.isBelow ? places.after : places.before });
  }

  endDrag() {
    this.dragged = null;
    this.gap = null;
    this.scene.changed();
  }

  // The rows

  /** @param {Entry} entry */
  row(entry) {
    const { scene, gap } = this;
    const isSelected = isSamePlace(entry.path, scene.selection);
    const problem = this.workspace.drawing.problems.find(({ path }) => isSamePlace(path, entry.path));
    const gapSide = gap?.isBelow ? "gap-below" : "gap-above";

    const attributes = {
      class: classes("entry", entry.kind, isSelected && "selected", entry.isDestructive && "destructive",
        entry.isDisabled && "disabled", isSamePlace(gap?.entry, entry.path) && gapSide),
      css: `--depth: ${entry.indices.length - 1}`,
      ondragover: (/** @type {DragEvent} */ event) => this.dragOver(event, entry),
      ondrop: () => this.drop(entry),
    };
    const icon = { path: [...entry.path, "icon"], value: entry.icon, isSet: entry.hasIcon };

    return h("li", attributes,
      h("div", { class: "line" },
        this.handle(entry),
        entry.kind === "item" && iconButton(scene, `Icon of item ${numberOf(entry)}`, icon, entry.title),
        this.title(entry, problem?.severity === "error"),
        problem && h("span", { class: `spot ${problem.severity}`, role: "img", title: problem.fault }),
        entry.isSubmenu && this.openButton(entry)),
      isSelected && offerButton(scene));
  }

  /** @param {Entry} entry */
  handle(entry) {
    const ondragstart = (/** @type {DragEvent} */ event) => {
      this.dragged = entry.path;
      const line = field(event).parentElement;
      if (line) event.dataTransfer?.setDragImage(line, event.offsetX, event.offsetY);
    };
    const ondragend = () => this.endDrag();
    return h("span", { class: "handle", draggable: "true", ondragstart, ondragend }, glyph("grip"));
  }

  /**
   * @param {Entry} entry
   * @param {boolean} hasError
   */
  title(entry, hasError) {
    const shared = {
      class: "title",
      onfocus: () => this.scene.select(entry.path),
      onkeydown: (/** @type {KeyboardEvent} */ event) => this.pressKey(event, entry),
    };
    if (entry.kind === "divider") {
      return h("div", { ...shared, tabindex: 0, role: "separator", "aria-label": `Divider ${numberOf(entry)}` });
    }

    const isItem = entry.kind === "item";
    return h("input", {
      ...shared,
      dir: "auto",
      value: entry.title,
      placeholder: isItem ? "Title" : "Section",
      "aria-label": `${isItem ? "Item" : "Section"} ${numberOf(entry)}`,
      "aria-invalid": String(hasError),
      // The first click selects the whole title, so that typing replaces it. A second click places the caret.
      onmousedown: (/** @type {Event} */ event) => {
        if (document.activeElement === field(event)) return;
        event.preventDefault();
        field(event).focus();
        field(event).select();
      },
      oninput: (/** @type {Event} */ event) => this.scene.rename([...entry.path, "title"], field(event).value),
    });
  }

  /** @param {Entry} entry */
  openButton({ path, isActive }) {
    const toggle = () => this.scene.edit({ action: "activate", path, isOn: !isActive });
    return button(glyph(isActive ? "down" : "forward"), toggle, {
      class: "small",
      "aria-label": isActive ? "Close the submenu" : "Open the submenu",
    });
  }
}
