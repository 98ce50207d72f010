// What is drawn over the picture: outlines, handles, and the buttons beside the selection.

import { classes, h } from "./dom.js";
import { aimDrag, menuDrag, rectDrag } from "./drags.js";
import { center, grown } from "./geometry.js";
import { glyph } from "./glyphs.js";
import { offerButton } from "./items.js";
import { isSamePlace } from "./server.js";
import { targetOf } from "./targets.js";

/** @typedef {import("./geometry.js").Rect} Rect */
/** @typedef {import("./server.js").Parts} Parts */
/** @typedef {import("./workspace.js").Workspace} Workspace */

/** The corners come last, and so lie over the edges. */
const HANDLES = ["n", "e", "s", "w", "nw", "ne", "se", "sw"];
/** In points: how far outside a screen's text its outline runs. */
const TEXT_MARGIN = 3;

/**
 * @param {Workspace} workspace
 * @returns {import("./dom.js").Child[]}
 */
export function overlay(workspace) {
  const { stage, view, toolName } = workspace;
  const { picture } = workspace.drawing;
  if (!picture || picture.stage !== workspace.stageName) return [];

  const { parts } = picture;
  const { outline, line, ghost } = stage.marks;
  if (toolName === "crop") return [cropFrame(workspace, parts)];
  if (outline || line || ghost) return [outline && box("selected", outline, view), line && box("gap", line, view)];

  return [
    hoverBox(workspace),
    toolName !== "press" && selectionBox(workspace, parts),
    toolName === "press" && regionFrame(workspace, parts),
    toolName === "select" && menuGrip(workspace, parts),
    stage.pointer && box("mark", [...stage.pointer, 0, 0], view),
  ];
}

/**
 * @param {string} kind
 * @param {Rect} frame
 * @param {import("./view.js").View} view
 * @param {...(import("./dom.js").Child | import("./dom.js").Child[])} children
 */
function box(kind, frame, view, ...children) {
  return h("div", { class: kind, "data-key": kind, css: view.placement(frame) }, ...children);
}

/**
 * Outlines the thing that a click would select or press.
 * @param {Workspace} workspace
 */
function hoverBox({ stage, view, toolName, retyping }) {
  const { hovered, found } = stage;
  if (retyping.path) return null;
  if (toolName === "press") return found && box("found", found, view);
  if (toolName === "hide" && hovered?.kind !== "redaction") return null;
  if (hovered) return box("hovered", frameOf(hovered), view);
  return toolName === "callout" && found && box("found", found, view);
}

/** @param {import("./targets.js").Target} target */
function frameOf({ kind, frame }) {
  return kind === "text" ? grown(frame, TEXT_MARGIN) : frame;
}

// The selection

/**
 * @param {Workspace} workspace
 * @param {Parts} parts
 */
function selectionBox(workspace, parts) {
  const { scene, stage, view } = workspace;
  const target = targetOf(stage.targets, scene.selection);
  if (!target) return null;

  switch (target.kind) {
    case "redaction":
      return box("selected", target.frame, view,
        handles(workspace, target.frame, parts, (rect) => scene.set(target.path, rect)));
    case "callout":
      return h("div", {}, box("selected", target.frame, view), calloutDot(workspace, parts, target.path));
    case "row":
      if (!workspace.retyping.path) return box("selected", target.frame, view);
      return box("retyped", target.frame, view, h("div", { class: "chips" }, offerButton(scene)));
    default:
      return box("selected", target.kind === "menu" ? parts.menus[0] : frameOf(target), view);
  }
}

/**
 * @param {Workspace} workspace
 * @param {Parts} parts
 * @param {import("./server.js").Path} path
 */
function calloutDot({ scene, stage, view }, parts, path) {
  const { target } = parts.callouts[Number(path[1])];
  const onpointerdown = () => {
    stage.grabbed = () => aimDrag(scene, stage.targets, path);
  };
  const css = view.placement([...center(target), 0, 0]);
  return h("div", { class: "dot", title: "Drag to point at something else", css, onpointerdown });
}

/**
 * The tab by which the whole menu is selected and dragged.
 * @param {Workspace} workspace
 * @param {Parts} parts
 */
function menuGrip({ scene, stage, view }, parts) {
  const [menu] = parts.menus;
  if (!menu) return null;

  const onpointerdown = () => {
    scene.select(["menu"]);
    stage.grabbed = (start) => menuDrag(scene, parts, start);
  };
  const isSelected = isSamePlace(scene.selection, ["menu"]);
  return box("grip-holder", menu, view,
    h("div", { class: classes("grip", isSelected && "active"), title: "Drag to move the menu", onpointerdown },
      glyph("grip")));
}

// Rects with handles

/**
 * @param {Workspace} workspace
 * @param {Rect} rect
 * @param {Parts} parts
 * @param {(rect: Rect) => unknown} commit
 */
function handles({ stage }, rect, { screen }, commit) {
  return HANDLES.map((edges) => {
    const onpointerdown = () => {
      stage.grabbed = (start) => rectDrag(rect, edges, start, screen, commit);
    };
    return h("div", { class: `handle ${edges}`, onpointerdown });
  });
}

/**
 * @param {Workspace} workspace
 * @param {Parts} parts
 */
function cropFrame(workspace, parts) {
  const { scene, stage, view } = workspace;
  const crop = stage.marks.outline ?? scene.outline.crop?.map(Number) ?? parts.screen;
  const size = h("span", { class: "size" }, `${Math.round(crop[2])} × ${Math.round(crop[3])}`);
  return box("crop", crop, view, size, handles(workspace, crop, parts, (rect) => scene.set(["output", "crop"], rect)));
}

/**
 * If the user drew a frame around the thing that is pressed, this shows the frame with handles for correcting it.
 * @param {Workspace} workspace
 * @param {Parts} parts
 */
function regionFrame(workspace, parts) {
  const { scene, view } = workspace;
  const frame = scene.outline.source?.region?.map(Number);
  if (!frame) return null;
  return box("selected", frame, view, handles(workspace, frame, parts, (rect) => scene.set(["source", "frame"], rect)));
}
