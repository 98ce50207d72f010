// The line at the bottom of the page that shows the scene's errors and warnings, with buttons that fix them.

import { button, dropDown, h } from "./dom.js";
import { describe } from "./server.js";

/** @typedef {import("./server.js").Problem} Problem */
/** @typedef {import("./workspace.js").Workspace} Workspace */

const SEVERITIES = ["error", "warning", "note"];

/**
 * Shows the most severe problem, and the others behind a button. If there are no problems, it shows a tip.
 * @param {Workspace} workspace
 */
export function findings(workspace) {
  const rank = (/** @type {Problem} */ { severity }) => SEVERITIES.indexOf(severity);
  const [first, ...others] = [...workspace.drawing.problems].sort((one, other) => rank(one) - rank(other));
  if (!first) return [h("p", { class: "tip" }, tip(workspace))];

  return [
    line(workspace, first),
    others.length > 0 && dropDown([`${others.length} more`], others.map((problem) => line(workspace, problem))),
  ];
}

/** @param {Workspace} workspace */
function tip({ scene, toolName, isEditingScreen }) {
  if (toolName !== "select" || isEditingScreen) return "";
  if (scene.isBareMenu && !scene.selectedEntry) return "Drop a screenshot to put this menu on it.";
  if (scene.selectedEntry) return "Return adds an item, and Shift-Return a submenu. Drag a row to move it.";
  return "Double-click a row to retype it. Right-click the screen for a pointer’s menu. Drop a picture for a preview.";
}

/**
 * @param {Workspace} workspace
 * @param {Problem} problem
 */
function line({ scene, drawing, side }, problem) {
  const { severity, fault, reason, hint, rule, path, cure } = problem;
  const show = () => (path ? scene.select(path) : side.show("YAML"));
  const ignore = () => scene.edit({ action: "append", path: ["allow"], value: rule });

  // While a new drawing is being made, the problem is from the old one, and its path may now lead to another part.
  const disabled = drawing.isBusy;
  const words = fault[0].toUpperCase() + fault.slice(1);
  // A cure's button says what the hint would, which leaves room for the reason.
  const aside = cure ? reason : hint;

  return h("p", { class: "finding" },
    h("span", { class: `spot ${severity}`, role: "img", "aria-label": severity }),
    button([words, aside && h("small", {}, aside)], show, { class: "words", title: describe(problem) }),
    cure && button(cure, () => scene.edit({ action: "cure", rule, path }), { class: "cure", disabled }),
    rule && button("Ignore", ignore, { title: `Accept every “${rule}” in this scene`, disabled }));
}
