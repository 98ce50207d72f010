// The bars around the picture: the tools, the switches that choose a variant, and the ways to look at it.

import { button, dropDown, h, select } from "./dom.js";
import { exportMenu } from "./exports.js";
import { glyph } from "./glyphs.js";
import { isPseudoLanguage, languageName, languageOptions } from "./languages.js";
import { choosePicture, useAsPreview, useAsScreenshot } from "./pictures.js";
import { TOOLS } from "./tools.js";

/** @typedef {import("./workspace.js").Workspace} Workspace */

/** @type {Record<string, string>} */
const AXIS_LABELS = {
  style: "Look",
  device: "Device",
  orientation: "Orientation",
  appearance: "Appearance",
  textSize: "Text size",
  locale: "Language",
  case: "Case",
};
/** An axis with more values than this gets a picker in place of buttons. */
const MOST_SEGMENTS = 3;
/** One press of a zoom button changes the zoom by this factor. */
export const ZOOM_STEP = 1.5;

// The top bar

/** @param {Workspace} workspace */
export function toolbar(workspace) {
  const { scene } = workspace;
  const isNew = scene.version === null;
  const needsSaving = scene.isEdited || isNew;

  const tools = Object.entries(TOOLS).map(([key, tool]) => {
    const name = /** @type {import("./tools.js").ToolName} */ (key);
    return button([glyph(name), h("span", {}, tool.label)], () => workspace.useTool(name), {
      "aria-label": tool.label,
      "aria-pressed": String(name === workspace.toolName),
      title: `${tool.label} (${tool.key})`,
    });
  });

  return [
    h("div", { class: "start" },
      button(glyph("back"), workspace.leave, { "aria-label": "All scenes" }),
      h("h1", {}, scene.file),
      needsSaving && h("small", {}, isNew ? "Not saved yet" : "Edited")),
    h("div", { class: "tools", role: "toolbar", "aria-label": "Tools" }, tools, h("hr"), addMenu(workspace)),
    h("div", { class: "end" },
      button(glyph("undo"), () => scene.undo(), { "aria-label": "Undo", disabled: scene.past.length === 0 }),
      button(glyph("redo"), () => scene.redo(), { "aria-label": "Redo", disabled: scene.future.length === 0 }),
      button("Save", () => scene.save(), { class: "bordered", disabled: !needsSaving }),
      exportMenu(workspace)),
  ];
}

/** @param {Workspace} workspace */
function addMenu(workspace) {
  const { scene, items } = workspace;

  /**
   * @param {import("./glyphs.js").GlyphName} sign
   * @param {string} title
   * @param {() => unknown} add
   */
  const item = (sign, title, add) => button([glyph(sign), title], () => {
    workspace.useTool("select");
    add();
  });
  const addReactions = () => {
    if (!scene.outline.hasReactions) scene.set(["reactions"], true);
    scene.select(["reactions"]);
  };

  return dropDown([glyph("plus"), h("span", {}, "Add")], [
    item("menu", "Item", () => items.add("item")),
    item("divider", "Divider", () => items.add("divider")),
    item("section", "Section", () => items.add("section")),
    h("hr"),
    item("heart", "Bar of Reactions", addReactions),
    item("accessory", "Bar of Icons", () => items.add("iconBar")),
    item("label", "Label", () => items.add("label")),
    item("picture", "Preview Picture…", () => choosePicture(scene, (kept) => useAsPreview(scene, kept))),
    h("hr"),
    item("screen", "Screenshot…", () => choosePicture(scene, (kept) => useAsScreenshot(scene, kept))),
    !scene.outline.screen && item("screen", "Drawn Screen", () => items.add("screen")),
  ], { "aria-label": "Add" });
}

// Over the picture

/**
 * Says how to use the tool, and how to leave it.
 * @param {Workspace} workspace
 */
export function hint(workspace) {
  const { scene, toolName, isEditingScreen, gallery } = workspace;
  const words = isEditingScreen ? "Double-click a text to retype it." : workspace.tool.hint;
  if (gallery) return null;
  if (!words) return matchHint(workspace);

  const canLeave = !(toolName === "press" && workspace.needsPress);
  const leave = () => workspace.useTool("select");
  return h("p", {},
    h("span", {}, words),
    toolName === "crop" && scene.outline.crop && button("Reset", () => scene.set(["output", "crop"], undefined)),
    canLeave && button(toolName === "press" ? "Cancel" : "Done", leave, { class: "primary" }));
}

