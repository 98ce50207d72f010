// Pictures that the user drops, pastes or chooses. Each is copied beside the scene at once.

import { button, field, h, part } from "./dom.js";
import { glyph } from "./glyphs.js";
import { call } from "./server.js";

/** @typedef {import("./scene.js").Scene} Scene */

/**
 * @typedef {object} KeptPicture
 * @property {string} name
 * @property {number[]} size In pixels.
 * @property {string} style The look that suits it as a screenshot.
 * @property {object} screen The view that shows it as a screenshot.
 * @property {string} scene The text of a new scene with it as the screen.
 */

const MEGABYTE = 1 << 20;

let uploadLimit = Infinity;

/** @param {number} bytes */
export function limitUploads(bytes) {
  uploadLimit = bytes;
}

/**
 * @param {File} picture
 * @param {string} file The scene to put it beside.
 * @returns {Promise<KeptPicture>}
 */
export async function upload(picture, file) {
  if (picture.size > uploadLimit) throw new Error(`${picture.name} is over the limit of ${uploadLimit / MEGABYTE} MB`);
  return call("upload", { file, name: picture.name }, picture);
}

/**
 * Opens the browser's dialog for choosing a picture.
 * @param {(picture: File) => unknown} take
 */
export function chooseFile(take) {
  part("chooser").onchange = (event) => {
    const picture = field(event).files?.[0];
    if (picture) take(picture);
    // The input is cleared, or choosing the same file again would not fire a change event.
    field(event).value = "";
  };
  part("chooser").click();
}

/**
 * @param {Scene} scene
 * @param {(kept: KeptPicture) => unknown} use
 */
export function choosePicture(scene, use) {
  chooseFile((picture) => upload(picture, scene.file).then(use, scene.tell));
}

/**
 * @param {Scene} scene
 * @param {KeptPicture} kept
 */
export function useAsScreenshot(scene, { screen, style }) {
  return scene.edit({ action: "useScreenshot", screen, style });
}

/**
 * @param {Scene} scene
 * @param {KeptPicture} kept
 */
export function useAsPreview(scene, { name, size }) {
  return scene.edit({ action: "usePreview", image: name, size });
}

/**
 * A picture that is dropped on a bare menu becomes its screen. On any other scene it may be meant as the screen or as
 * the preview, so the user is asked.
 * @param {Scene} scene
 * @param {File} picture
 */
export function dropOnScene(scene, picture) {
  if (scene.isBareMenu) upload(picture, scene.file).then((kept) => useAsScreenshot(scene, kept), scene.tell);
  else askForUse(scene, picture);
}

/**
 * @param {Scene} scene
 * @param {File} picture
 */
function askForUse(scene, picture) {
  const dialog = /** @type {HTMLDialogElement} */ (part("question"));

  /**
   * @param {import("./glyphs.js").GlyphName} sign
   * @param {string} title
   * @param {string} meaning
   * @param {typeof useAsPreview} use
   */
  const answer = (sign, title, meaning, use) => {
    const choose = () => {
      dialog.close();
      upload(picture, scene.file).then((kept) => use(scene, kept), scene.tell);
    };
    return button([glyph(sign), h("strong", {}, title), h("span", {}, meaning)], choose, { "aria-label": title });
  };

  dialog.replaceChildren(
    h("h2", {}, `Use ${picture.name} as`),
    h("div", { class: "answers" },
      answer("picture", "The Preview", "Shown above the menu, in place of what is pressed", useAsPreview),
      answer("screen", "The Screen", "The screenshot on which something is pressed", useAsScreenshot)),
    h("footer", {}, button("Cancel", () => dialog.close())));
  dialog.showModal();
}
