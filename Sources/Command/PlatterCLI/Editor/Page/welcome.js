// What shows while no scene is open: a place to drop a screenshot, the folder's scenes, and the templates.

import { h } from "./dom.js";
import { glyph } from "./glyphs.js";
import { call, draw } from "./server.js";

/** @typedef {import("./server.js").Start} Start */

/** The size of a tile's picture on a display with two pixels a point. */
const THUMBNAIL = { room: [300, 340], scale: 2 };
/** Further scenes are listed without a picture, so that a large folder does not keep the server busy. */
const MOST_THUMBNAILS = 40;

/** @type {Map<string, string>} The address of each picture, by a scene's file or a template's name. */
const thumbnails = new Map();

/**
 * @param {Start} start
 * @param {() => unknown} chooseScreenshot
 * @param {(file: string) => unknown} openFile
 * @param {(name: string, text: string) => unknown} openTemplate
 */
export function welcome(start, chooseScreenshot, openFile, openTemplate) {
  const dropTarget = h("button", { type: "button", class: "drop", onclick: chooseScreenshot },
    glyph("picture"),
    h("strong", {}, "Drop a screenshot here"),
    h("span", {}, "or paste one, or click to choose a file"));
  const scenes = start.scenes.map((file) => tile(file, file, "", () => openFile(file)));
  const templates = start.templates.map(({ name, title, summary, text }) =>
    tile(name, title, summary, () => openTemplate(name, text)));

  return [
    dropTarget,
    scenes.length > 0 && section(`Scenes in ${start.folder}`, scenes),
    section("Or start from a drawn screen", templates),
  ];
}

/**
 * @param {string} heading
 * @param {HTMLElement[]} tiles
 */
function section(heading, tiles) {
  return h("section", {}, h("h2", {}, heading), h("div", { class: "tiles" }, tiles));
}

/**
 * @param {string} name
 * @param {string} title
 * @param {string} summary
 * @param {() => unknown} action
 */
function tile(name, title, summary, action) {
  const picture = thumbnails.has(name) && h("img", { src: thumbnails.get(name), alt: "" });
  return h("button", { type: "button", class: "tile", "aria-label": title, onclick: action },
    h("div", {}, picture),
    h("strong", {}, title),
    h("span", {}, summary));
}

/**
 * Draws the tiles' pictures, one at a time.
 * @param {Start} start
 * @param {() => boolean} isShown Whether the tiles are still on the page.
 * @param {() => void} changed
 */
export async function drawThumbnails(start, isShown, changed) {
  for (const file of start.scenes.slice(0, MOST_THUMBNAILS)) {
    if (!isShown()) return;
    // A scene that cannot be read or drawn is still listed, and says why when it is opened.
    const saved = await call("open", { file }).catch(() => null);
    if (saved) await drawThumbnail(file, file, saved.text);
    changed();
  }

  for (const { name, text } of start.templates) {
    if (!isShown()) return;
    if (!thumbnails.has(name)) await drawThumbnail(name, "new.yaml", text);
    changed();
  }
}

/**
 * @param {string} name
 * @param {string} file
 * @param {string} text
 */
async function drawThumbnail(name, file, text) {
  const drawn = await draw({ file, text, ...THUMBNAIL }).catch(() => null);
  if (drawn?.picture) thumbnails.set(name, URL.createObjectURL(drawn.picture.png));
}