/**
 * Lets the user step through the things that a press may mean, such as a photo and the card that holds it.
 * @param {Workspace} workspace
 */
function matchHint({ scene, drawing }) {
  const count = drawing.picture?.parts.candidateCount ?? 0;
  const pick = scene.outline.source?.pick ?? 1;
  if (scene.selection[0] !== "source" || count < 2) return null;

  const next = () => scene.set(["source", "pick"], pick < count ? pick + 1 : undefined);
  return h("p", {},
    h("span", {}, `This is ${pick} of ${count} things under the press.`),
    button("Try the Next", next, { class: "offer" }));
}

/**
 * A switch for each axis on which the file has variants. It picks the one to see and to export.
 * @param {Workspace} workspace
 */
export function switches({ scene, drawing, texts }) {
  const axes = Object.entries(scene.outline.variants).filter(([, options]) => options.length > 0);
  const axisSwitches = axes.map(([axis, written]) => {
    const options = axis === "locale" ? written.map(({ value }) => ({ value, label: languageName(value) })) : written;
    const drawn = options.find(({ value }) => value === drawing.picture?.variant[axis]) ?? options[0];
    const show = (/** @type {string} */ value) => scene.showVariant(axis, value);
    return chooser(AXIS_LABELS[axis], scene.view[axis] ?? drawn.value, options, show);
  });

  const scenes = [...Array(scene.sceneCount).keys()].map((index) =>
    ({ value: `${index}`, label: `Scene ${index + 1}` }));
  const showScene = (/** @type {string} */ index) => scene.showScene(Number(index));
  const sceneSwitch = scenes.length > 1 && chooser("Scene", String(scene.index), scenes, showScene);
  return [texts.reminder(), sceneSwitch, ...axisSwitches];
}

/**
 * @param {string} label
 * @param {string} chosen
 * @param {import("./server.js").Option[]} options
 * @param {(value: string) => unknown} choose
 */
function chooser(label, chosen, options, choose) {
  if (options.length > MOST_SEGMENTS) return select(label, chosen, options, choose);

  const segments = options.map(({ value, label: words }) =>
    button(words, () => choose(value), { "aria-pressed": String(value === chosen) }));
  return h("div", { class: "segments", role: "group", "aria-label": label }, segments);
}

// The bottom bar

/** @param {Workspace} workspace */
export function views(workspace) {
  const { view, gallery } = workspace;

  /**
   * @param {import("./glyphs.js").GlyphName} sign
   * @param {string} title
   * @param {import("./gallery.js").Kind} kind
   */
  const galleryButton = (sign, title, kind) => {
    const isShown = gallery?.kind === kind;
    const toggle = () => workspace.showGallery(isShown ? null : kind);
    return button([glyph(sign), title], toggle, { "aria-pressed": String(isShown) });
  };

  /**
   * @param {string} title
   * @param {string} keys
   * @param {number | "fit" | "menu"} zoom
   */
  const zoomItem = (title, keys, zoom) =>
    button([title, h("kbd", {}, keys)], () => workspace.zoom(zoom), { "aria-label": title, title: null });

  return [
    languageAdder(workspace),
    galleryButton("variants", "Variants", "variants"),
    galleryButton("play", "Play", "animation"),
    h("hr"),
    button(glyph("minus"), () => workspace.zoom(view.zoom / ZOOM_STEP), { "aria-label": "Zoom out" }),
    dropDown([`${Math.round(view.zoom * 100)}%`], [
      zoomItem("Zoom to Fit", "⇧1", "fit"),
      zoomItem("Zoom to the Menu", "⇧2", "menu"),
      zoomItem("Actual Size", "⇧0", 1),
    ], { "aria-label": "Zoom", class: "zoom" }),
    button(glyph("plus"), () => workspace.zoom(view.zoom * ZOOM_STEP), { "aria-label": "Zoom in" }),
  ];
}

/** @param {Workspace} workspace */
function languageAdder({ scene, texts }) {
  const drawn = [scene.outline.locale, ...(scene.outline.variants.locale ?? []).map(({ value }) => value)];
  const others = languageOptions().filter(({ value }) => !drawn.includes(value));

  const add = async (/** @type {string} */ locale) => {
    // A language that is chosen before the file has it would be forgotten by any edit that is still waiting.
    await scene.edit({ action: "addLanguage", locale });
    scene.showVariant("locale", locale);
    if (!isPseudoLanguage(locale)) texts.open();
  };
  return h("label", { class: "adder" },
    glyph("language"),
    select("Add Language", "", [{ value: "", label: "Add Language" }, ...others], add));
}
