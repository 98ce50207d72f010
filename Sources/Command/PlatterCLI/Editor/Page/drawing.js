// Keeps the picture of the scene up to date on the stage, which is the middle of the page. The server sends only the
// rows of pixels that have changed.

import { part } from "./dom.js";
import { contains, grown } from "./geometry.js";
import { draw } from "./server.js";

/** @typedef {import("./geometry.js").Rect} Rect */
/** @typedef {import("./server.js").Picture} Picture */

/** @param {string} id */
function canvas(id) {
  return /** @type {HTMLCanvasElement} */ (part(id));
}

/**
 * Makes a canvas show a part of a picture, or by default the whole of it.
 * @param {HTMLCanvasElement} target
 * @param {HTMLCanvasElement | ImageBitmap} picture
 * @param {Rect} area In pixels.
 */
function copy(target, picture, [left, top, width, height] = [0, 0, picture.width, picture.height]) {
  // Setting the size also wipes the canvas.
  target.width = width;
  target.height = height;
  target.getContext("2d")?.drawImage(picture, -Math.round(left), -Math.round(top));
}

/**
 * Whether the server drew all of the picture. When the user has zoomed in far, it draws only the part in sight.
 * @param {Picture} picture
 */
function isWhole({ frame: [left, top, width, height], drawn }) {
  const reach = grown(drawn, 1);
  return contains(reach, [left, top]) && contains(reach, [left + width, top + height]);
}

export class Drawing {
  /**
   * @param {import("./scene.js").Scene} scene
   * @param {import("./view.js").View} view
   */
  constructor(scene, view) {
    this.scene = scene;
    this.view = view;

    /** @type {Picture | null} The latest picture. It stays while the scene has an error. */
    this.picture = null;
    /** @type {import("./server.js").Problem[]} */
    this.problems = [];
    /**
     * The frame of the underlay. The underlay is a copy of the last whole picture, which lies under a partly drawn one
     * so that panning shows no gaps.
     * @type {Rect | null}
     */
    this.underlayFrame = null;

    this.isBusy = false;
    /** Set when the user leaves this scene, so that a late answer is not painted. */
    this.isClosed = false;
    /** The latest request as text, for telling whether anything has changed since. */
    this.lastRequestKey = "";
  }

  /**
   * Starts a drawing if anything has changed. Changes that come while it draws are drawn together afterwards.
   * @param {import("./server.js").StageName} stage
   */
  refresh(stage) {
    const { scene, view } = this;
    if (this.isBusy || view.size[0] === 0) return;

    const request = { ...scene.request, ...view.wantedPixels(this.picture?.frame), stage, isMain: true };
    const requestKey = JSON.stringify([request, scene.diskChanges]);
    if (requestKey === this.lastRequestKey) return;

    this.lastRequestKey = requestKey;
    this.isBusy = true;
    this.draw(request).catch(scene.tell).then(() => {
      this.isBusy = false;
      scene.changed();
    });
  }

  /** @param {{room?: number[]}} request */
  async draw(request) {
    const { picture, problems } = await draw({ ...request, base: this.picture?.pixels.serial });
    const bitmap = picture?.png.size ? await createImageBitmap(picture.png) : null;
    this.problems = problems;
    if (!picture || this.isClosed) return;

    if (this.picture && isWhole(this.picture) && !isWhole(picture)) {
      copy(canvas("underlay"), canvas("picture"));
      this.underlayFrame = this.picture.drawn;
    }
    if (bitmap) this.paint(bitmap, picture.pixels.corner);
    this.picture = picture;
    if (request.room) this.view.fitTo(picture);
  }

  /**
   * @param {ImageBitmap} bitmap
   * @param {number[] | null} corner Where it goes on the earlier drawing. Null if it replaces that.
   */
  paint(bitmap, corner) {
    if (corner) {
      const context = canvas("picture").getContext("2d");
      context?.clearRect(corner[0], corner[1], bitmap.width, bitmap.height);
      context?.drawImage(bitmap, corner[0], corner[1]);
    } else {
      copy(canvas("picture"), bitmap);
    }
    bitmap.close();
  }

  /** Positions the canvases for the current zoom and pan. */
  place() {
    const { picture, underlayFrame, view } = this;
    const isPartial = picture !== null && !isWhole(picture);

    canvas("picture").hidden = !picture;
    canvas("picture").classList.toggle("partial", isPartial);
    if (picture) {
      canvas("picture").style.cssText = view.placement(picture.drawn);
      canvas("picture").dataset.drawn = JSON.stringify(picture.drawn);
    }

    canvas("underlay").hidden = !isPartial || !underlayFrame;
    if (underlayFrame) canvas("underlay").style.cssText = view.placement(underlayFrame);
  }

  /**
   * Copies a part of the picture to the ghost, which follows the pointer during a drag.
   * @param {Rect} frame
   */
  lift([left, top, width, height]) {
    if (!this.picture) return;
    const { drawn, scale } = this.picture;
    const area = [left - drawn[0], top - drawn[1], width, height].map((length) => length * scale);
    copy(canvas("ghost"), canvas("picture"), area);
  }
}
