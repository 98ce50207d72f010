// The stage is the middle of the page, where the picture is. This file turns the browser's events there into clicks and
// drags, and `tools.js` gives them their meaning.

import { part } from "./dom.js";
import { center, contains, distance, keptInside, moved } from "./geometry.js";
import { call } from "./server.js";
import { targetAt, targetsOf } from "./targets.js";

/** @typedef {import("./geometry.js").Point} Point */
/** @typedef {import("./drags.js").Drag} Drag */
/** @typedef {import("./tools.js").Spot} Spot */

/**
 * The pointer while its button is down.
 * @typedef {object} Gesture
 * @property {Spot} spot
 * @property {Point} place Where it last was in the window.
 * @property {() => Drag | null} begin Called once it has moved too far for a click. Null pans the picture.
 * @property {boolean} hasMoved
 * @property {Drag | null} drag
 */

/** In CSS pixels. A pointer that moves less than this has clicked. */
const CLICK_RADIUS = 4;
/** A wheel that turns by this many pixels doubles the zoom. */
const WHEEL_PER_DOUBLING = 100;
/** One wheel event counts for at most this many pixels, so that a notch of a mouse's wheel does not zoom too far. */
const LONGEST_WHEEL_STEP = 32;
/** In points: how far an arrow key moves the mark that keyboard users have as a pointer. With Shift it moves by 1. */
const ARROW_STEP = 12;
const ARROWS = new Map([["ArrowLeft", [-1, 0]], ["ArrowRight", [1, 0]], ["ArrowUp", [0, -1]], ["ArrowDown", [0, 1]]]);
const LEFT_BUTTON = 0;
const MIDDLE_BUTTON = 1;

export class Stage {
  /** @param {import("./workspace.js").Workspace} workspace */
  constructor(workspace) {
    this.workspace = workspace;
    this.element = part("stage");

    /** @type {Point | null} Where the pointer is, or the keyboard's mark. */
    this.pointer = null;
    /** @type {Gesture | null} */
    this.gesture = null;
    /** @type {import("./drags.js").Marks} */
    this.marks = {};
    /** @type {((start: Point) => Drag) | null} Set by a handle when the pointer goes down on it. */
    this.grabbed = null;
    /** Space is held, so that any drag pans. */
    this.isPanning = false;

    /** @type {import("./geometry.js").Rect | null} What a press at the pointer would lift. */
    this.found = null;
    this.isSearching = false;

    this.listen();
  }

  listen() {
    const { element } = this;
    element.onpointerdown = (event) => this.begin(event);
    element.onpointermove = (event) => this.move(event);
    element.onpointerup = (event) => this.end(event);
    element.onpointercancel = () => this.cancel();
    element.onpointerleave = () => this.pointAt(null);
    element.ondblclick = (event) => this.retypeAt(event);
    element.oncontextmenu = (event) => this.rightClick(event);
    element.onwheel = (event) => this.turnWheel(event);
    element.onkeydown = (event) => this.pressKey(event);
  }

  get targets() {
    const { drawing, scene } = this.workspace;
    return drawing.picture ? targetsOf(drawing.picture, scene.outline) : [];
  }

  /** The part under the pointer. */
  get hovered() {
    return this.pointer ? targetAt(this.targets, this.pointer) : undefined;
  }

  /**
   * @param {Point} point
   * @returns {Spot | null} Null until there is a picture.
   */
  spotAt(point) {
    const { picture } = this.workspace.drawing;
    return picture && { point, target: targetAt(this.targets, point), parts: picture.parts };
  }

  // Clicks and drags

