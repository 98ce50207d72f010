// An open scene, and the parts of the page that show it.

import { part, update } from "./dom.js";
import { Drawing } from "./drawing.js";
import { findings } from "./findings.js";
import { Gallery } from "./gallery.js";
import { around, center } from "./geometry.js";
import { Inspector } from "./inspector.js";
import { layers } from "./layers.js";
import { ItemList } from "./items.js";
import { overlay } from "./overlay.js";
import { Retyping } from "./retyping.js";
import { SidePanel } from "./side.js";
import { Stage } from "./stage.js";
import { TextList } from "./texts.js";
import { hint, switches, toolbar, views } from "./toolbar.js";
import { TOOLS } from "./tools.js";
import { View } from "./view.js";

/** @typedef {import("./tools.js").ToolName} ToolName */

/** In CSS pixels. A menu whose text is below the smallest size is zoomed to the comfortable size when it opens. */
const SMALLEST_TEXT = 11;
const COMFORTABLE_TEXT = 14;

export class Workspace {
  /**
   * @param {import("./scene.js").Scene} scene
   * @param {() => unknown} leave Goes back to the folder's scenes.
   * @param {string} [generatedBase] The generated scene that this one extends.
   */
  constructor(scene, leave, generatedBase) {
    this.scene = scene;
    this.leave = leave;
    this.generatedBase = generatedBase;

    this.view = new View(part("stage"));
    this.drawing = new Drawing(scene, this.view);
    this.stage = new Stage(this);
    this.retyping = new Retyping(this);
    this.items = new ItemList(this);
    this.inspector = new Inspector(this);
    this.texts = new TextList(this);
    this.side = new SidePanel(this);

    /** @type {ToolName} */
    this.chosenTool = "select";
    /** @type {Gallery | null} Shown in place of the picture. */
    this.gallery = null;
    /** Set by a press, until the menu that it opens has been drawn. */
    this.isOpeningMenu = false;
  }

  close() {
    this.drawing.isClosed = true;
    this.gallery?.clear();
  }

  // The tool

  get hasScreenshot() {
    return this.scene.outline.screen === "Image";
  }

  /** Nothing can be selected on a screenshot until something is pressed. */
  get needsPress() {
    return this.hasScreenshot && !this.scene.outline.source;
  }

  get isHiddenAreaSelected() {
    return this.scene.selection[0] === "redact";
  }

  /** @returns {ToolName} */
  get toolName() {
    if (this.chosenTool !== "select") return this.chosenTool;
    if (this.isHiddenAreaSelected) return "hide";
    return this.needsPress ? "press" : "select";
  }

  get tool() {
    return TOOLS[this.toolName];
  }

  /** The screen shows alone while a part of it is selected, since the menu would blur and cover that part. */
  get isEditingScreen() {
    return this.toolName === "select" && this.scene.selection[0] === "screen" && !this.hasScreenshot;
  }

  get stageName() {
    return this.isEditingScreen ? "screen" : this.tool.stage;
  }

  /** @param {ToolName} name */
  useTool(name) {
    this.chosenTool = name;
    this.stage.found = null;

    const { view, drawing } = this;
    const wasSteady = view.isSteady;
    view.isSteady = name === "callout";
    if (wasSteady && drawing.picture) view.fitTo(drawing.picture);

    // The menu is hidden while a part of the screen is selected, so that selection is cleared to bring it back.
    const leavesHiddenArea = name !== "hide" && this.isHiddenAreaSelected;
    if (this.isEditingScreen || leavesHiddenArea) this.scene.select([]);
    // These tools work on any part of the screen, so they need the whole of it in sight.
    if (name === "crop" || name === "press") view.isFitting = true;
    // The list of texts has no controls for what is selected or added next.
    if (this.side.tab === "Texts") this.side.show("Design");
    this.showGallery(null);
  }

  /** @param {{point?: number[], frame?: number[], isSecondary?: boolean}} where */
  press(where) {
    this.scene.press(where, () => {
      this.chosenTool = "select";
      this.stage.found = null;
      this.isOpeningMenu = true;
    });
  }

  /** @param {import("./gallery.js").Kind | null} kind Null goes back to the picture. */
  showGallery(kind) {
    this.gallery?.clear();
    this.gallery = kind && new Gallery(this.scene, this.drawing, kind);
    this.scene.changed();
  }

  // Zooming

  /** @param {number | "fit" | "menu"} zoom */
  zoom(zoom) {
    const { view } = this;
    const menus = this.drawing.picture?.parts.menus ?? [];

    // The first zoom from the fitted picture is centred on the menu. Later ones are centred on the middle of the stage.
    const pivot = view.isFitting && menus.length > 0 ? center(menus[0]) : undefined;

    if (zoom === "fit") view.isFitting = true;
    else if (zoom !== "menu") view.zoomTo(zoom, pivot);
    else if (menus.length > 0) view.zoomToShow(around(menus));
    this.scene.changed();
  }

  /** Zooms in on a menu that was just opened, if it is too small to read, as a Mac's menu in a large window is. */
  showOpenedMenu() {
    const { drawing, view } = this;
    if (!this.isOpeningMenu || drawing.isBusy || this.scene.stepsWaiting > 0) return;
    this.isOpeningMenu = false;

    const parts = drawing.picture?.parts;
    const text = parts?.rows.find((row) => row.text)?.text;
    if (!text || text.size * view.zoom >= SMALLEST_TEXT) return;

    view.zoomTo(COMFORTABLE_TEXT / text.size);
    view.centerOn(center(around(parts.menus)));
  }

  // Showing

  render() {
    const { scene, gallery } = this;
    this.renderStage();

    part("gallery").hidden = !gallery;
    update(part("gallery"), [gallery?.render()]);

    // The panels are not updated while edits wait for the server, because their fields hold newer text than the scene
    // does. Nor are they updated during a drag, which that would slow down.
    if (scene.stepsWaiting > 0 || this.stage.gesture?.drag) return;

    document.title = `${scene.file} – Platter`;
    update(part("toolbar"), toolbar(this));
    update(part("switches"), switches(this));
    update(part("hint"), [hint(this)]);
    update(part("layers"), layers(this));
    update(part("findings"), findings(this));
    update(part("views"), views(this));
    this.side.render();
    this.restoreFocus();
  }

  /** Updates only the picture and what lies over it, which is all that a moving pointer changes. */
  renderStage() {
    const { drawing, stage, view, scene } = this;
    if (drawing.isClosed) return;

    // Until the text has been read, it is not known whether to draw the screen alone.
    const isRead = scene.field !== null || scene.stepsWaiting === 0;
    if (isRead) drawing.refresh(this.stageName);
    if (this.isOpeningMenu) {
      this.showOpenedMenu();
      drawing.refresh(this.stageName);
    }
    drawing.place();

    const { ghost } = stage.marks;
    part("ghost").hidden = !ghost;
    if (ghost) part("ghost").style.cssText = view.placement(ghost);

    stage.element.dataset.tool = stage.isPanning ? "pan" : this.toolName;
    stage.element.dataset.busy = String(drawing.isBusy || scene.stepsWaiting > 0);
    update(part("overlay"), overlay(this));
    this.retyping.render();
  }

  /** Moves the focus to the text of the part that was just added or moved. */
  restoreFocus() {
    if (!this.scene.needsFocus) return;
    this.scene.needsFocus = false;

    const text = document.querySelector(".entry.selected .title") ?? document.querySelector("#panel .words input");
    if (text instanceof HTMLElement) text.focus();
    if (text instanceof HTMLInputElement) text.select();
  }
}
