/** A reason's marks. Any layer is drawn from its four shapes: circle, line, group and label. */

import { hsl, layerHue } from "../art/palette.js";
import { disc, lettering, line, ring, stamp } from "../art/pen.js";
import { TAU } from "../game/numbers.js";
import { shortNumber } from "../game/words.js";
import { sizeOf } from "./figures.js";

/** @import {Scene} from "../game/scene.js" */
/** @import {Mark, Pen, Point} from "../game/types.js" */
/** @import {Lens} from "./camera.js" */

/** @typedef {{x: number, y: number, size: number}} Anchor */
/** Words that belong at a place, and move up (-1) or down (1) if it is taken.
 * @typedef {{mark: Mark, x: number, y: number, way: number}} Caption */

const MOST_MARKS = 300;

/** Draws the shapes, which lie under the units, and returns the words that go over them.
 * @param {Pen} pen @param {Lens} lens @param {Scene} scene @param {Mark[]} marks */
export function drawMarks(pen, lens, scene, marks) {
  const dot = lens.density;
  /** @type {Caption[]} */
  const captions = [];
  for (const mark of marks.slice(0, MOST_MARKS)) {
    const anchors = anchorsOf(lens, scene, mark);
    if (!anchors.length) continue;
    const hue = layerHue(mark.layer);
    const x = anchors.reduce((sum, anchor) => sum + anchor.x, 0) / anchors.length;
    const lowest = anchors.reduce((a, b) => (b.y > a.y ? b : a));
    const highest = anchors.reduce((a, b) => (b.y < a.y ? b : a));
    if (mark.shape === "group") {
      const margin = (lens.isClose ? 16 : 7) * dot + (mark.radius || 0) * lens.scale;
      outline(pen, anchors, margin, hue, dot);
      const y = highest.y - highest.size - (lens.isClose ? 44 : 18) * dot;
      captions.push({ mark, x: highest.x, y, way: -1 });
    } else if (mark.shape === "circle") {
      const radius = (mark.radius || 0) * lens.scale;
      for (const anchor of anchors) {
        disc(pen, anchor.x, anchor.y, radius, hsl(hue, 85, 60, 0.12));
        ring(pen, anchor.x, anchor.y, radius, hsl(hue, 90, 70), 1.5 * dot);
      }
      captions.push({ mark, x: highest.x, y: highest.y - radius, way: -1 });
    } else if (mark.shape === "line") {
      const [from, to] = anchors;
      if (to) arrow(pen, anchors, hsl(hue, 100, 80), dot);
      captions.push({ mark, x: from.x, y: from.y + from.size + 12 * dot, way: 1 });
    } else {
      const below = lowest.size ? lowest.size + 12 * dot : 0;
      captions.push({ mark, x: lowest.size ? lowest.x : x, y: lowest.y + below, way: 1 });
    }
  }
  return captions;
}

/** None covers a hero or another caption.
 * @param {Pen} pen @param {Lens} lens @param {Scene} scene @param {Caption[]} captions */
export function drawCaptions(pen, lens, scene, captions) {
  const heroes = [...scene.figures.values()].filter(({ unit }) => unit.kind === "hero");
  const plate = (lens.isClose ? 32 : 7) * lens.density;
  const placed = heroes.map((hero) => {
    const [x, y] = lens.pixel(hero);
    const size = sizeOf(scene.game, lens, hero.unit) * 2;
    return { x, y: y - plate / 2, width: size, height: size + plate, words: "" };
  });
  for (const { mark, x, y: wanted, way } of captions) {
    const words = `${mark.label} ${Number.isNaN(mark.value) ? "" : shortNumber(mark.value)}`.trim();
    if (!words || !lens.shows(x, wanted, 100)) continue;
    const hue = layerHue(mark.layer);
    const size = (lens.isClose ? 11 : 10) * lens.density;
    const picture = lettering(words, size, hsl(hue, 100, 84), hsl(hue, 70, 55));
    const { width, height } = picture;
    /** @param {number} y */
    const taken = (y) =>
      placed.find(
        (it) =>
          Math.abs(it.x - x) < (it.width + width) / 2 &&
          Math.abs(it.y - y) < (it.height + height) / 2,
      );
    let y = wanted;
    let other = taken(y);
    while (other && other.words !== words) {
      y = other.y + way * ((other.height + height) / 2 + 1);
      other = taken(y);
    }
    // Heroes who stand together under one order share its label.
    if (other) continue;
    placed.push({ x, y, width, height, words });
    stamp(pen, picture, x, y);
  }
}

/** Its units that are in sight, and then its points.
 * @param {Lens} lens @param {Scene} scene @param {Mark} mark @returns {Anchor[]} */
function anchorsOf(lens, scene, mark) {
  const figures = mark.units.flatMap((id) => scene.figures.get(id) ?? []);
  const spots = [
    ...figures.map((it) => ({ x: it.x, y: it.y, size: sizeOf(scene.game, lens, it.unit) })),
    ...mark.points.map(([x, y]) => ({ x, y, size: 0 })),
  ];
  return spots
    .filter(({ x, y }) => Number.isFinite(x + y))
    .map((spot) => {
      const [x, y] = lens.pixel(spot);
      return { x, y, size: spot.size };
    });
}

/** A band drawn tight round the anchors: in each direction, it touches the one furthest out.
 * @param {Pen} pen @param {Anchor[]} anchors @param {number} margin @param {number} hue
 * @param {number} dot */
function outline(pen, anchors, margin, hue, dot) {
  pen.beginPath();
  for (let step = 0; step < 40; step++) {
    const [right, down] = [Math.cos((step * TAU) / 40), Math.sin((step * TAU) / 40)];
    /** @param {Anchor} anchor */
    const out = ({ x, y, size }) => x * right + y * down + size;
    const { x, y, size } = anchors.reduce((a, b) => (out(b) > out(a) ? b : a));
    pen.lineTo(x + right * (size + margin), y + down * (size + margin));
  }
  pen.closePath();
  pen.fillStyle = hsl(hue, 85, 60, 0.15);
  pen.fill();
  pen.strokeStyle = hsl(hue, 90, 68, 0.9);
  pen.lineWidth = 1.5 * dot;
  pen.stroke();
}

/** @param {Pen} pen @param {Anchor[]} anchors @param {string} colour @param {number} dot */
function arrow(pen, anchors, colour, dot) {
  const [before, last] = anchors.slice(-2);
  const angle = Math.atan2(last.y - before.y, last.x - before.x);
  /** @param {number} back @param {number} aside @returns {Point} */
  const near = (back, aside) => [
    last.x - Math.cos(angle) * (last.size + back * dot) - Math.sin(angle) * aside * dot,
    last.y - Math.sin(angle) * (last.size + back * dot) + Math.cos(angle) * aside * dot,
  ];
  pen.setLineDash([6 * dot, 6 * dot]);
  line(pen, [...anchors.slice(0, -1).map(({ x, y }) => [x, y]), near(5, 0)], colour, 1.6 * dot);
  pen.setLineDash([]);
  line(pen, [near(13, -6), near(4, 0), near(13, 6)], colour, 2.2 * dot);
}
