// Zoom and pan. There are two systems of coordinates. The screen is the device's screen in the scene, and is measured
// in points. The stage is the part of the page that shows the picture, and is measured in CSS pixels.

import { center, clamped, grown } from "./geometry.js";

/** @typedef {import("./geometry.js").Point} Point */
/** @typedef {import("./geometry.js").Rect} Rect */

/** In CSS pixels per point. */
const SMALLEST_ZOOM = 0.1;
const LARGEST_ZOOM = 8;
/** A small picture is enlarged no further than this to fill the stage. */
const LARGEST_FITTED_ZOOM = 2;
/** The room between a fitted picture and the stage's edge. Above it there is more, for the tool's hint. */
const MARGIN = 18;
const HINT_ROOM = 28;
/** The room on each side of a rect that the view zooms to, such as the menu. */
const ZOOMED_RECT_MARGIN = 3 * MARGIN;
/** A picture of up to this many times the stage's area is drawn whole. A larger one is drawn only where it shows. */
const LARGEST_WHOLE_AREA = 1.3;
/** The drawing reaches this far past the stage's edge, so that a short pan reveals no blurred part. */
const PAN_ALLOWANCE = 48;
/** The server draws at multiples of this many pixels per point. */
const SCALE_STEP = 0.01;

export class View {
  /** @param {HTMLElement} stage */
  constructor(stage) {
    this.stage = stage;
    this.zoom = 1;
    /** @type {Point} Where the screen's top left corner lies on the stage. */
    this.origin = [0, 0];
    /** Whether the zoom follows the picture's size, as it does until the user zooms or pans. */
    this.isFitting = true;
    /** During a drag the picture stays where it is, even if its size changes. */
    this.isHeld = false;
    /** Adding a callout widens the picture. While this is set, the picture is centred again only if it must be. */
    this.isSteady = false;
    /** @type {Point} The stage's size. It is cached, because reading it makes the browser lay the page out. */
    this.size = [0, 0];
  }

  measure() {
    this.size = [this.stage.clientWidth, this.stage.clientHeight];
  }

  // Between the screen and the stage

  /**
   * @param {{clientX: number, clientY: number}} event
   * @returns {Point} On the screen.
   */
  pointOf({ clientX, clientY }) {
    const box = this.stage.getBoundingClientRect();
    return this.toScreen([clientX - box.left, clientY - box.top]);
  }

  /** @param {Point} place On the stage. */
  toScreen(place) {
    return place.map((length, axis) => (length - this.origin[axis]) / this.zoom);
  }

  /** @param {Rect} rect */
  toStage([left, top, width, height]) {
    const { origin, zoom } = this;
    return [origin[0] + left * zoom, origin[1] + top * zoom, width * zoom, height * zoom];
  }

  /**
   * The CSS that lays an element over a rect of the screen. Its edges lie on the display's pixels, so that a canvas
   * is not blurred.
   * @param {Rect} rect
   */
  placement(rect) {
    const ratio = window.devicePixelRatio;
    const [left, top, width, height] = this.toStage(rect).map((length) => Math.round(length * ratio) / ratio);
    return `left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px`;
  }

  // Drawing

  /**
   * The scale and the area to ask the server to draw, so that each pixel of the picture is one pixel of the display.
   * @param {Rect | undefined} frame The frame of the last picture.
   */
  wantedPixels(frame) {
    const ratio = window.devicePixelRatio;
    if (!frame || (this.isFitting && !this.isHeld)) {
      const room = [this.size[0] - 2 * MARGIN, this.size[1] - 2 * MARGIN - HINT_ROOM];
      return { scale: LARGEST_FITTED_ZOOM * ratio, room: room.map((length) => length * ratio) };
    }

    const [, , width, height] = this.toStage(frame);
    const isSmall = width * height <= this.size[0] * this.size[1] * LARGEST_WHOLE_AREA;
    const inSight = [...this.toScreen([0, 0]), ...this.size.map((length) => length / this.zoom)];
    return { scale: this.zoom * ratio, visible: isSmall ? undefined : grown(inSight, PAN_ALLOWANCE / this.zoom) };
  }

  /** @param {import("./server.js").Picture} picture One that was drawn to fit. */
  fitTo({ frame, scale }) {
    if (!this.isFitting || this.isHeld) return;
    const zoom = scale / window.devicePixelRatio;
    const [left, top, width, height] = this.toStage(frame);
    const isInSight = left >= 0 && top >= 0 && left + width <= this.size[0] && top + height <= this.size[1];
    if (this.isSteady && isInSight && zoom === this.zoom) return;

    this.zoom = zoom;
    this.centerOn(center(frame));
    this.origin[1] += HINT_ROOM / 2;
  }

  // What the user does

  /**
   * @param {number} zoom
   * @param {Point} [pivot] The point of the screen that stays in place. By default, that in the stage's middle.
   */
  zoomTo(zoom, pivot = this.toScreen(this.size.map((length) => length / 2))) {
    const [x, y] = this.toStage([...pivot, 0, 0]);
    const step = SCALE_STEP / window.devicePixelRatio;

    this.isFitting = false;
    this.zoom = Math.round(clamped(zoom, SMALLEST_ZOOM, LARGEST_ZOOM) / step) * step;
    this.origin = [x - pivot[0] * this.zoom, y - pivot[1] * this.zoom];
  }

  /** @param {Rect} rect */
  zoomToShow(rect) {
    const [, , width, height] = rect;
    const [across, down] = this.size.map((length) => length - 2 * ZOOMED_RECT_MARGIN);
    this.zoomTo(Math.min(across / width, down / height, LARGEST_FITTED_ZOOM));
    this.centerOn(center(rect));
  }

  /** @param {Point} distance On the stage. */
  pan([across, down]) {
    this.isFitting = false;
    this.origin = [this.origin[0] + across, this.origin[1] + down];
  }

  /** @param {Point} point */
  centerOn(point) {
    this.origin = point.map((length, axis) => this.size[axis] / 2 - length * this.zoom);
  }
}
