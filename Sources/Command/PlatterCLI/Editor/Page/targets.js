// A target is a part of the picture that can be pointed at, together with the path at which the scene describes it.

import { contains } from "./geometry.js";
import { isSamePlace } from "./server.js";

/** @typedef {import("./geometry.js").Point} Point */
/** @typedef {import("./geometry.js").Rect} Rect */
/** @typedef {import("./server.js").Path} Path */

/**
 * @typedef {object} Target
 * @property {"source" | "preview" | "menu" | "row" | "accessory" | "reactions" | "callout" | "text" | "redaction"} kind
 * @property {Path} path
 * @property {Rect} frame
 * @property {import("./server.js").Wording} [wording] The text that a double click retypes.
 * @property {import("./server.js").Entry} [entry] For a row, its entry in the menu.
 * @property {number} [level] For a row, which of the open menus it is in, counted from 0.
 */

/** A guess at the size of a callout's text, in points. */
const CALLOUT_TEXT_SIZE = 14;

/**
 * Every part of a picture that can be pointed at, from back to front.
 * @param {import("./server.js").Picture} picture
 * @param {import("./server.js").Outline} outline
 * @returns {Target[]}
 */
export function targetsOf({ stage, parts }, outline) {
  if (stage === "screen") return [...screenTexts(parts), ...redactions(outline)];
  return [...pressed(parts, outline), ...menus(parts, outline), ...accessories(parts, outline),
    ...callouts(parts, outline)];
}

/**
 * @param {Target[]} targets
 * @param {Point} point
 */
export function targetAt(targets, point) {
  return targets.filter(({ frame }) => contains(frame, point)).pop();
}

/**
 * The target with this path. An open submenu may repeat its own row as a heading, so the frontmost match is taken.
 * @param {Target[]} targets
 * @param {Path} path
 */
export function targetOf(targets, path) {
  return targets.filter((target) => isSamePlace(target.path, path)).pop();
}

/**
 * @callback Finder
 * @param {import("./server.js").Parts} parts
 * @param {import("./server.js").Outline} outline
 * @returns {Target[]}
 */

/** @type {Finder} */
function pressed({ source, sourceText, preview }, outline) {
  if (preview && outline.hasPreview) return [{ kind: "preview", path: ["preview"], frame: preview }];

  const frame = preview ?? source;
  const wording = sourceText ?? undefined;
  return frame && outline.source ? [{ kind: "source", path: ["source"], frame, wording }] : [];
}

/** @type {Finder} */
function menus(parts, { entries }) {
  return parts.menus.flatMap((frame, level) => {
    /** @type {Target[]} */
    const targets = [{ kind: "menu", path: ["menu"], frame }];

    for (const row of parts.rows.filter(({ menu }) => menu === level)) {
      const entry = entries.find(({ indices }) => isSamePlace(indices, row.entry));
      if (!entry) continue;

      const wording = row.text ? { path: [...entry.path, "title"], words: entry.title, text: row.text } : undefined;
      targets.push({ kind: "row", path: entry.path, frame: row.frame, entry, level, wording });
    }
    return targets;
  });
}

/** @type {Finder} */
function accessories(parts, outline) {
  return parts.accessories.map(({ id, frame }) => {
    const written = outline.accessories.find((accessory) => accessory.id === id);
    // The bar of reactions is the one accessory that the scene does not list.
    if (!written) return { kind: "reactions", path: ["reactions"], frame };
    return { kind: "accessory", path: written.path, frame };
  });
}

/** @type {Finder} */
function callouts(parts, outline) {
  return parts.callouts.slice(0, outline.callouts.length).map(({ label }, index) => {
    const { path, text } = outline.callouts[index];
    const wording = { path: [...path, "text"], words: text, text: { frame: label, size: CALLOUT_TEXT_SIZE } };
    return { kind: "callout", path, frame: label, wording };
  });
}

/**
 * A click on a text selects what holds it, such as its row.
 * @param {import("./server.js").Parts} parts
 * @returns {Target[]}
 */
function screenTexts({ texts }) {
  return texts.map((wording) => {
    const isListed = typeof wording.path[wording.path.length - 1] === "number";
    const path = isListed ? wording.path : wording.path.slice(0, -1);
    return { kind: "text", path, frame: wording.text.frame, wording };
  });
}

/**
 * @param {import("./server.js").Outline} outline
 * @returns {Target[]}
 */
function redactions(outline) {
  return outline.redactions.map(({ path, rect }) => ({ kind: "redaction", path, frame: rect.map(Number) }));
}
