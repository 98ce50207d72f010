// The right panel: its tabs, its width, and the scene's text.

import { button, classes, field, h, part, update } from "./dom.js";
import { clamped } from "./geometry.js";
import { describe } from "./server.js";

/** @typedef {"Design" | "Texts" | "YAML"} Tab */

/** @type {Tab[]} */
const TABS = ["Design", "Texts", "YAML"];
/** In CSS pixels: the panel's least width, the least room for the rest of the page, and an arrow key's step. */
const NARROWEST = 260;
const ROOM_LEFT_BESIDE = 480;
const KEY_STEP = 24;
/** A longer text is shown without line numbers, which would slow its typing. */
const MOST_NUMBERED_LINES = 2000;

/** Each tab keeps its own width, from scene to scene. */
const widths = { Design: 292, Texts: 292, YAML: 420 };

export class SidePanel {
  /** @param {import("./workspace.js").Workspace} workspace */
  constructor(workspace) {
    this.workspace = workspace;
    /** @type {Tab} */
    this.tab = "Design";

    const resizer = part("resizer");
    resizer.onpointerdown = (event) => resizer.setPointerCapture(event.pointerId);
    resizer.onpointermove = (event) => {
      if (resizer.hasPointerCapture(event.pointerId)) this.resize(window.innerWidth - event.clientX);
    };
    resizer.onkeydown = ({ key }) => {
      if (key === "ArrowLeft") this.resize(widths[this.tab] + KEY_STEP);
      if (key === "ArrowRight") this.resize(widths[this.tab] - KEY_STEP);
    };
  }

  /** @param {Tab} tab */
  show(tab) {
    this.tab = tab;
    this.workspace.scene.changed();
  }

  /** @param {number} width */
  resize(width) {
    widths[this.tab] = Math.round(clamped(width, NARROWEST, window.innerWidth - ROOM_LEFT_BESIDE));
    this.workspace.scene.changed();
  }

  render() {
    const tabs = TABS.map((tab) =>
      button(tab, () => this.show(tab), { role: "tab", "aria-selected": String(tab === this.tab) }));
    part("side").style.width = `${widths[this.tab]}px`;
    update(part("tabs"), tabs);

    const panel = part("panel");
    const shown = panel.firstChild;
    update(panel, this.contents());
    if (panel.firstChild !== shown) panel.scrollTop = 0;
  }

  contents() {
    const { inspector, texts } = this.workspace;
    if (this.tab === "YAML") return [this.text()];
    return this.tab === "Texts" ? texts.render() : inspector.render();
  }

  /**
   * A text area cannot number its lines. So it lies over an invisible copy of its text, which wraps in the same way
   * and carries the numbers and the problems.
   */
  text() {
    const { scene, drawing } = this.workspace;
    const value = scene.text.replace(/\r\n?/g, "\n");
    const lines = value.split("\n");
    const oninput = (/** @type {Event} */ event) => scene.typeYAML(field(event).value);

    const numbered = (/** @type {string} */ text, /** @type {number} */ index) => {
      // A syntax error at the end of the file is reported on the line after it.
      const problem = drawing.problems.find(({ line }) => line && Math.min(line, lines.length) === index + 1);
      return h("div", { class: classes("line", problem?.severity) },
        text,
        problem && h("p", { class: "problem" }, problem.severity === "error" ? describe(problem) : problem.fault));
    };
    return h("div", { class: "yaml", "data-key": "yaml" },
      h("div", { class: "lines" }, lines.length > MOST_NUMBERED_LINES ? value : lines.map(numbered)),
      h("textarea", { value, oninput, "aria-label": "YAML", spellcheck: "false" }));
  }
}
