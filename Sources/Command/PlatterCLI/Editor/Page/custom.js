// Most of the inspector is generated from the server's descriptions of the keys. This file has the exceptions: which
// keys come first, and the special controls that some keys need.

import { choice, committedInput, picker } from "./controls.js";
import { button, field, h } from "./dom.js";
import { glyph } from "./glyphs.js";
import { MOVES } from "./items.js";
import { choosePicture, useAsPreview } from "./pictures.js";
import { isSamePlace } from "./server.js";

/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {import("./server.js").Field} Field */
/** @typedef {import("./workspace.js").Workspace} Workspace */

/**
 * The keys that each group shows first, by the name of the key that holds the group. "" is the scene itself.
 * @type {Record<string, string[] | undefined>}
 */
const FEATURED = {
  "": ["style", "device", "appearance", "textSize", "tint", "output"],
  output: ["crop", "dim", "background", "deviceFrame", "caption"],
  source: ["presentation", "cornerRadius"],
  menu: ["title", "side", "alignment", "width"],
  items: ["title", "subtitle", "icon", "shortcut", "state", "destructive", "disabled", "size"],
  screen: ["navigationBar", "tabBar", "toolbar", "sidebar"],
  list: ["title", "rows"],
  navigationBar: ["back", "leading", "trailing"],
  preview: ["size", "cornerRadius"],
  reactions: ["selected", "reactions", "tail", "more"],
  accessories: ["view", "location", "anchor", "offset"],
  variants: [],
  anchor: ["attachment", "alignment"],
  annotations: ["text", "number", "side"],
};
/** Any other group features this many of its first keys. A view features none, as most of its keys are seldom used. */
const USUAL_FEATURED_COUNT = 6;

/** @type {Record<string, string | undefined>} Emoji that look like the reactions that have names. */
const REACTION_SIGNS = { heart: "🩷", thumbsUp: "👍", thumbsDown: "👎", haha: "😂", emphasize: "‼️", question: "❓" };

/**
 * The names of the keys that a group shows first, whether or not they are set.
 * @param {Workspace} workspace
 * @param {Field} group
 */
export function featuredKeys({ scene, hasScreenshot }, group) {
  const isEntry = scene.selectedEntry && isSamePlace(group.path, scene.selection);
  if (isEntry) return FEATURED.items ?? [];
  // A screenshot already shows its app's bars, so the keys that add bars are not featured.
  if (group.name === "screen" && hasScreenshot) return [];

  const usual = group.kind ? [] : group.fields.slice(0, USUAL_FEATURED_COUNT).map(({ name }) => name);
  return FEATURED[group.name] ?? usual;
}

/**
 * @param {Workspace} workspace
 * @param {Field} key
 * @returns {HTMLElement | null} Null where the ordinary control will do.
 */
export function customControl({ scene, drawing }, key) {
  const { name, path } = key;
  const isTopLevel = path.length === 1;

  if (name === "shortcut" && key.control === "typed") return shortcutInput(scene, key);
  if (name === "attachment" && key.control === "choice") {
    const attach = (/** @type {string} */ edge) =>
      scene.edit({ action: "attach", path: path.slice(0, -2), edge: edge || "center" });
    return picker(key, key.label, attach);
  }
  if (isSamePlace(path, ["reactions", "selected"])) return reactionPicker(scene, key);
  if (isSamePlace(path, ["reactions", "reactions"])) return reactionsInput(scene, key);

  // If the scene's variants give a key several values, those are listed and cannot be edited here.
  if (isTopLevel && scene.outline.variants[name]?.length > 0) {
    return h("span", { class: "aside" }, scene.outline.variants[name].map(({ label }) => label).join(", "));
  }

  // The default of a key such as `device` may come from the screenshot, so it is read from the last drawing.
  const drawnValue = isTopLevel && key.control === "choice" && !key.isSet && drawing.picture?.variant[name];
  return drawnValue ? choice(scene, { ...key, usual: drawnValue }, key.label) : null;
}

/**
 * Further controls for the selected part, which do not edit one of its own keys. A row's move buttons are an example.
 * @param {Workspace} workspace
 * @returns {import("./dom.js").Child[]}
 */
export function extras(workspace) {
  const { scene } = workspace;
  const entry = scene.selectedEntry;
  if (entry) return entryExtras(workspace, entry);

  if (isSamePlace(scene.selection, ["source"])) {
    const addPreview = () => choosePicture(scene, (kept) => useAsPreview(scene, kept));
    return [
      checkRow("Reactions", scene.outline.hasReactions, (isOn) => scene.set(["reactions"], isOn || undefined)),
      button("Press Something Else", () => workspace.useTool("press"), { class: "wide" }),
      button("Show a Picture as Its Preview…", addPreview, { class: "wide" }),
    ];
  }
  if (isSamePlace(scene.selection, ["menu"]) && scene.outline.isMenuPinned) {
    const unpin = () => scene.set(["menu", "origin"], undefined);
    return [button("Put It Back in Its Usual Place", unpin, { class: "wide" })];
  }
  return [];
}

