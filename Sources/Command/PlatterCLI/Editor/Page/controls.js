// The inspector's control for each kind of single value. The server says which kind a key takes.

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
 * A number is written as one, and anything else as a text.
 * @param {string} text
 */
function numberIfOne(text) {
  return Number.isFinite(Number(text)) ? Number(text) : text;
}

/**
 * A default that takes a sentence to tell is left to the row's tooltip.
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
    // A name of the user's own has no description, and so no default that it could be left to.
    scene.set(key.path, key.doc && isOn === isUsuallyOn ? undefined : isOn);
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
 * The key's options, after one that leaves the key out.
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
    else scene.set(key.path, key.takesNumber ? numberIfOne(text) : text);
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
      value: isHex ? key.value.toLowerCase() : "#808080",
      oninput: pick,
    }),
    typed(scene, key, label));
}

/** @type {Control} */
function words(scene, key, label) {
  const isInSeveral = key.wordings.length > 1;

  const inputs = key.wordings.map(({ locale, words: value, standIn }) => h("label", { class: "wording" },
    isInSeveral && h("small", {}, locale),
    h("input", {
      "aria-label": isInSeveral ? `${label} (${locale})` : label,
      dir: "auto",
      value,
      placeholder: standIn,
      // The picture shows the language that is being typed.
      onfocus: () => isInSeveral && scene.outline.locale !== locale && scene.showVariant("locale", locale),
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
      // The parts that are still empty start from those of the key's first value.
      const starters = /** @type {unknown[]} */ (key.forms.find((form) => form.label === key.form)?.value ?? []);
      const values = texts.map((part, other) => (part ? numberIfOne(part) : starters[other] ?? 0));
      scene.set(key.path, texts.some(Boolean) ? values : undefined);
    };
    return h("label", { class: "wording", title: name },
      h("small", {}, name[0]),
      committedInput(`${label} ${name}`, value, commit, { inputmode: "decimal" }));
  });
  return h("div", { class: "numbers" }, inputs);
}
