// The line at the bottom of the page that tells what is wrong, with a button that mends it.

import { button, dropDown, h } from "./dom.js";
import { describe } from "./server.js";

/** @typedef {import("./server.js").Problem} Problem */
/** @typedef {import("./workspace.js").Workspace} Workspace */

const SEVERITIES = ["error", "warning", "note"];

/**
 * The gravest problem, and the others behind a button. With none, a tip.
 * @param {Workspace} workspace
 */
export function findings(workspace) {
  const gravity = (/** @type {Problem} */ { severity }) => SEVERITIES.indexOf(severity);
  const [first, ...others] = [...workspace.drawing.problems].sort((one, other) => gravity(one) - gravity(other));
  if (!first) return [h("p", { class: "tip" }, tip(workspace))];

  return [
    line(workspace, first),
    others.length > 0 && dropDown([`${others.length} more`], others.map((problem) => line(workspace, problem))),
  ];
}

/** @param {Workspace} workspace */
function tip({ scene, toolName, isEditingScreen }) {
  if (toolName !== "select" || isEditingScreen) return "";
  if (!scene.outline.screen && !scene.selectedEntry) return "Drop a screenshot to put this menu on it.";
  if (scene.selectedEntry) return "Return adds an item, and Shift-Return a submenu. Drag a row to move it.";
  return "Double-click a row to retype it. Right-click the screen for a pointer’s menu. Drop a picture for a preview.";
}

/**
 * @param {Workspace} workspace
 * @param {Problem} problem
 */
function line({ scene, drawing, side }, problem) {
  const { severity, fault, hint, rule, path, cure } = problem;
  const show = () => (path ? scene.select(path) : side.show("YAML"));
  const ignore = () => scene.edit({ action: "append", path: ["allow"], value: rule });

  // The paths of an earlier drawing may no longer lead to the same parts.
  const disabled = drawing.isBusy;
  const words = fault[0].toUpperCase() + fault.slice(1);

  return h("p", { class: "finding" },
    h("span", { class: `spot ${severity}`, role: "img", "aria-label": severity }),
    button([words, !cure && hint && h("small", {}, hint)], show, { class: "words", title: describe(problem) }),
    cure && button(cure, () => scene.edit({ action: "cure", rule, path }), { class: "cure", disabled }),
    rule && button("Ignore", ignore, { title: `Accept every “${rule}” in this scene`, disabled }));
}
