/** Keeps the bars and text of one frame off each other. */

import { drawCentred } from "../art/canvas.js";

/** @import {Context2D, Point} from "../game/types.js" */

/** By its centre, in pixels.
 * @typedef {{x: number, y: number, width: number, height: number}} Box */

/** Past this many, nothing more is placed: each search compares with them all. */
const MAX_BOXES = 500;

/** Every pair of a step across and a step down, in CSS pixels, the shortest first.
 * @param {number[]} across Each is tried both ways. @param {number[]} down @returns {Point[]} */
export function nudges(across, down) {
  return across
    .flatMap((x) => (x ? [x, -x] : [0]))
    .flatMap((x) => down.map((y) => /** @type {Point} */ ([x, y])))
    .sort((a, b) => Math.hypot(...a) - Math.hypot(...b));
}

/** @param {Box} a @param {Box} b */
function overlap(a, b) {
  return (
    Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < (a.height + b.height) / 2
  );
}

/** The room that is taken in one frame. Whatever asks first gets its place. */
export class LabelLayout {
  /** @param {number} dpr */
  constructor(dpr) {
    this.dpr = dpr;
    /** @type {Box[]} */
    this.labels = [];
    /** Heroes' portraits, which only a health bar with nowhere else to go may cover.
     * @type {Box[]} */
    this.faces = [];
  }

  /** Takes the first free place among the moves, if there is one.
   * @param {Box} wanted @param {Point[]} moves */
  place(wanted, moves, overFaces = false) {
    if (this.labels.length + this.faces.length > MAX_BOXES) return undefined;
    for (const [across, down] of moves) {
      const box = { ...wanted, x: wanted.x + across * this.dpr, y: wanted.y + down * this.dpr };
      const covers = (/** @type {Box} */ other) => overlap(box, other);
      if (this.labels.some(covers) || (!overFaces && this.faces.some(covers))) continue;
      this.labels.push(box);
      return box;
    }
    return undefined;
  }

  /** Draws text in the first free place, or else leaves it out. @param {Context2D} ctx
   * @param {HTMLCanvasElement} text @param {number} x @param {number} y @param {Point[]} moves */
  draw(ctx, text, x, y, moves) {
    const box = this.place({ x, y, width: text.width, height: text.height }, moves);
    if (box) drawCentred(ctx, text, box.x, box.y);
    return box;
  }
}
