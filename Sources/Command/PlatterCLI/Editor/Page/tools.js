// The tools: what a click and a drag on the picture mean with each.

import { accessoryDrag, labelDrag, menuDrag, newRectDrag, rectDrag, rowDrag } from "./drags.js";
import { contains } from "./geometry.js";
import { isSamePlace } from "./server.js";

/** @typedef {import("./geometry.js").Point} Point */
/** @typedef {import("./geometry.js").Rect} Rect */
/** @typedef {import("./drags.js").Drag} Drag */
/** @typedef {import("./workspace.js").Workspace} Workspace */
/** @typedef {"select" | "press" | "callout" | "hide" | "crop"} ToolName */

/**
 * Where the pointer went down.
 * @typedef {object} Spot
 * @property {Point} point
 * @property {import("./targets.js").Target | undefined} target
 * @property {import("./server.js").Parts} parts
 */

/**
 * @typedef {object} Tool
 * @property {string} label
 * @property {string} key
 * @property {string} hint
 * @property {import("./server.js").StageName} stage
 * @property {(workspace: Workspace, spot: Spot) => unknown} click
 * @property {(workspace: Workspace, spot: Spot) => Drag | null} drag Null pans the picture.
 */

/** @type {Record<ToolName, Tool>} */
export const TOOLS = {
  select: {
    label: "Select",
    key: "V",
    hint: "",
    stage: "picture",
    click: selectAt,
    drag: dragPart,
  },
  press: {
    label: "Press",
    key: "P",
    hint: "Click what is pressed, or drag a frame around it. A right click presses with the pointer.",
    stage: "screen",
    click(workspace, { point, parts }) {
      if (contains(parts.screen, point)) workspace.press({ point: point.map(Math.round) });
      else workspace.useTool("select");
    },
    drag: (workspace, { point, parts }) => newRectDrag(point, parts.screen, (frame) => workspace.press({ frame })),
  },
  callout: {
    label: "Callout",
    key: "C",
    hint: "Click each thing to number it, or drag a frame around a part of the screen.",
    stage: "picture",
    click({ scene, stage }, { target }) {
      const aim = target?.path ?? stage.found;
      if (target?.kind === "callout") scene.select(target.path, true);
      else if (aim) scene.edit({ action: "addCallout", target: aim });
    },
    drag(workspace, spot) {
      if (spot.target?.kind === "callout") return dragPart(workspace, spot);
      const add = (/** @type {Rect} */ target) => workspace.scene.edit({ action: "addCallout", target });
      return newRectDrag(spot.point, spot.parts.screen, add);
    },
  },
  hide: {
    label: "Hide",
    key: "H",
    hint: "Drag over whatever is private. Nothing of it stays in an exported picture.",
    stage: "screen",
    click: ({ scene }, { target }) => scene.select(target?.kind === "redaction" ? target.path : []),
    drag(workspace, spot) {
      if (spot.target?.kind === "redaction") return dragPart(workspace, spot);
      return newRectDrag(spot.point, spot.parts.screen, (rect) => hide(workspace.scene, rect));
    },
  },
  crop: {
    label: "Crop",
    key: "X",
    hint: "Drag the handles, or drag a new frame.",
    stage: "uncropped",
    click() {},
    drag({ scene }, { point, parts }) {
      const crop = scene.outline.crop?.map(Number);
      const commit = (/** @type {Rect} */ rect) => scene.set(["output", "crop"], rect);
      const isInside = crop && contains(crop, point);
      return isInside ? rectDrag(crop, "", point, parts.screen, commit) : newRectDrag(point, parts.screen, commit);
    },
  },
};

/**
 * Selects the part that was clicked. As on a device, a click on the screen beside the menu hides the menu. The user can
 * then edit a screen that is built from views, or press something else on a screenshot.
 * @param {Workspace} workspace
 * @param {Spot} spot
 */
function selectAt(workspace, { point, target, parts }) {
  const { scene } = workspace;
  if (target) scene.select(target.path);
  else if (!contains(parts.screen, point) || !scene.outline.screen) scene.select([]);
  else if (workspace.hasScreenshot) workspace.useTool("press");
  else scene.select(["screen"]);
}

/**
 * @param {Workspace} workspace
 * @param {Spot} spot
 * @returns {Drag | null}
 */
function dragPart({ scene, stage }, { point, target, parts }) {
  if (!target) return null;

  // While the whole menu is selected, dragging one of its rows moves the menu.
  const isMenuSelected = isSamePlace(scene.selection, ["menu"]);
  if (target.kind === "menu" || (target.kind === "row" && isMenuSelected)) return menuDrag(scene, parts, point);

  switch (target.kind) {
    case "row":
      return rowDrag(scene, stage.targets, target, point);
    case "accessory":
      return accessoryDrag(scene, parts, target, point);
    case "callout":
      return labelDrag(scene, parts, target, point);
    case "redaction":
      return rectDrag(target.frame, "", point, parts.screen, (rect) => scene.set(target.path, rect));
    default:
      return null;
  }
}

/**
 * @param {import("./scene.js").Scene} scene
 * @param {Rect} rect
 */
async function hide(scene, rect) {
  await scene.edit({ action: "append", path: ["redact"], value: rect });
  await scene.select(["redact", scene.outline.redactions.length - 1]);
}