  /** @param {PointerEvent} event */
  begin(event) {
    const { workspace, grabbed } = this;
    this.grabbed = null;

    const spot = this.spotAt(workspace.view.pointOf(event));
    // On a Mac, Control with the left button is a right click.
    const isLeft = event.button === LEFT_BUTTON && !event.ctrlKey;
    const pans = event.button === MIDDLE_BUTTON || this.isPanning;
    if (!spot || isOnControl(event) || !(isLeft || pans)) return;

    const begin = () => {
      if (pans) return null;
      return grabbed ? grabbed(spot.point) : workspace.tool.drag(workspace, spot);
    };
    this.gesture = { spot, place: [event.clientX, event.clientY], begin, hasMoved: pans, drag: null };
    this.element.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  move(event) {
    const { gesture, workspace } = this;
    const { view, drawing } = workspace;
    if (!gesture) return this.pointAt(view.pointOf(event));

    const place = [event.clientX, event.clientY];
    const step = distance(gesture.place, place);
    if (!gesture.hasMoved) {
      if (Math.hypot(...step) < CLICK_RADIUS) return;
      gesture.hasMoved = true;
      gesture.drag = gesture.begin();
      view.isHeld = true;
      if (gesture.drag?.lifts) drawing.lift(gesture.drag.lifts);
    }

    gesture.place = place;
    if (gesture.drag) this.marks = gesture.drag.move(view.pointOf(event));
    else view.pan(step);
    workspace.renderStage();
  }

  /** @param {PointerEvent} event */
  end(event) {
    const { gesture, workspace } = this;
    if (!gesture) return;

    if (gesture.hasMoved) gesture.drag?.end?.(workspace.view.pointOf(event));
    else workspace.tool.click(workspace, gesture.spot);

    // The drag's outline stays until the server has made the edit, so that it does not jump back in the meantime.
    this.gesture = null;
    workspace.scene.queue.then(() => {
      if (!this.gesture) this.cancel();
    });
  }

  cancel() {
    this.gesture = null;
    this.marks = {};
    this.workspace.view.isHeld = false;
    this.workspace.scene.changed();
  }

  /** @param {MouseEvent} event */
  retypeAt(event) {
    const { workspace } = this;
    const target = this.spotAt(workspace.view.pointOf(event))?.target;
    if (target && !isOnControl(event)) workspace.retyping.begin(target);
  }

  /**
   * A right click on the screen opens the scene's menu there, as a right click would on a device.
   * @param {MouseEvent} event
   */
  rightClick(event) {
    const { workspace } = this;
    const spot = this.spotAt(workspace.view.pointOf(event));
    if (!spot || isOnControl(event)) return;
    event.preventDefault();

    const canPress = workspace.toolName === "select" || workspace.toolName === "press";
    if (canPress && contains(spot.parts.screen, spot.point)) {
      workspace.press({ point: spot.point.map(Math.round), isSecondary: true });
    }
  }

  /**
   * A pinch on a trackpad arrives as the wheel with Control.
   * @param {WheelEvent} event
   */
  turnWheel(event) {
    event.preventDefault();
    const { view } = this.workspace;

    if (event.ctrlKey || event.metaKey) {
      const turn = Math.sign(event.deltaY) * Math.min(Math.abs(event.deltaY), LONGEST_WHEEL_STEP);
      view.zoomTo(view.zoom * 2 ** (-turn / WHEEL_PER_DOUBLING), view.pointOf(event));
    } else {
      view.pan([-event.deltaX, -event.deltaY]);
    }
    this.workspace.scene.changed();
  }

  /**
   * Without a pointer, the arrows move a mark and Enter clicks there.
   * @param {KeyboardEvent} event
   */
  pressKey(event) {
    const { workspace } = this;
    const screen = workspace.drawing.picture?.parts.screen;
    const usesMark = workspace.toolName === "press" || workspace.toolName === "callout";
    if (!screen || !usesMark || event.target !== this.element) return;

    const mark = this.pointer ?? center(screen);
    const spot = this.spotAt(mark);
    const arrow = ARROWS.get(event.key);
    const step = event.shiftKey ? 1 : ARROW_STEP;

    if (arrow) this.pointAt(keptInside(moved(mark, [arrow[0] * step, arrow[1] * step]), screen));
    else if (event.key === "Enter" && spot) workspace.tool.click(workspace, spot);
    else return;
    event.preventDefault();
  }

  // Hovering

  /** @param {Point | null} point */
  pointAt(point) {
    this.pointer = point;
    if (!point || !this.found || !contains(this.found, point)) this.found = null;
    this.workspace.renderStage();
    this.search();
  }

  /**
   * Asks the server what a press at the pointer would lift. Only one search runs at a time. If the pointer has moved
   * when the answer comes, another search starts.
   */
  async search() {
    const { pointer, workspace } = this;
    const isWanted = workspace.toolName === "press" || (workspace.toolName === "callout" && !this.hovered);
    if (this.isSearching || !pointer || !isWanted || !workspace.scene.outline.screen) return;

    this.isSearching = true;
    // While the scene has an error there is no answer, and so no outline.
    const answer = await call("press", { ...workspace.scene.request, point: pointer }).catch(() => null);
    this.isSearching = false;

    const isStillThere = answer?.frame && this.pointer && contains(answer.frame, this.pointer);
    this.found = isStillThere ? answer.frame : null;
    workspace.renderStage();
    if (this.pointer !== pointer) this.search();
  }
}

/**
 * The buttons and the field that lie over the picture take their own events.
 * @param {Event} event
 */
function isOnControl({ target }) {
  return target instanceof Element && target.closest("button, input") !== null;
}
