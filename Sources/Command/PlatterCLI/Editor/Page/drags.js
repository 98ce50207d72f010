// What each kind of drag on the picture does. All coordinates are in points on the scene's screen.

import { between, center, distance, grown, keptInside, moved } from "./geometry.js";
import { isSamePlace, isWithin } from "./server.js";
import { targetAt } from "./targets.js";

/** @typedef {import("./geometry.js").Point} Point */
/** @typedef {import("./geometry.js").Rect} Rect */
/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {import("./server.js").Parts} Parts */
/** @typedef {import("./targets.js").Target} Target */

/**
 * What shows on the picture during a drag.
 * @typedef {object} Marks
 * @property {Rect} [outline]
 * @property {Rect} [ghost] Where to show the ghost: a copy of the dragged thing, which follows the pointer.
 * @property {Rect} [line] Where a row would go.
 */

/**
 * @typedef {object} Drag
 * @property {(point: Point) => Marks} move
 * @property {(point: Point) => unknown} [end]
 * @property {Rect} [lifts] The part of the picture to copy to the ghost.
 */

/** A dragged rect with a side shorter than this is taken to be an accident, and is ignored. */
const SMALLEST_SIDE = 3;
/** A rect's edge snaps to the screen's edge when it is nearer than this. */
const SNAP_REACH = 5;
/** A row may be dropped this far outside its menu. */
const DROP_REACH = 40;
/** Indices are padded to this many characters, so that they sort as text in the same order as they do as numbers. */
const INDEX_WIDTH = 9;

let dragCount = 0;

/** A unique name for one drag. Edits that are made under the same name are undone together. */
function newGestureName() {
  dragCount += 1;
  return `drag ${dragCount}`;
}

/**
 * Drags some of a rect's edges. `edges` names them by compass points, as CSS cursors do: "nw" is the top left corner.
 * An empty string moves the whole rect.
 * @param {Rect} rect
 * @param {string} edges
 * @param {Point} start
 * @param {Rect} limits
 * @param {(rect: Rect) => unknown} commit
 * @returns {Drag}
 */
export function rectDrag(rect, edges, start, limits, commit) {
  /** @param {Point} point */
  const rectAt = (point) => {
    const [across, down] = distance(start, point);
    if (!edges) return keptInside(moved(rect, [across, down]), limits).map(Math.round);

    const [left, top, width, height] = rect;
    const shift = (/** @type {string} */ edge, /** @type {number} */ amount) => (edges.includes(edge) ? amount : 0);
    const first = keptInside([left + shift("w", across), top + shift("n", down)], limits);
    const second = keptInside([left + width + shift("e", across), top + height + shift("s", down)], limits);
    return between(snapped(first, limits), snapped(second, limits));
  };

  return {
    move: (point) => ({ outline: rectAt(point) }),
    end(point) {
      const result = rectAt(point);
      if (Math.min(result[2], result[3]) >= SMALLEST_SIDE) commit(result);
    },
  };
}

/**
 * A corner in whole points, or on an edge of `limits` that it has nearly reached.
 * @param {Point} corner
 * @param {Rect} limits
 */
function snapped(corner, limits) {
  return corner.map((length, axis) => {
    const edges = [limits[axis], limits[axis] + limits[axis + 2]];
    return edges.find((edge) => Math.abs(edge - length) < SNAP_REACH) ?? Math.round(length);
  });
}

/**
 * Drags out a new rect.
 * @param {Point} start
 * @param {Rect} limits
 * @param {(rect: Rect) => unknown} commit
 */
export function newRectDrag(start, limits, commit) {
  return rectDrag([...start, 0, 0], "se", start, limits, commit);
}

/**
 * Moves the menu, which is drawn again as it goes.
 * @param {Scene} scene
 * @param {Parts} parts
 * @param {Point} start
 * @returns {Drag}
 */
export function menuDrag(scene, { menus: [frame], menuOrigin, screen }, start) {
  const gesture = newGestureName();
  return {
    move(point) {
      const outline = keptInside(moved(frame, distance(start, point)), screen);
      const value = moved(menuOrigin ?? frame, distance(frame, outline)).map(Math.round);
      scene.adjust(gesture, { action: "set", path: ["menu", "origin"], value });
      return { outline };
    },
  };
}

/**
 * @param {Scene} scene
 * @param {Parts} parts
 * @param {Target} accessory
 * @param {Point} start
 * @returns {Drag}
 */
