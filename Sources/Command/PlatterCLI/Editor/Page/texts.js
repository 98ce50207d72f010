// The right panel's list of all the scene's texts, in the language that is shown. Tab goes from each to the next.

import { button, classes, field, h, part } from "./dom.js";
import { isPseudoLanguage, languageName } from "./languages.js";
import { isSamePlace } from "./server.js";

/** @typedef {import("./server.js").SceneText} SceneText */

export class TextList {
  /** @param {import("./workspace.js").Workspace} workspace */
  constructor(workspace) {
    this.workspace = workspace;
    this.scene = workspace.scene;
    /** @type {SceneText[]} The texts as they were last listed. */
    this.listed = [];
  }

  /** Shows the list, ready for typing the first text that has no translation. */
  async open() {
    const { scene, workspace } = this;
    workspace.side.show("Texts");
    await scene.queue;

    const input = part("panel").querySelector(".missing input") ?? part("panel").querySelector("input");
    if (input instanceof HTMLInputElement) input.focus();
  }

  /** A button that says how many texts lack the language that is shown. Null if none does. */
  reminder() {
    const { texts, locale } = this.scene.outline;
    const count = texts.filter(({ isMissing }) => isMissing).length;
    if (count === 0 || isPseudoLanguage(locale)) return null;
    return button([h("span", { class: "spot warning" }), `${count} not translated`], () => this.open());
  }

  /** @returns {import("./dom.js").Child[]} */
  render() {
    const { isReadable, outline } = this.scene;
    if (!isReadable) return [h("p", { class: "aside" }, "Mend the YAML to edit here again.")];

    this.listed = this.texts();
    const rows = this.listed.map((text, index, texts) => {
      const startsPart = text.part !== texts[index - 1]?.part;
      return h("div", {}, startsPart && h("h3", {}, text.part), this.row(text, index));
    });
    const heading = h("header", {},
      h("h2", {}, languageName(outline.locale)),
      h("small", {}, "Tab goes to the next"));
    return [h("div", { class: "form texts", "data-key": "texts" }, heading, rows)];
  }

  /** Clearing an optional text removes it from the scene. Its field stays while the user is typing in the list. */
  texts() {
    const { texts } = this.scene.outline;
    const isInUse = document.activeElement?.matches(".texts input");
    if (!isInUse || texts.length >= this.listed.length) return texts;

    return this.listed.map((old) => texts.find(({ path }) => isSamePlace(path, old.path)) ?? { ...old, words: "" });
  }

  /**
   * @param {SceneText} text
   * @param {number} index
   */
  row(text, index) {
    const { scene } = this;
    const { path, words, original, isMissing } = text;

    // The menu blurs the screen, so the screen shows alone while one of its texts is typed.
    const onfocus = () => scene.select(path[0] === "screen" ? ["screen"] : []);

    return h("label", { class: classes("row", isMissing && "missing") },
      original !== null && h("span", { class: "name", title: original }, original),
      h("input", {
        "aria-label": original ?? `Text ${index + 1}`,
        dir: "auto",
        value: words,
        placeholder: isMissing && "Not translated",
        onfocus,
        oninput: (/** @type {Event} */ event) => scene.rename(path, field(event).value),
      }));
  }
}
