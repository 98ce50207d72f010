// Points and rects on the scene's screen. All lengths are in points.

/** @typedef {number[]} Point x and y. */
/** @typedef {number[]} Rect x, y, width and height. */

/**
 * @param {Rect} rect
 * @param {Point} point
 */
export function contains([left, top, width, height], [x, y]) {
  return x >= left && x < left + width && y >= top && y < top + height;
}

/**
 * How far `end` is from `start`, across and down.
 * @param {Point} start
 * @param {Point} end
 * @returns {Point}
 */
export function distance(start, end) {
  return [end[0] - start[0], end[1] - start[1]];
}

/**
 * The rect that has two points as opposite corners.
 * @param {Point} start
 * @param {Point} end
 * @returns {Rect}
 */
export function between(start, end) {
  const [across, down] = distance(start, end);
  return [Math.min(start[0], end[0]), Math.min(start[1], end[1]), Math.abs(across), Math.abs(down)];
}

/**
 * A point or a rect, moved by a distance.
 * @param {Point | Rect} shape
 * @param {Point} distance
 */
export function moved([x, y, ...size], [across, down]) {
  return [x + across, y + down, ...size];
}

/**
 * @param {Rect} rect
 * @returns {Point}
 */
export function center([left, top, width, height]) {
  return [left + width / 2, top + height / 2];
}

/**
 * @param {Rect} rect
 * @param {number} amount
 * @returns {Rect}
 */
export function grown([left, top, width, height], amount) {
  return [left - amount, top - amount, width + 2 * amount, height + 2 * amount];
}

/**
 * The smallest rect that holds all the others.
 * @param {Rect[]} rects
 * @returns {Rect}
 */
export function around(rects) {
  const across = rects.flatMap(([left, , width]) => [left, left + width]);
  const down = rects.flatMap(([, top, , height]) => [top, top + height]);
  return between([Math.min(...across), Math.min(...down)], [Math.max(...across), Math.max(...down)]);
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export function clamped(value, least, most) {
  return Math.min(most, Math.max(least, value));
}

/**
 * The nearest place inside `limits` for a point or a rect.
 * @param {Point | Rect} shape
 * @param {Rect} limits
 */
export function keptInside([x, y, ...size], [left, top, width, height]) {
  const [ownWidth = 0, ownHeight = 0] = size;
  return [clamped(x, left, left + width - ownWidth), clamped(y, top, top + height - ownHeight), ...size];
}
