/** A reason's marks. Any layer is drawn from its four shapes: circle, line, group and label. */

import { disc, line, ring, textSprite } from "../art/canvas.js";
import { hsl, layerHue } from "../art/palette.js";
import { shortNumber } from "../game/format.js";
import { clamp, TAU } from "../game/math.js";
import { nudges } from "./labels.js";
import { sizeOf } from "./units.js";

/** @import {Scene} from "../game/scene.js" */
/** @import {Mark, Context2D, Point} from "../game/types.js" */
/** @import {Viewport} from "./camera.js" */
/** @import {LabelLayout} from "./labels.js" */

/** @typedef {{x: number, y: number, size: number}} Anchor */
/** Text that belongs at a place, and moves up (-1) or down (1) if it is taken.
 * @typedef {{mark: Mark, x: number, y: number, way: number}} Caption */

const MAX_MARKS = 300;
/** CSS pixels that a caption may move sideways, and up or down. */
const ASIDE = 20;
const STEPS = [0, 9, 18, 27, 36, 48, 60, 76, 92, 110];
const DOWNWARDS = nudges([0, ASIDE], STEPS);
const UPWARDS = nudges(
  [0, ASIDE],
  STEPS.map((step) => -step),
);
/** CSS pixels. Heroes this close under one order share its label. */
const SHARED_WITHIN = 60;

/** Draws the shapes, which lie under the units, and returns the captions that go over them.
 * @param {Context2D} ctx @param {Viewport} viewport @param {Scene} scene @param {Mark[]} marks */
export function drawMarks(ctx, viewport, scene, marks) {
  const dpr = viewport.dpr;
  /** @type {Caption[]} */
  const captions = [];
  for (const mark of marks.slice(0, MAX_MARKS)) {
    const anchors = anchorsOf(viewport, scene, mark);
    if (!anchors.length) continue;
    const hue = layerHue(mark.layer);
    const x = anchors.reduce((sum, anchor) => sum + anchor.x, 0) / anchors.length;
    const lowest = anchors.reduce((a, b) => (b.y > a.y ? b : a));
    const highest = anchors.reduce((a, b) => (b.y < a.y ? b : a));
    if (mark.shape === "group") {
      const margin = (viewport.isClose ? 16 : 7) * dpr + (mark.radius || 0) * viewport.scale;
      outline(ctx, anchors, margin, hue, dpr);
      const y = highest.y - highest.size - (viewport.isClose ? 44 : 18) * dpr;
      captions.push({ mark, x: highest.x, y, way: -1 });
    } else if (mark.shape === "circle") {
      const radius = (mark.radius || 0) * viewport.scale;
      for (const anchor of anchors) {
        disc(ctx, anchor.x, anchor.y, radius, hsl(hue, 85, 60, 0.12));
        ring(ctx, anchor.x, anchor.y, radius, hsl(hue, 90, 70), 1.5 * dpr);
      }
      captions.push({ mark, x: highest.x, y: highest.y - radius, way: -1 });
    } else if (mark.shape === "line") {
      const [from, to] = anchors;
      if (to) arrow(ctx, anchors, hsl(hue, 100, 80), dpr);
      captions.push({ mark, x: from.x, y: from.y + from.size + 12 * dpr, way: 1 });
    } else {
      const below = lowest.size ? lowest.size + 12 * dpr : 0;
      captions.push({ mark, x: lowest.size ? lowest.x : x, y: lowest.y + below, way: 1 });
    }
  }
  return captions;
}

/** Draws the marks' text, where it covers no hero and no other text. @param {Context2D} ctx
 * @param {Viewport} viewport @param {Caption[]} captions @param {LabelLayout} layout */
export function drawCaptions(ctx, viewport, captions, layout) {
  /** @type {{text: string, x: number, y: number}[]} */
  const drawn = [];
  for (const { mark, x, y, way } of captions) {
    const text = `${mark.label} ${Number.isNaN(mark.value) ? "" : shortNumber(mark.value)}`.trim();
    if (!text || !viewport.shows(x, y, 100)) continue;
    const hue = layerHue(mark.layer);
    const size = (viewport.isClose ? 11 : 10) * viewport.dpr;
    const picture = textSprite(text, size, hsl(hue, 100, 84), hsl(hue, 70, 55));
    const near = SHARED_WITHIN * viewport.dpr * (viewport.isClose ? 1 : 0.5);
    if (drawn.some((it) => it.text === text && Math.hypot(it.x - x, it.y - y) < near)) continue;
    const half = picture.width / 2 + ASIDE * viewport.dpr;
    const across = viewport.shows(x, y, 0) ? clamp(x, half, viewport.width - half) : x;
    if (layout.draw(ctx, picture, across, y, way < 0 ? UPWARDS : DOWNWARDS)) {
      drawn.push({ text, x, y });
    }
  }
}

/** Its units that are in sight, and then its points.
 * @param {Viewport} viewport @param {Scene} scene @param {Mark} mark @returns {Anchor[]} */
function anchorsOf(viewport, scene, mark) {
  const actors = mark.units.flatMap((id) => scene.actors.get(id) ?? []);
  const points = [
    ...actors.map((it) => ({ x: it.x, y: it.y, size: sizeOf(scene.game, viewport, it.unit) })),
    ...mark.points.map(([x, y]) => ({ x, y, size: 0 })),
  ];
  return points
    .filter(({ x, y }) => Number.isFinite(x + y))
    .map((point) => {
      const [x, y] = viewport.pixel(point);
      return { x, y, size: point.size };
    });
}

/** A band drawn tight round the anchors: in each direction, it touches the one furthest out.
 * @param {Context2D} ctx @param {Anchor[]} anchors @param {number} margin @param {number} hue
 * @param {number} dpr */
function outline(ctx, anchors, margin, hue, dpr) {
  ctx.beginPath();
  for (let step = 0; step < 40; step++) {
    const [right, down] = [Math.cos((step * TAU) / 40), Math.sin((step * TAU) / 40)];
    /** @param {Anchor} anchor */
    const out = ({ x, y, size }) => x * right + y * down + size;
    const { x, y, size } = anchors.reduce((a, b) => (out(b) > out(a) ? b : a));
    ctx.lineTo(x + right * (size + margin), y + down * (size + margin));
  }
  ctx.closePath();
  ctx.fillStyle = hsl(hue, 85, 60, 0.15);
  ctx.fill();
  ctx.strokeStyle = hsl(hue, 90, 68, 0.9);
  ctx.lineWidth = 1.5 * dpr;
  ctx.stroke();
}

/** @param {Context2D} ctx @param {Anchor[]} anchors @param {string} colour @param {number} dpr */
function arrow(ctx, anchors, colour, dpr) {
  const [before, last] = anchors.slice(-2);
  const angle = Math.atan2(last.y - before.y, last.x - before.x);
  /** @param {number} back @param {number} aside @returns {Point} */
  const near = (back, aside) => [
    last.x - Math.cos(angle) * (last.size + back * dpr) - Math.sin(angle) * aside * dpr,
    last.y - Math.sin(angle) * (last.size + back * dpr) + Math.cos(angle) * aside * dpr,
  ];
  ctx.setLineDash([6 * dpr, 6 * dpr]);
  line(ctx, [...anchors.slice(0, -1).map(({ x, y }) => [x, y]), near(5, 0)], colour, 1.6 * dpr);
  ctx.setLineDash([]);
  line(ctx, [near(13, -6), near(4, 0), near(13, 6)], colour, 2.2 * dpr);
}
