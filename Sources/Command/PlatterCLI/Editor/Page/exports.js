// The Export menu, which saves the scene as a picture, or copies it as a picture or as code.

import { button, dropDown, h } from "./dom.js";
import { call } from "./server.js";

/** @typedef {import("./scene.js").Scene} Scene */

const FILE_FORMATS = { png: "PNG", jpg: "JPEG", svg: "SVG", pdf: "PDF", gif: "GIF" };
const FRAMEWORKS = { swiftui: "SwiftUI", uikit: "UIKit", appkit: "AppKit" };

/** @param {Scene} scene */
export function exportMenu(scene) {
  const item = (/** @type {string} */ text, /** @type {() => Promise<string>} */ work) =>
    button(text, () => {
      scene.tell("Exporting…");
      work().then(scene.tell, scene.tell);
    });

  const files = Object.entries(FILE_FORMATS).map(([format, name]) =>
    item(`Save ${name}`, () => download(scene, format)));
  const picture = item("Copy Picture", () => copy(scene, "png", "image/png"));
  const code = Object.entries(FRAMEWORKS).map(([format, name]) =>
    item(`Copy as ${name}`, () => copy(scene, format, "text/plain")));

  return dropDown(["Export"], [...files, h("hr"), picture, ...code], { class: "primary" });
}

/**
 * The scene in a format. This first waits for any edits that the server has not answered yet.
 * @param {Scene} scene
 * @param {string} format
 * @param {string} type The media type to give it.
 */
async function exported(scene, format, type) {
  await scene.queue;
  const { bytes } = await call("export", { ...scene.request, format });
  return new Blob([bytes], { type });
}

/**
 * @param {Scene} scene
 * @param {string} format
 * @returns {Promise<string>} What to tell the user.
 */
async function download(scene, format) {
  const stem = scene.file.replace(/^.*\//, "").replace(/\.[^.]*$/, "");
  const name = `${[stem, ...Object.values(scene.view)].join("-")}.${format}`;

  const href = URL.createObjectURL(await exported(scene, format, "application/octet-stream"));
  h("a", { href, download: name }).click();
  return `Exported ${name}`;
}

/**
 * @param {Scene} scene
 * @param {string} format
 * @param {string} type
 * @returns {Promise<string>} What to tell the user.
 */
async function copy(scene, format, type) {
  // Safari allows a copy only during the click, so the clipboard is given the promise of the file.
  await navigator.clipboard.write([new ClipboardItem({ [type]: exported(scene, format, type) })]);
  return "Copied";
}
