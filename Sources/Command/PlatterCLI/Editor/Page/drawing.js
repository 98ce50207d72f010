// Keeps the stage's canvas showing the scene. The server sends only the rows of pixels that have changed.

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

/** @param {Picture} picture */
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

    /** @type {Picture | null} The last one that could be drawn. */
    this.picture = null;
    /** @type {import("./server.js").Problem[]} */
    this.problems = [];
    /** @type {Rect | null} The frame of the last whole picture, which fills in while the user pans. */
    this.underlayFrame = null;

    this.isBusy = false;
    /** Set when another scene has taken the stage. */
    this.isClosed = false;
    /** What the latest drawing was asked for. */
    this.asked = "";
  }

  /**
   * Starts a drawing if anything has changed. Changes that come while it draws are drawn together afterwards.
   * @param {import("./server.js").StageName} stage
   */
  refresh(stage) {
    const { scene, view } = this;
    if (this.isBusy || view.size[0] === 0) return;

    const request = { ...scene.request, ...view.wantedPixels(this.picture?.frame), stage, isMain: true };
    const asked = JSON.stringify([request, scene.diskChanges]);
    if (asked === this.asked) return;

    this.asked = asked;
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

  /** Puts the canvases where the view has them. */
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
