// The page's shortcuts. Those without a modifier work only while no text is being typed.

import { isTyping } from "./dom.js";
import { targetOf } from "./targets.js";
import { ZOOM_STEP } from "./toolbar.js";
import { TOOLS } from "./tools.js";

/** @typedef {import("./workspace.js").Workspace} Workspace */

/** @type {Record<string, number | "fit" | "menu" | undefined>} The zoom for each key that is pressed with Shift. */
const ZOOMS = { Digit1: "fit", Digit2: "menu", Digit0: 1 };

/**
 * @param {Workspace} workspace
 * @param {KeyboardEvent} event
 */
export function pressKey(workspace, event) {
  if (event.defaultPrevented || event.altKey || document.querySelector("dialog[open]")) return;

  const action = event.ctrlKey || event.metaKey ? command(workspace, event) : plainKey(workspace, event);
  if (!action) return;
  event.preventDefault();
  action();
}

/**
 * @param {Workspace} workspace
 * @param {KeyboardEvent} event
 */
export function releaseKey(workspace, { key }) {
  if (key !== " ") return;
  workspace.stage.isPanning = false;
  workspace.renderStage();
}

/**
 * The action for a key that is pressed with Control or Command, if it has one.
 * @param {Workspace} workspace
 * @param {KeyboardEvent} event
 * @returns {(() => unknown) | null}
 */
function command(workspace, { key, shiftKey, target }) {
  const { scene, view } = workspace;

  switch (key.toLowerCase()) {
    case "s":
      return () => {
        // Some fields commit their text only when they lose the focus, and that must happen before the save.
        if (target instanceof HTMLInputElement && target.onchange) target.blur();
        scene.save();
      };
    case "z":
      return () => (shiftKey ? scene.redo() : scene.undo());
    case "y":
      return () => scene.redo();
    case "=":
    case "+":
      return () => workspace.zoom(view.zoom * ZOOM_STEP);
    case "-":
      return () => workspace.zoom(view.zoom / ZOOM_STEP);
    case "0":
      return () => workspace.zoom("fit");
    default:
      return null;
  }
}

/**
 * The action for a key that is pressed without Control or Command, if it has one.
 * @param {Workspace} workspace
 * @param {KeyboardEvent} event
 * @returns {(() => unknown) | null}
 */
function plainKey(workspace, event) {
  const { scene, stage } = workspace;
  if (event.key === "Escape") return () => stepBack(workspace);
  if (isTyping(event)) return null;

  const zoom = event.shiftKey && ZOOMS[event.code];
  if (zoom) return () => workspace.zoom(zoom);

  const [tool] = Object.entries(TOOLS).find(([, { key }]) => key === event.key.toUpperCase()) ?? [];
  if (tool) return () => workspace.useTool(/** @type {import("./tools.js").ToolName} */ (tool));

  const isRemovable = scene.selection.length > 1 || (scene.selection.length === 1 && scene.selection[0] !== "menu");
  const isOnLayer = event.target instanceof Element && event.target.closest("#stage, #layers") !== null;
  if (["Backspace", "Delete"].includes(event.key) && isRemovable && isOnLayer) return () => scene.removeSelection();

  return event.target === stage.element || event.target === document.body ? stageKey(workspace, event) : null;
}

/**
 * The action for a key that works only while the picture has the focus, or nothing has.
 * @param {Workspace} workspace
 * @param {KeyboardEvent} event
 * @returns {(() => unknown) | null}
 */
function stageKey(workspace, { key }) {
  const { scene, stage, items, retyping } = workspace;
  const entry = scene.selectedEntry;
  const target = targetOf(stage.targets, scene.selection);

  if (key === " ") {
    return () => {
      stage.isPanning = true;
      workspace.renderStage();
    };
  }
  if (key === "Enter" && workspace.toolName !== "select") return () => workspace.useTool("select");
  if (key === "Enter" && target) return () => retyping.begin(target);
  if (key === "ArrowUp" && entry) return () => items.selectNeighbor(entry, -1, false);
  if (key === "ArrowDown" && entry) return () => items.selectNeighbor(entry, 1, false);
  return null;
}

/**
 * Escape moves the focus to the picture. It also cancels a drag, or else goes back to the Select tool, or else clears
 * the selection.
 * @param {Workspace} workspace
 */
function stepBack(workspace) {
  const { scene, stage } = workspace;
  const wasInField = document.activeElement?.matches("input, textarea");
  stage.element.focus();

  if (stage.gesture) stage.cancel();
  else if (workspace.chosenTool !== "select" || workspace.gallery) workspace.useTool("select");
  else if (!wasInField) scene.select([]);
}
