// The left panel: every part of the scene, each of which can be selected.

import { button, classes, h } from "./dom.js";
import { glyph } from "./glyphs.js";
import { isSamePlace, isWithin } from "./server.js";

/** @typedef {import("./server.js").Path} Path */
/** @typedef {import("./workspace.js").Workspace} Workspace */
/** @typedef {{path: Path, sign: import("./glyphs.js").GlyphName, title: string, detail?: string | null}} Layer */

/**
 * The parts of a scene other than its menu's entries, in the order in which they are listed.
 * @param {import("./server.js").Outline} outline
 * @returns {Layer[]}
 */
export function layersOf(outline) {
  const screenKind = outline.screen === "Image" ? "Screenshot" : outline.screen;

  /** @type {(Layer | false | null | "")[]} */
  const candidates = [
    { path: [], sign: "scene", title: "Scene", detail: "Look, device, output" },
    screenKind && { path: ["screen"], sign: "screen", title: "Screen", detail: screenKind },
    outline.source && { path: ["source"], sign: "press", title: "Pressed" },
    outline.hasPreview && { path: ["preview"], sign: "picture", title: "Preview" },
    outline.hasReactions && { path: ["reactions"], sign: "heart", title: "Reactions" },
  ];
  const found = candidates.flatMap((layer) => (layer ? [layer] : []));

  for (const { path, label } of outline.accessories) {
    found.push({ path, sign: "accessory", title: "Accessory", detail: label });
  }
  outline.callouts.forEach(({ path, number, text, target }, index) => {
    const targetName = target === "source" ? "Pressed" : target;
    found.push({ path, sign: "callout", title: `Callout ${number || index + 1}`, detail: text || targetName });
  });
  outline.redactions.forEach(({ path }, index) => {
    found.push({ path, sign: "hide", title: `Hidden area ${index + 1}` });
  });
  return [...found, { path: ["menu"], sign: "menu", title: "Menu" }];
}

/** @param {Workspace} workspace */
export function layers(workspace) {
  const { scene, items, generatedBase } = workspace;
  if (!scene.isReadable) return [h("p", { class: "aside" }, "Mend the YAML to edit here again.")];

  const rows = layersOf(scene.outline).map((layer) => layerRow(workspace, layer));
  const menuRow = rows.pop();
  const addAtEnd = (/** @type {"item" | "divider"} */ part) => scene.edit({ action: "add", part });

  // The menu comes first, so that its items stay in place as other layers come and go.
  return [
    h("section", {},
      menuRow,
      items.render(),
      h("div", { class: "adders" },
        button([glyph("plus"), "Item"], () => addAtEnd("item"), { "aria-label": "Add Item" }),
        button([glyph("plus"), "Divider"], () => addAtEnd("divider"), { "aria-label": "Add Divider" }))),
    h("section", {}, rows),
    generatedBase && h("p", { class: "aside" },
      `${generatedBase} is generated, so your changes go into a scene that extends it.`),
  ];
}

/**
 * @param {Workspace} workspace
 * @param {Layer} layer
 */
function layerRow(workspace, { path, sign, title, detail }) {
  const { scene, drawing } = workspace;
  // A layer counts as selected when anything inside it is. The exceptions are the scene and the menu, whose parts have
  // rows of their own.
  const holdsOthers = path.length === 0 || path[0] === "menu";
  const isSelected = holdsOthers ? isSamePlace(scene.selection, path) : isWithin(scene.selection, path);
  const problem = drawing.problems.find((found) => isSamePlace(found.path, path));

  const choose = () => {
    workspace.useTool("select");
    scene.select(path);
  };
  const content = [
    glyph(sign),
    h("span", {}, title),
    h("small", {}, detail),
    problem && h("span", { class: `spot ${problem.severity}`, role: "img", title: problem.fault }),
  ];
  return button(content, choose, {
    class: classes("layer", isSelected && "selected"),
    "aria-label": title,
    "aria-current": String(isSelected),
    title: null,
  });
}
