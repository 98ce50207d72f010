// The page's entry point. It opens and closes scenes, shows messages, and handles events for the whole window.

import { button, closeMenus, h, part, update } from "./dom.js";
import { pressKey, releaseKey } from "./keyboard.js";
import { chooseFile, dropOnScene, limitUploads, upload } from "./pictures.js";
import { Scene } from "./scene.js";
import { call } from "./server.js";
import { drawThumbnails, welcome } from "./welcome.js";
import { Workspace } from "./workspace.js";

/** Often enough that a change from another program seems to show at once. */
const DISK_CHECK_MILLISECONDS = 250;
const MESSAGE_MILLISECONDS = 4000;
const ERROR_MILLISECONDS = 12000;
/** In characters, for a scene that is named after its screenshot. */
const LONGEST_STEM = 60;

/** @type {import("./server.js").Start} */
let start;
/** @type {Workspace | null} */
let workspace = null;
let message = "";
let messageTimer = 0;

/** @param {unknown} text A message, or an error. */
function tell(text) {
  const isError = text instanceof Error;
  message = text instanceof Error ? text.message : String(text);

  window.clearTimeout(messageTimer);
  const duration = isError ? ERROR_MILLISECONDS : MESSAGE_MILLISECONDS;
  if (message) messageTimer = window.setTimeout(() => tell(""), duration);
  render();
}

// Opening scenes

/** @param {string} file */
function withoutExtension(file) {
  return file.replace(/\.[^.]*$/, "");
}

/** @param {string} stem */
function unusedName(stem) {
  let name = `${stem}.yaml`;
  for (let number = 2; start.scenes.includes(name); number += 1) name = `${stem}-${number}.yaml`;
  return name;
}

/**
 * @param {string} file
 * @param {string} text
 * @param {string | null} version
 * @param {string} [generatedBase]
 */
function show(file, text, version, generatedBase) {
  const scene = new Scene(file, text, version, render, tell);
  workspace = new Workspace(scene, () => showFolder().catch(tell), generatedBase);
  update(part("welcome"), []);
  render();
  workspace.view.measure();
}

/** @param {string} file */
async function openFile(file) {
  const { text, version, extendingScene } = await call("open", { file });
  if (extendingScene) show(unusedName(`${withoutExtension(file)}-edited`), extendingScene, null, file);
  else show(file, text ?? start.smallestScene, version);
}

async function showFolder() {
  if (workspace?.scene.hasUnsavedWork && !window.confirm("Leave this scene without saving your changes?")) return;

  workspace?.close();
  workspace = null;
  start = await call("start");
  render();
  await drawThumbnails(start, () => workspace === null, render);
}

/** @param {File} picture */
async function startFromScreenshot(picture) {
  const words = withoutExtension(picture.name).match(/[\p{L}\p{N}]+/gu) ?? ["comp"];
  const file = unusedName(words.join("-").slice(0, LONGEST_STEM));

  const kept = await upload(picture, file);
  // A scene that was opened during the upload stays open.
  if (!workspace) show(file, kept.scene, null);
}

/** @param {File} picture */
function takePicture(picture) {
  if (workspace) dropOnScene(workspace.scene, picture);
  else startFromScreenshot(picture).catch(tell);
}

// Showing

function render() {
  update(part("notice"), [notice()]);
  part("welcome").hidden = workspace !== null;
  part("workspace").hidden = workspace === null;

  if (workspace) workspace.render();
  else renderWelcome();
}

function renderWelcome() {
  document.title = "Platter";
  update(part("toolbar"), [h("div", { class: "start" }, h("h1", { class: "brand" }, "Platter"))]);
  if (!start) return;

  const openScene = (/** @type {string} */ file) => openFile(file).catch(tell);
  const openTemplate = (/** @type {string} */ name, /** @type {string} */ text) => show(unusedName(name), text, null);
  update(part("welcome"), welcome(start, () => chooseFile(takePicture), openScene, openTemplate));
}

function notice() {
  const scene = workspace?.scene;
  if (!scene?.conflict) return message && h("p", {}, message);

  if (scene.conflict.text === null) {
    return h("p", { class: "conflict" }, `${scene.file} was deleted.`, button("Save It Again", () => scene.keepMine()));
  }
  return h("p", { class: "conflict" },
    `${scene.file} changed on disk, and you have unsaved edits.`,
    button("Keep Mine", () => scene.keepMine()),
    button("Use the File", () => scene.useFile()));
}

// Events

/**
 * @param {Event} event
 * @param {FileList | null | undefined} files
 */
function takeFiles(event, files) {
  if (!files?.length) return;
  event.preventDefault();
  takePicture(files[0]);
}

async function watchDisk() {
  await workspace?.scene.checkDisk(workspace.drawing.isBusy).catch(tell);
  window.setTimeout(watchDisk, DISK_CHECK_MILLISECONDS);
}

async function begin() {
  start = await call("start");
  limitUploads(start.uploadLimit);
  watchDisk();
  if (start.file) await openFile(start.file);
  else await showFolder();
}

document.addEventListener("dragover", (event) => {
  event.preventDefault();
  document.body.classList.toggle("dropping", event.dataTransfer?.types.includes("Files") ?? false);
});
for (const type of ["dragleave", "drop"]) {
  document.addEventListener(type, () => document.body.classList.remove("dropping"));
}
document.addEventListener("drop", (event) => takeFiles(event, event.dataTransfer?.files));
document.addEventListener("paste", (event) => takeFiles(event, event.clipboardData?.files));

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") closeMenus();
  if (workspace) pressKey(workspace, event);
});
document.addEventListener("keyup", (event) => workspace && releaseKey(workspace, event));
document.addEventListener("pointerdown", (event) => closeMenus(event.target));

window.addEventListener("beforeunload", (event) => {
  if (workspace?.scene.hasUnsavedWork) event.preventDefault();
});
new ResizeObserver(() => {
  workspace?.view.measure();
  render();
}).observe(part("stage"));
window.matchMedia("(prefers-color-scheme: dark)").addEventListener("change", render);

begin().catch(tell);