export function accessoryDrag(scene, { isRightToLeft }, { path, frame }, start) {
  const gesture = newGestureName();
  const offset = scene.outline.accessories.find((written) => isSamePlace(written.path, path))?.offset ?? [];

  return {
    move(point) {
      const [across, down] = distance(start, point).map(Math.round);
      // A positive offset points to the trailing edge, which is the left in a right-to-left language.
      const value = moved(offset.map(Number), [isRightToLeft ? -across : across, down]);
      scene.adjust(gesture, { action: "set", path: [...path, "offset"], value });
      return { outline: moved(frame, [across, down]) };
    },
  };
}

/**
 * Moves a row to the gap that is nearest to the pointer, in its own menu or another that is open.
 * @param {Scene} scene
 * @param {Target[]} targets
 * @param {Target} dragged
 * @param {Point} start
 * @returns {Drag}
 */
export function rowDrag(scene, targets, dragged, start) {
  const menus = targets.filter(({ kind }) => kind === "menu");

  /** @param {Point} point */
  const gapAt = (point) => {
    const nearby = menus.map((menu) => ({ ...menu, frame: grown(menu.frame, DROP_REACH) }));
    const under = targetAt(menus, point);
    const near = targetAt(nearby, point);
    const level = under ? menus.indexOf(under) : nearby.findIndex((menu) => menu === near);

    // A row cannot be dropped into its own submenu.
    const rows = targets.filter((row) => row.level === level && !isWithin(row.path.slice(0, -1), dragged.path));
    return rows.length > 0 ? nearestGap(rows, point) : null;
  };

  return {
    lifts: dragged.frame,
    move: (point) => ({ ghost: moved(dragged.frame, distance(start, point)), line: gapAt(point)?.line }),
    end(point) {
      const to = gapAt(point)?.place;
      if (to) scene.edit({ action: "move", path: dragged.path, to });
    },
  };
}

/**
 * The gap between rows that is nearest to a point. `line` is where to mark it, and `place` is its path in the scene.
 * @param {Target[]} rows The rows of one menu.
 * @param {Point} point
 */
function nearestGap(rows, point) {
  const awayFrom = (/** @type {Target} */ { frame }) => Math.hypot(...distance(center(frame), point));
  const row = rows.reduce((best, other) => (awayFrom(other) < awayFrom(best) ? other : best));
  const [left, top, width, height] = row.frame;

  // The items of a palette or an edit menu stand side by side.
  const sameLine = rows.filter(({ frame }) => frame[1] === top);
  const isHorizontal = sameLine.length > 1;
  const axis = isHorizontal ? 0 : 1;
  const isPastMiddle = point[axis] > center(row.frame)[axis];

  // The rows may be shown in the reverse of the file's order, in a menu that opens upward or in a right-to-left line.
  const shown = [...(isHorizontal ? sameLine : rows)].sort((first, second) => first.frame[axis] - second.frame[axis]);
  const isReversed = orderInFile(shown[0]) > orderInFile(shown[shown.length - 1]);
  const comesBefore = isPastMiddle === isReversed;

  const line = isHorizontal
    ? [isPastMiddle ? left + width : left, top, 0, height]
    : [left, isPastMiddle ? top + height : top, width, 0];
  return { line, place: comesBefore ? row.entry?.places.before : row.entry?.places.after };
}

/**
 * A text by which rows sort in the order of the scene's file.
 * @param {Target} row
 */
function orderInFile({ entry }) {
  return entry?.indices.map((index) => String(index).padStart(INDEX_WIDTH)).join() ?? "";
}

/**
 * Moves a callout's label to the side of the picture on which it is dropped.
 * @param {Scene} scene
 * @param {Parts} parts
 * @param {Target} callout
 * @param {Point} start
 * @returns {Drag}
 */
export function labelDrag(scene, { screen, isRightToLeft }, { path, frame }, start) {
  const picture = scene.outline.crop?.map(Number) ?? screen;

  return {
    lifts: frame,
    move: (point) => ({ ghost: moved(frame, distance(start, point)) }),
    end(point) {
      const [across, down] = distance(center(picture), point);
      const isBeside = Math.abs(across / picture[2]) > Math.abs(down / picture[3]);
      const horizontalSide = (across < 0) === isRightToLeft ? "trailing" : "leading";
      const verticalSide = down < 0 ? "top" : "bottom";
      scene.set([...path, "side"], isBeside ? horizontalSide : verticalSide);
    },
  };
}

/**
 * Points a callout at the part on which its dot is dropped.
 * @param {Scene} scene
 * @param {Target[]} targets
 * @param {import("./server.js").Path} path
 * @returns {Drag}
 */
export function aimDrag(scene, targets, path) {
  const parts = targets.filter(({ kind }) => kind !== "callout");
  return {
    move: (point) => ({ outline: targetAt(parts, point)?.frame ?? [...point, 0, 0] }),
    end(point) {
      const target = targetAt(parts, point);
      if (target) scene.edit({ action: "aim", path, target: target.path });
    },
  };
}