/**
 * @param {Workspace} workspace
 * @param {import("./server.js").Entry} entry
 */
function entryExtras({ scene, items }, entry) {
  const { path, kind, isSubmenu } = entry;
  const activate = (/** @type {boolean} */ isOn) => scene.edit({ action: "activate", path, isOn });
  const moves = MOVES.map(({ direction, sign, label }) => {
    const disabled = !entry.places[direction];
    return button(glyph(sign), () => items.moveSelection(direction), { "aria-label": label, disabled });
  });
  const innerLabel = kind === "item" && !isSubmenu ? "Add Submenu" : "Add Inside";

  return [
    kind === "item" && checkRow(isSubmenu ? "Open" : "Highlighted", entry.isActive, activate),
    h("div", { class: "buttons" },
      kind !== "divider" && button([glyph("submenu"), innerLabel], () => items.add("innerItem"), { class: "wide" }),
      moves),
  ];
}

/**
 * @param {string} label
 * @param {boolean} isOn
 * @param {(isOn: boolean) => unknown} toggle
 */
function checkRow(label, isOn, toggle) {
  const onchange = (/** @type {Event} */ event) => toggle(field(event).checked);
  return h("label", { class: "row flag" },
    h("span", { class: "name" }, label),
    h("input", { type: "checkbox", checked: isOn, onchange }));
}

// Shortcuts

/**
 * Takes a shortcut as it is pressed, or as it is typed in words.
 * @param {Scene} scene
 * @param {Field} key
 */
function shortcutInput(scene, { path, value, label }) {
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    const shortcut = pressedShortcut(event);
    // The field loses the focus when it is done. Otherwise it would record the next Ctrl-S as a shortcut too.
    if (!shortcut && event.key === "Enter") field(event).blur();
    if (!shortcut) return;
    event.preventDefault();
    event.stopPropagation();

    field(event).value = shortcut;
    field(event).blur();
    scene.set(path, shortcut);
  };
  const commit = (/** @type {string} */ text) => scene.set(path, text || undefined);
  return committedInput(label, value, commit, { onkeydown, placeholder: "Press it, or type cmd+n" });
}

/**
 * The shortcut that was pressed, such as "shift+cmd+n". Null while only modifiers are down, and for plain typing.
 * @param {KeyboardEvent} event
 */
function pressedShortcut({ key, code, ctrlKey, metaKey, altKey, shiftKey }) {
  const isModifier = ["Control", "Meta", "Alt", "Shift"].includes(key);
  if (isModifier || !(ctrlKey || metaKey)) return null;

  // On other systems, Control is the key that does what Command does on a Mac.
  const isMac = navigator.userAgent.includes("Mac");
  const modifiers = [isMac && ctrlKey && "ctrl", altKey && "opt", shiftKey && "shift", (metaKey || !isMac) && "cmd"];

  // Option and Shift change the character that a key gives. So a letter or a digit is then read from the physical key's
  // code, such as "KeyN".
  const physicalKey = altKey || shiftKey ? code.match(/^(?:Key|Digit)(.)$/)?.[1] : undefined;
  const renamed = new Map([[" ", "space"], ["Backspace", "delete"], ["Enter", "return"]]);
  const keyName = physicalKey ?? renamed.get(key) ?? key;

  return [...modifiers, keyName].filter(Boolean).join("+").toLowerCase();
}

// Reactions

/**
 * The reactions that the file lists for the selected bar. Empty if the bar has the default ones.
 * @param {Scene} scene
 */
function ownReactions({ field: bar }) {
  const list = bar?.fields.find(({ name }) => name === "reactions");
  return list?.entries.map(({ fields }) => fields[0].value) ?? [];
}

/**
 * @param {Scene} scene
 * @param {Field} key
 */
function reactionPicker(scene, { path, value, options }) {
  const own = ownReactions(scene);
  const names = own.length > 0 ? own : options.map((option) => option.value);

  const buttons = names.map((name) =>
    button(REACTION_SIGNS[name] ?? name, () => scene.set(path, name === value ? undefined : name), {
      "aria-label": options.find((option) => option.value === name)?.label ?? name,
      "aria-pressed": String(name === value),
    }));
  return h("div", { class: "reactions", role: "group", "aria-label": "Selected" }, buttons);
}

/**
 * @param {Scene} scene
 * @param {Field} key
 */
function reactionsInput(scene, { path }) {
  const bar = path.slice(0, -1);
  const commit = (/** @type {string} */ typed) => scene.edit({ action: "setReactions", path: bar, typed });
  return committedInput("Your own emoji", ownReactions(scene).join(" "), commit, { placeholder: "Your own emoji" });
}
