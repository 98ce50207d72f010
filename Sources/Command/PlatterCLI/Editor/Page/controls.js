// The inspector's control for each kind of single value. Each function gets `key`, the server's description of one key
// of the scene. `key.control` names the function to use, and `key.usual` is the key's default value.

import { button, classes, field, h, select } from "./dom.js";
import { iconButton } from "./icons.js";
import { languageOptions } from "./languages.js";
import { choosePicture } from "./pictures.js";

/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {import("./server.js").Field} Field */

/**
 * `label` is what a screen reader calls the control.
 * @typedef {(scene: Scene, key: Field, label: string) => HTMLElement} Control
 */

/** @type {Record<string, Control>} */
export const CONTROLS = { flag, number, choice, typed, words, color, icon, picture, language, numbers };

const HEX_COLOR = /^#[0-9a-f]{6}$/i;
/** What the colour well shows when the value is not hex digits. */
const NEUTRAL_GRAY = "#808080";
/** In characters. */
const LONGEST_PLACEHOLDER = 16;

/**
 * A field that reports its text when the user leaves it or presses Return.
 * @param {string} label
 * @param {string} value
 * @param {(text: string) => unknown} commit
 * @param {Record<string, any>} [attributes]
 */
export function committedInput(label, value, commit, attributes = {}) {
  const onchange = (/** @type {Event} */ event) => commit(field(event).value.trim());
  return h("input", { "aria-label": label, value, onchange, spellcheck: "false", ...attributes });
}

/**
 * Converts a text that is a number. Any other text is returned unchanged.
 * @param {string} text
 */
function numberOrText(text) {
  return Number.isFinite(Number(text)) ? Number(text) : text;
}

/**
 * The key's default, to show in an empty field. A long default would not fit, but the row's tooltip still gives it.
 * @param {Field} key
 */
function placeholder({ usual }) {
  return usual.length > LONGEST_PLACEHOLDER ? "Auto" : usual;
}

/** @type {Control} */
function flag(scene, key, label) {
  const isUsuallyOn = key.usual === "true";
  const onchange = (/** @type {Event} */ event) => {
    const isOn = field(event).checked;
    // A flag that is back at its default is removed from the file. A key that the user named, such as a condition, has
    // no description and no default, so it is always written.
    const isDefault = key.doc && isOn === isUsuallyOn;
    scene.set(key.path, isDefault ? undefined : isOn);
  };
  return h("input", { type: "checkbox", "aria-label": label, checked: key.isOn, onchange });
}

/** @type {Control} */
function number(scene, key, label) {
  const [min, max] = key.range;
  const commit = (/** @type {string} */ text) => scene.set(key.path, text ? Number(text) : undefined);
  // A file may give a unit, as in `2x`.
  const value = key.value && String(parseFloat(key.value));
  const limits = { min, max, step: key.isWhole ? 1 : "any" };
  return committedInput(label, value, commit, { type: "number", ...limits, placeholder: placeholder(key) || "Auto" });
}

/** @type {Control} */
export function choice(scene, key, label) {
  const flags = new Map([["true", true], ["false", false]]);
  return picker(key, label, (name) => scene.set(key.path, flags.get(name) ?? (name || undefined)));
}

/**
 * A picker of the key's options. Its first entry stands for the default, and removes the key from the file.
 * @param {Field} key
 * @param {string} label
 * @param {(name: string) => unknown} choose
 */
export function picker({ options, usual, value, isSet }, label, choose) {
  const usualOption = options.find((option) => option.value === usual);
  const unset = { value: "", label: usualOption ? `Auto (${usualOption.label})` : "Auto" };
  if (usual === "auto" || usual === "off") unset.label = usualOption?.label ?? unset.label;

  const others = options.filter((option) => option.label !== unset.label || option.value === value);
  return select(label, value, [unset, ...others], choose, { class: classes(!isSet && "unset") });
}

/** @type {Control} */
function language(scene, key, label) {
  return choice(scene, { ...key, options: languageOptions() }, label);
}

/** @type {Control} */
function typed(scene, key, label) {
  const commit = (/** @type {string} */ text) => {
    if (!text) scene.set(key.path, undefined);
    else scene.set(key.path, key.takesNumber ? numberOrText(text) : text);
  };
  const list = `names ${key.path.join(" ")}`.replace(/\s/g, "-");
  return h("div", { class: "joined" },
    committedInput(label, key.value, commit, { list, placeholder: placeholder(key) }),
    h("datalist", { id: list }, key.options.map(({ value }) => h("option", { value }))));
}

/** @type {Control} */
function color(scene, key, label) {
  const pick = (/** @type {Event} */ event) =>
    scene.adjust(`colour ${key.path}`, { action: "set", path: key.path, value: field(event).value });
  const isHex = HEX_COLOR.test(key.value);

  return h("div", { class: "joined" },
    h("input", {
      type: "color",
      class: classes(!isHex && "unset"),
      "aria-label": `Pick: ${label}`,
      value: isHex ? key.value.toLowerCase() : NEUTRAL_GRAY,
      oninput: pick,
    }),
    typed(scene, key, label));
}

/** @type {Control} */
function words(scene, key, label) {
  const hasSeveralLanguages = key.wordings.length > 1;

  // `standIn` is what the picture shows while the text has no translation for this language.
  const inputs = key.wordings.map(({ locale, words: value, standIn }) => h("label", { class: "wording" },
    hasSeveralLanguages && h("small", {}, locale),
    h("input", {
      "aria-label": hasSeveralLanguages ? `${label} (${locale})` : label,
      dir: "auto",
      value,
      placeholder: standIn,
      // The picture switches to the language that is being typed.
      onfocus: () => hasSeveralLanguages && scene.outline.locale !== locale && scene.showVariant("locale", locale),
      oninput: (/** @type {Event} */ event) => scene.rename(key.path, field(event).value, locale),
    })));
  return h("div", { class: "words" }, inputs);
}

/** @type {Control} */
function icon(scene, key, label) {
  const element = iconButton(scene, label, key);
  element.append(h("span", {}, key.value || "None"));
  return element;
}

/** @type {Control} */
function picture(scene, key, label) {
  const choose = () => choosePicture(scene, ({ name }) => scene.set(key.path, name));
  return button(h("span", {}, key.value || "Choose…"), choose, { class: "file", "aria-label": label });
}

/** @type {Control} */
function numbers(scene, key, label) {
  const inputs = key.parts.map(({ name, value }, index) => {
    const commit = (/** @type {string} */ text) => {
      const texts = key.parts.map((part, other) => (other === index ? text : part.value));
      // A part that is still empty gets its number from the value that the server suggests for a new key.
      const starters = /** @type {unknown[]} */ (key.forms.find((form) => form.label === key.form)?.value ?? []);
      const values = texts.map((part, other) => (part ? numberOrText(part) : starters[other] ?? 0));
      scene.set(key.path, texts.some(Boolean) ? values : undefined);
    };
    return h("label", { class: "wording", title: name },
      h("small", {}, name[0]),
      committedInput(`${label} ${name}`, value, commit, { inputmode: "decimal" }));
  });
  return h("div", { class: "numbers" }, inputs);
}
