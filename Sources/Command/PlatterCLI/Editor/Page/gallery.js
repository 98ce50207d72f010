// What shows in place of the picture: the scene's variants side by side, or its animation.

import { h } from "./dom.js";
import { languageName } from "./languages.js";
import { call, describe, draw } from "./server.js";

/** @typedef {"variants" | "animation"} Kind */
/** @typedef {{url?: string, error?: string}} Drawn */
/** @typedef {Drawn & {label: string, draw: () => Promise<Drawn>}} Figure */

/** A scene with only one variant is shown in these two instead. */
const LIGHT_AND_DARK = [{ appearance: "light" }, { appearance: "dark" }];

/** In pixels per point. */
const LARGEST_SCALE = 3;

export class Gallery {
  /**
   * @param {import("./scene.js").Scene} scene
   * @param {import("./drawing.js").Drawing} drawing
   * @param {Kind} kind
   */
  constructor(scene, drawing, kind) {
    this.scene = scene;
    this.drawing = drawing;
    this.kind = kind;
    /** The request that the figures were drawn for. */
    this.drawnFor = "";
    /** @type {Figure[]} */
    this.figures = [];
  }

  render() {
    const request = JSON.stringify(this.scene.request);
    if (request !== this.drawnFor && !this.drawing.isBusy) {
      this.drawnFor = request;
      this.drawFigures().catch(this.scene.tell);
    }

    const figures = this.figures.map(({ label, url, error }) => {
      const content = url ? h("img", { src: url, alt: label }) : h("p", {}, error ?? "Drawing…");
      return h("figure", {}, content, h("figcaption", {}, label));
    });
    const [, , width, height] = this.drawing.picture?.frame ?? [0, 0, 1, 1];
    return h("div", { class: this.kind, css: `--shape: ${width / height}` }, figures);
  }

  /** Frees the pictures, and stops the drawing of any more. */
  clear() {
    for (const { url } of this.figures) {
      if (url) URL.revokeObjectURL(url);
    }
    this.figures = [];
  }

  async drawFigures() {
    this.clear();
    const figures = this.kind === "animation" ? [this.animation()] : this.variants();
    this.figures = figures;

    for (const figure of figures) {
      if (this.figures !== figures) return;
      Object.assign(figure, await figure.draw());
      this.scene.changed();
    }
  }

  /** @returns {Figure} */
  animation() {
    const drawGIF = async () => {
      const { bytes } = await call("export", { ...this.scene.request, format: "gif" });
      return { url: URL.createObjectURL(new Blob([bytes], { type: "image/gif" })) };
    };
    return { label: "Animation", draw: drawGIF };
  }

  /** @returns {Figure[]} */
  variants() {
    return this.views.map((view) => ({ label: this.nameOf(view), draw: () => this.drawVariant(view) }));
  }

  /** @returns {import("./server.js").Variant[]} The variants that are shown side by side. */
  get views() {
    const own = this.drawing.picture?.variants ?? [];
    return own.length > 1 ? own : LIGHT_AND_DARK;
  }

  /** @param {import("./server.js").Variant} view */
  nameOf(view) {
    const names = Object.entries(view).map(([axis, chosen]) => {
      if (axis === "locale") return languageName(chosen);
      return this.scene.outline.variants[axis]?.find(({ value }) => value === chosen)?.label ?? chosen;
    });
    return names.join(" · ");
  }

  /**
   * @param {import("./server.js").Variant} view
   * @returns {Promise<Drawn>}
   */
  async drawVariant(view) {
    const room = [window.innerWidth, window.innerHeight].map((length) => length * window.devicePixelRatio);
    const { picture, problems } = await draw({ ...this.scene.request, view, room, scale: LARGEST_SCALE });
    return picture ? { url: URL.createObjectURL(picture.png) } : { error: describe(problems[0]) };
  }
}
