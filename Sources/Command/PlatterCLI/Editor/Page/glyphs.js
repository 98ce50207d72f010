// The small drawings on the page's own buttons. Each is stroked on a grid of 16 by 16.

const SVG = "http://www.w3.org/2000/svg";

const PATHS = {
  select: "M3.5 2.5l9.5 5-4.2 1.3L7 13.2z",
  press: "M8 6.2a1.8 1.8 0 100 3.6 1.8 1.8 0 000-3.6zM8 2.5a5.5 5.5 0 100 11 5.5 5.5 0 000-11z",
  callout: "M10.5 1.75a3.75 3.75 0 100 7.5 3.75 3.75 0 000-7.5zM7.8 8.2L3 13M10 4.5l.8-.5v3M2.5 13h1",
  hide: "M2.5 2.5l11 11M6.5 4.2C10 3.4 13 5.5 14.5 8q-.7 1.2-1.8 2.1M10 11.7C6.5 12.7 3.2 10.8 1.5 8q1-1.7 2.6-2.8",
  crop: "M4.5 1.5v10h10M1.5 4.5h10v10",
  plus: "M8 3v10M3 8h10",
  minus: "M3 8h10",
  undo: "M5.5 3L2.5 6l3 3M2.5 6h7a3.5 3.5 0 010 7H7",
  redo: "M10.5 3l3 3-3 3M13.5 6h-7a3.5 3.5 0 000 7H9",
  back: "M10 3.5L5.5 8l4.5 4.5",
  forward: "M6.5 4.5L10 8l-3.5 3.5",
  down: "M4.5 6.5L8 10l3.5-3.5",
  trash: "M2.5 4.5h11M6 4.5v-2h4v2M4 4.5l.6 9h6.8l.6-9",
  picture: "M2.5 3h11v10h-11zM2.5 11l3.5-3.5 3 3 1.5-1.5 3 3M10.5 6h.1",
  noIcon: "M3 5V3h2M11 3h2v2M13 11v2h-2M5 13H3v-2M8 6v4M6 8h4",
  scene: "M2.5 5h6M12 5h1.5M2.5 11H4M7.5 11h6M10.2 3.3a1.7 1.7 0 10.1 0zM5.7 9.3a1.7 1.7 0 10.1 0z",
  menu: "M3 2.5h10v11H3zM5.5 5.5h5M5.5 8h5M5.5 10.5h3",
  screen: "M5.5 1.5h5A1.5 1.5 0 0112 3v10a1.5 1.5 0 01-1.5 1.5h-5A1.5 1.5 0 014 13V3a1.5 1.5 0 011.5-1.5zM7 12.5h2",
  heart: "M8 13.3C1 9 1.8 3.2 5.3 3.2Q7.1 3.2 8 5q.9-1.8 2.7-1.8C14.2 3.2 15 9 8 13.3z",
  accessory: "M4.5 5h7a3 3 0 010 6h-7a3 3 0 010-6zM5 8h.1M8 8h.1M11 8h.1",
  label: "M3.5 4.5V3h9v1.5M8 3v10M6 13h4",
  divider: "M2.5 8h11M5 4.5h6M5 11.5h6",
  section: "M2.5 3h11M2.5 13h11M5 6.5h6M5 9.5h6",
  submenu: "M4 3v5.5A1.5 1.5 0 005.5 10H13M10.5 7.5L13 10l-2.5 2.5",
  grip: "M6 4h.1M10 4h.1M6 8h.1M10 8h.1M6 12h.1M10 12h.1",
  variants: "M2.5 3h4.5v10H2.5zM9 3h4.5v10H9z",
  play: "M4.5 3l8 5-8 5z",
  language: "M8 2a6 6 0 100 12A6 6 0 008 2zM2 8h12M8 2c-3 3-3 9 0 12 3-3 3-9 0-12z",
  up: "M8 13V3M4 7l4-4 4 4",
  below: "M8 3v10M4 9l4 4 4-4",
  out: "M13 8H3M7 4L3 8l4 4",
  in: "M3 8h10M9 4l4 4-4 4",
};

/** @typedef {keyof typeof PATHS} GlyphName */

/** @param {GlyphName} name */
export function glyph(name) {
  const path = document.createElementNS(SVG, "path");
  path.setAttribute("d", PATHS[name]);

  const drawing = document.createElementNS(SVG, "svg");
  drawing.setAttribute("viewBox", "0 0 16 16");
  drawing.setAttribute("aria-hidden", "true");
  drawing.setAttribute("data-key", name);
  drawing.append(path);
  return drawing;
}
