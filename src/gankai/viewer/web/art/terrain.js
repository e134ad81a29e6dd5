/** The ground, painted from the map: grass, roads, bases, camps, brush and wooded walls. */

import { blend, dice, TAU } from "../game/numbers.js";
import { hsl, TEAMS } from "./palette.js";
import { disc, glow, line, ring } from "./pen.js";

/** @import {Game} from "../game/game.js" */
/** @import {Pen, Point} from "../game/types.js" */

/** @typedef {{x: number, y: number, size: number, tone: number}} Speck */
/** @typedef {{left: number, bottom: number, right: number, top: number}} Box */

const ROAD = 430;
/** Of each kind, however large the map is. */
const MOST_SPECKS = 9000;

const FOLIAGE = [0, 0.2, 0.4, 0.6, 0.8, 1].map((tone) => [
  hsl(142 + tone * 36, 42, 14 + tone * 3),
  hsl(142 + tone * 36, 40, 19 + tone * 4),
  hsl(132 + tone * 36, 38, 25 + tone * 5),
]);

/** Works in bot units, with y upwards. */
export class Terrain {
  /** @param {Game} game */
  constructor(game) {
    const { map, pace, bounds } = game;
    /** @param {Point} point @returns {Point} */
    const scaled = ([x, y]) => [x / pace, y / pace];
    /** @param {{points: Point[], radius: number}} shape */
    const sized = ({ points, radius }) => ({ points: points.map(scaled), radius: radius / pace });
    this.pace = pace;
    this.left = bounds.left / pace;
    this.bottom = bounds.bottom / pace;
    this.right = bounds.right / pace;
    this.top = bounds.top / pace;
    this.roads = map.lanes.map((lane) => lane.points.map(scaled));
    this.trails = map.links
      .map(({ a, b }) => [map.waypoints[a], map.waypoints[b]])
      .filter(([a, b]) => a && b)
      .map((ends) => ends.map(scaled));
    this.walls = map.walls.map(sized);
    this.brush = map.brush.map(sized);
    this.fountains = map.fountains.map((it) => ({ ...it, ...sized({ ...it, points: [it.at] }) }));
    this.structures = map.structures.map((it) => ({ ...it, at: scaled(it.at) }));
    this.camps = map.camps.map((it) => ({ ...it, at: scaled(it.at) }));

    const roll = dice(7);
    const area = (this.right - this.left) * (this.top - this.bottom);
    /** @param {number} apart @param {number} size */
    const strewn = (apart, size) =>
      Array.from({ length: Math.min(MOST_SPECKS, area / apart ** 2) }, () => ({
        x: blend(this.left, this.right, roll()),
        y: blend(this.bottom, this.top, roll()),
        size: size * (0.5 + roll()),
        tone: roll(),
      }));
    this.meadows = strewn(800, 750);
    this.tufts = strewn(170, 20);
    const roads = this.roads.map((points) => ({ points, radius: ROAD * 0.42 }));
    this.stones = along(roads, 55, 19, 1, roll);
    this.blades = along(this.brush, 7, 52, 0.85, roll);
    this.trees = along(this.walls, 30, 86, 0.66, roll).sort((a, b) => b.y - a.y);
  }

  /** @param {Pen} pen Set up for the game's lengths. @param {Box} box What is in view. */
  paint(pen, box) {
    const { pace } = this;
    /** @param {Speck} speck */
    const shows = ({ x, y, size }) =>
      (x + 2 * size) * pace > box.left &&
      (x - 2 * size) * pace < box.right &&
      (y + 2 * size) * pace > box.bottom &&
      (y - 2 * size) * pace < box.top;
    pen.save();
    pen.scale(pace, pace);
    pen.beginPath();
    pen.roundRect(this.left, this.bottom, this.right - this.left, this.top - this.bottom, 160);
    pen.clip();
    pen.fillStyle = "#2c4a38";
    pen.fill();
    for (const { x, y, size, tone } of this.meadows.filter(shows)) {
      const [hue, light] = [105 + tone * 60, 30 - tone * 14];
      glow(pen, x, y, size, hsl(hue, 32, light, 0.55), hsl(hue, 32, light, 0));
    }
    for (const { x, y, size, tone } of this.tufts.filter(shows)) {
      if (tone > 0.95) disc(pen, x, y, size * 0.35, tone > 0.975 ? "#e9dfa088" : "#cfc3ee77");
      else tuft(pen, x, y, size, tone > 0.5 ? "#78a86533" : "#10261a44");
    }
    for (const trail of this.trails) line(pen, trail, "#4a5540", 90);
    this.paintRoads(pen, shows);
    this.paintPlaces(pen);
    for (const { points, radius } of this.brush) line(pen, points, "#3d6b34", radius * 2);
    for (const { x, y, size, tone } of this.blades.filter(shows)) {
      tuft(pen, x, y - size / 2, size, hsl(78 + tone * 30, 48, 33 + tone * 17));
    }
    this.paintWoods(pen, shows);
    pen.restore();
  }

