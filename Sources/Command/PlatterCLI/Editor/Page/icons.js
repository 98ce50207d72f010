// Pictures of icons, and the dialog in which one is chosen.

import { button, field, h, part, update } from "./dom.js";
import { glyph } from "./glyphs.js";
import { call } from "./server.js";

/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {{name: string, png: string}} Icon */
/** @typedef {{icons: Icon[], total: number}} Found The best icons, and how many match in all. */

/** The number of suggested icons, which fill one row of the dialog. */
const MOST_SUGGESTED = 6;

const darkPage = window.matchMedia("(prefers-color-scheme: dark)");

/** @type {Map<string, string>} The URL of each icon's picture. It is empty while loading, or for an unknown icon. */
const pictures = new Map();

/**
 * @param {Scene} scene
 * @param {{query: string} | {name: string}} wanted
 * @returns {Promise<Found>}
 */
function fetchIcons(scene, wanted) {
  const appearance = darkPage.matches ? "dark" : "light";
  return call("icons", { ...scene.request, ...wanted, appearance });
}

/** @param {Icon} icon */
function address(icon) {
  return `data:image/png;base64,${icon.png}`;
}

/**
 * A name that wraps after its dots.
 * @param {string} name
 */
function breakable(name) {
  const wordsWithDots = name.split(/(?<=\.)/);
  return h("span", {}, wordsWithDots.flatMap((word) => [word, h("wbr")]));
}

/**
 * The URL of an icon's picture. The first call starts to load it and gives "", and the page is updated once it loads.
 * @param {string} name
 * @param {Scene} scene
 */
export function iconPicture(name, scene) {
  const key = [scene.file, darkPage.matches, name].join("\n");
  if (!pictures.has(key)) {
    pictures.set(key, "");
    fetchIcons(scene, { name }).then(({ icons }) => {
      if (icons.length > 0) pictures.set(key, address(icons[0]));
      scene.changed();
    }, scene.tell);
  }
  return pictures.get(key);
}

/**
 * A button that shows an icon, and asks for another when it is pressed.
 * @param {Scene} scene
 * @param {string} label
 * @param {{path: import("./server.js").Path, value: string, isSet: boolean}} icon
 * @param {string} [words] What the icon is for, which is searched for first.
 */
export function iconButton(scene, label, { path, value, isSet }, words = "") {
  const choose = async () => {
    const chosen = await new IconDialog(scene, value).show(words);
    if (chosen !== undefined) scene.set(path, chosen || undefined);
  };

  const picture = value && iconPicture(value, scene);
  const content = picture ? h("img", { src: picture, alt: "" }) : glyph(isSet ? "picture" : "noIcon");
  return button(content, choose, {
    class: isSet ? "icon" : "icon unset",
    "aria-label": `${label}: ${value || "none"}`,
    title: value || "Choose an icon",
  });
}

class IconDialog {
  /**
   * @param {Scene} scene
   * @param {string} current
   */
  constructor(scene, current) {
    this.scene = scene;
    this.current = current;
    this.dialog = /** @type {HTMLDialogElement} */ (part("icons"));
    this.grid = h("div", { class: "icon-grid" });
    this.count = h("span", { role: "status" });
    /** @type {Promise<Found> | undefined} The answers to earlier searches may come later, and are ignored. */
    this.latestSearch = undefined;
    /** @type {string | undefined} */
    this.chosen = undefined;
  }

  /**
   * Gives the name of the chosen icon, an empty one for no icon, or undefined if nothing was chosen.
   * @param {string} words
   * @returns {Promise<string | undefined>}
   */
  show(words) {
    const input = h("input", {
      type: "search",
      "aria-label": "Search icons",
      placeholder: "Search by name or meaning, or type an emoji",
      oninput: (/** @type {Event} */ event) => this.search(field(event).value).catch(this.scene.tell),
      onkeydown: (/** @type {KeyboardEvent} */ event) => this.pressKey(event).catch(this.scene.tell),
    });
    const footer = h("footer", {},
      this.count,
      button("No Icon", () => this.choose("")),
      button("Cancel", () => this.choose(undefined)));

    this.dialog.replaceChildren(input, this.grid, footer);
    this.suggest(words).catch(this.scene.tell);
    this.dialog.showModal();
    return new Promise((resolve) => {
      this.dialog.onclose = () => resolve(this.chosen);
    });
  }

  /** @param {string | undefined} name */
  choose(name) {
    this.chosen = name;
    this.dialog.close();
  }

  /**
   * Before anything is typed, the icons that suit some words come ahead of the common ones.
   * @param {string} words
   */
  suggest(words) {
    const searches = [...new Set([words, ""])].map((query) => fetchIcons(this.scene, { query }));
    return this.present(Promise.all(searches).then((answers) => {
      // The last search is for the empty query, which finds the common icons. Without `words`, it is the only search.
      const best = answers.length > 1 ? answers[0].icons.slice(0, MOST_SUGGESTED) : [];
      const common = answers[answers.length - 1].icons.filter(({ name }) => !best.some((icon) => icon.name === name));
      return { icons: [...best, ...common], total: best.length + common.length };
    }));
  }

  /** @param {string} query */
  search(query) {
    return this.present(fetchIcons(this.scene, { query }));
  }

  /** @param {Promise<Found>} search */
  async present(search) {
    this.latestSearch = search;
    const { icons, total } = await search;
    if (search !== this.latestSearch) return;

    this.count.textContent = total > icons.length ? `${icons.length} of ${total}` : `${total} found`;
    update(this.grid, icons.map((icon) => this.tile(icon)));
  }

  /** @param {Icon} icon */
  tile(icon) {
    const attributes = {
      type: "button",
      "aria-label": icon.name,
      "aria-current": String(icon.name === this.current),
      onclick: () => this.choose(icon.name),
    };
    return h("button", attributes, h("img", { src: address(icon), alt: "" }), breakable(icon.name));
  }

  /**
   * Return takes the best match, or else what was typed, which may be an emoji or a path.
   * @param {KeyboardEvent} event
   */
  async pressKey(event) {
    const typed = field(event).value.trim();
    if (event.key !== "Enter" || !typed) return;
    event.preventDefault();

    const found = await this.latestSearch;
    this.choose(found?.icons[0]?.name ?? typed);
  }
}
