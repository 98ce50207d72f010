// The Export menu, which saves the scene as a picture, or copies it as a picture or as code.

import { button, dropDown, h } from "./dom.js";
import { call } from "./server.js";

/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {import("./server.js").Variant} Variant */

const FILE_FORMATS = { png: "PNG", jpg: "JPEG", svg: "SVG", pdf: "PDF", gif: "GIF" };
const FRAMEWORKS = { swiftui: "SwiftUI", uikit: "UIKit", appkit: "AppKit" };
/** Chromium drops some of the downloads if more than ten start in a second. */
const MILLISECONDS_BETWEEN_DOWNLOADS = 150;

/** @param {import("./workspace.js").Workspace} workspace */
export function exportMenu({ scene, drawing, gallery }) {
  const item = (/** @type {string} */ text, /** @type {() => Promise<string>} */ work) =>
    button(text, () => {
      scene.tell("Exporting…");
      work().then(scene.tell, scene.tell);
    });

  const showsVariants = gallery?.kind === "variants";
  const variants = showsVariants ? gallery.views : drawing.picture?.variants ?? [];
  const saveOne = (/** @type {string[]} */ [format, name]) => item(`Save ${name}`, () => download(scene, format));
  const saveAll = (/** @type {string[]} */ [format, name]) =>
    item(`Save ${variants.length} Variants as ${name}`, () => downloadAll(scene, format, variants));

  // Each format saves what is in sight. While that is one variant of several, all of them are offered as PNG too.
  const files = Object.entries(FILE_FORMATS).map(showsVariants ? saveAll : saveOne);
  if (!showsVariants && variants.length > 1) files.push(saveAll(["png", FILE_FORMATS.png]));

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
async function exported(scene, format, type, view = scene.view) {
  await scene.queue;
  const { bytes } = await call("export", { ...scene.request, view, format });
  return new Blob([bytes], { type });
}

/**
 * @param {Scene} scene
 * @param {string} format
 * @returns {Promise<string>} What to tell the user.
 */
async function download(scene, format, view = scene.view) {
  const stem = scene.file.replace(/^.*\//, "").replace(/\.[^.]*$/, "");
  const name = `${[stem, ...Object.values(view)].join("-")}.${format}`;

  const href = URL.createObjectURL(await exported(scene, format, "application/octet-stream", view));
  h("a", { href, download: name }).click();
  return `Exported ${name}`;
}

/**
 * @param {Scene} scene
 * @param {string} format
 * @param {Variant[]} variants
 * @returns {Promise<string>} What to tell the user.
 */
async function downloadAll(scene, format, variants) {
  for (const variant of variants) {
    scene.tell(await download(scene, format, variant));
    await new Promise((resume) => window.setTimeout(resume, MILLISECONDS_BETWEEN_DOWNLOADS));
  }
  return `Exported ${variants.length} files`;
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