  /** @param {Pen} pen @param {(speck: Speck) => boolean} shows */
  paintRoads(pen, shows) {
    for (const road of this.roads) line(pen, road, "#4d58403d", ROAD * 1.45);
    for (const road of this.roads) line(pen, road, "#565a43", ROAD * 1.12);
    for (const road of this.roads) line(pen, road, "#6d664d", ROAD);
    for (const road of this.roads) line(pen, road, "#766d52", ROAD * 0.6);
    for (const { x, y, size, tone } of this.stones.filter(shows)) {
      pen.beginPath();
      pen.ellipse(x, y, size * 1.4, size * 0.9, tone * 9, 0, TAU);
      pen.fillStyle = tone > 0.45 ? "#94896a55" : "#4a463555";
      pen.fill();
    }
  }

  /** @param {Pen} pen */
  paintPlaces(pen) {
    for (const { at, epic } of this.camps) {
      const radius = epic ? 430 : 240;
      glow(pen, ...at, radius * 1.25, epic ? "#5b4478" : "#5d5238", "#4a463500");
      pen.setLineDash([1, 70]);
      pen.lineCap = "round";
      ring(pen, ...at, radius * 0.85, epic ? "#b79bea88" : "#9a927c77", 26);
      pen.setLineDash([]);
    }
    for (const { at, kind, team } of this.structures) {
      const { main } = TEAMS[team];
      if (kind === "core") glow(pen, ...at, 2300, `${main}44`, `${main}00`);
      plaza(pen, at, kind === "core" ? 600 : 165, main);
    }
    for (const { points, radius, team } of this.fountains) {
      const { main, light } = TEAMS[team];
      plaza(pen, points[0], radius, main);
      glow(pen, ...points[0], radius * 0.6, `${light}cc`, `${main}44`);
    }
  }

  /** @param {Pen} pen @param {(speck: Speck) => boolean} shows */
  paintWoods(pen, shows) {
    pen.translate(22, -38);
    for (const { points, radius } of this.walls) line(pen, points, "#07120d55", radius * 2 + 36);
    pen.translate(-22, 38);
    for (const { points, radius } of this.walls) line(pen, points, "#0f2119", radius * 2);
    // From afar a tree is a few pixels, and there are thousands.
    const near = pen.getTransform().a > 0.1;
    for (const { x, y, size, tone } of this.trees.filter(shows)) {
      const [dark, middle, light] = FOLIAGE[Math.floor(tone * FOLIAGE.length)];
      if (near) disc(pen, x + size * 0.1, y - size * 0.14, size, "#08161099");
      disc(pen, x, y, size * 0.94, dark);
      disc(pen, x - size * 0.14, y + size * 0.18, size * 0.68, middle);
      if (near) disc(pen, x - size * 0.26, y + size * 0.34, size * 0.34, light);
    }
  }
}

/** Specks scattered along shapes, within `spread` of their radius.
 * @param {{points: Point[], radius: number}[]} shapes @param {number} apart @param {number} size
 * @param {number} spread @param {() => number} roll @returns {Speck[]} */
function along(shapes, apart, size, spread, roll) {
  const specks = [];
  for (const { points, radius } of shapes) {
    for (let at = 0; at < Math.max(1, points.length - 1); at++) {
      const [[x, y], [toX, toY]] = [points[at], points[at + 1] ?? points[at]];
      const count = ((Math.hypot(toX - x, toY - y) + radius) / apart) * Math.max(1, radius / 170);
      for (let made = 0; made < count && specks.length < MOST_SPECKS; made++) {
        const [angle, out] = [roll() * TAU, Math.sqrt(roll()) * radius * spread];
        specks.push({
          x: blend(x, toX, made / count) + Math.cos(angle) * out,
          y: blend(y, toY, made / count) + Math.sin(angle) * out,
          size: Math.min(size, radius * 0.7) * (0.7 + roll() * 0.5),
          tone: roll(),
        });
      }
    }
  }
  return specks;
}

/** @param {Pen} pen @param {number} x @param {number} y @param {number} size @param {string} colour */
function tuft(pen, x, y, size, colour) {
  pen.beginPath();
  for (const lean of [-0.6, 0, 0.6]) {
    pen.moveTo(x - size * 0.2, y);
    pen.lineTo(x + size * lean, y + size * (1.2 - Math.abs(lean) / 2));
    pen.lineTo(x + size * 0.2, y);
  }
  pen.fillStyle = colour;
  pen.fill();
}

/** @param {Pen} pen @param {Point} at @param {number} radius @param {string} colour */
function plaza(pen, at, radius, colour) {
  disc(pen, ...at, radius, "#4a525a");
  disc(pen, ...at, radius * 0.68, "#555e67");
  pen.lineCap = "butt";
  pen.setLineDash([6, (TAU * radius * 0.84) / 16 - 6]);
  ring(pen, ...at, radius * 0.84, "#363d44", radius * 0.32);
  pen.setLineDash([]);
  ring(pen, ...at, radius * 0.68, `${colour}88`, 10);
  ring(pen, ...at, radius, "#2a3036", 14);
}
