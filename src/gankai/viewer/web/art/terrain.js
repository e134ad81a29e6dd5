/** The ground, painted from the map: grass, roads, bases, camps, brush and wooded walls. */

import { lerp, seededRandom, TAU } from "../game/math.js";
import { disc, glow, line, ring } from "./canvas.js";
import { hsl, TEAMS } from "./palette.js";

/** @import {Game} from "../game/game.js" */
/** @import {Context2D, Point} from "../game/types.js" */

/** @typedef {{x: number, y: number, size: number, tone: number}} Decal */
/** @typedef {{left: number, bottom: number, right: number, top: number}} Box */

const ROAD = 430;
/** The least radius of the paving under a pickup or a point. */
const PAD = 90;
/** Of each kind, however large the map is. */
const MAX_DECALS = 9000;

const FOLIAGE = [0, 0.2, 0.4, 0.6, 0.8, 1].map((tone) => [
  hsl(142 + tone * 36, 42, 14 + tone * 3),
  hsl(142 + tone * 36, 40, 19 + tone * 4),
  hsl(132 + tone * 36, 38, 25 + tone * 5),
]);

/** Paints the map's ground. It works in bot units, with y upwards. */
export class Terrain {
  /** @param {Game} game */
  constructor(game) {
    const { map, botUnit, bounds } = game;
    /** @param {Point} point @returns {Point} */
    const scaled = ([x, y]) => [x / botUnit, y / botUnit];
    /** @param {{points: Point[], radius: number}} shape */
    const sized = ({ points, radius }) => ({
      points: points.map(scaled),
      radius: radius / botUnit,
    });
    this.botUnit = botUnit;
    this.left = bounds.left / botUnit;
    this.bottom = bounds.bottom / botUnit;
    this.right = bounds.right / botUnit;
    this.top = bounds.top / botUnit;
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
    this.spawns = map.spawn_points.map((it) => ({ ...it, at: scaled(it.at) }));
    this.objectives = [...map.capture_points, ...map.pickups].map(({ at, unit }) => ({
      at: scaled(at),
      radius: Math.max(PAD, (game.units.get(unit)?.radius ?? 0) / botUnit),
    }));

    const random = seededRandom(7);
    const area = (this.right - this.left) * (this.top - this.bottom);
    /** @param {number} apart @param {number} size */
    const scatter = (apart, size) =>
      Array.from({ length: Math.min(MAX_DECALS, area / apart ** 2) }, () => ({
        x: lerp(this.left, this.right, random()),
        y: lerp(this.bottom, this.top, random()),
        size: size * (0.5 + random()),
        tone: random(),
      }));
    this.meadows = scatter(800, 750);
    this.tufts = scatter(170, 20);
    const roads = this.roads.map((points) => ({ points, radius: ROAD * 0.42 }));
    this.stones = along(roads, 55, 19, 1, random);
    this.blades = along(this.brush, 7, 52, 0.85, random);
    this.trees = along(this.walls, 30, 86, 0.66, random).sort((a, b) => b.y - a.y);
  }

  /** @param {Context2D} ctx Set up for the game's lengths. @param {Box} box What is in view. */
  paint(ctx, box) {
    const { botUnit } = this;
    /** @param {Decal} decal */
    const shows = ({ x, y, size }) =>
      (x + 2 * size) * botUnit > box.left &&
      (x - 2 * size) * botUnit < box.right &&
      (y + 2 * size) * botUnit > box.bottom &&
      (y - 2 * size) * botUnit < box.top;
    ctx.save();
    ctx.scale(botUnit, botUnit);
    ctx.beginPath();
    ctx.roundRect(this.left, this.bottom, this.right - this.left, this.top - this.bottom, 160);
    ctx.clip();
    ctx.fillStyle = "#2c4a38";
    ctx.fill();
    for (const { x, y, size, tone } of this.meadows.filter(shows)) {
      const [hue, light] = [105 + tone * 60, 30 - tone * 14];
      glow(ctx, x, y, size, hsl(hue, 32, light, 0.55), hsl(hue, 32, light, 0));
    }
    for (const { x, y, size, tone } of this.tufts.filter(shows)) {
      if (tone > 0.95) disc(ctx, x, y, size * 0.35, tone > 0.975 ? "#e9dfa088" : "#cfc3ee77");
      else tuft(ctx, x, y, size, tone > 0.5 ? "#78a86533" : "#10261a44");
    }
    for (const trail of this.trails) line(ctx, trail, "#4a5540", 90);
    this.paintRoads(ctx, shows);
    this.paintPlaces(ctx);
    for (const { points, radius } of this.brush) line(ctx, points, "#3d6b34", radius * 2);
    for (const { x, y, size, tone } of this.blades.filter(shows)) {
      tuft(ctx, x, y - size / 2, size, hsl(78 + tone * 30, 48, 33 + tone * 17));
    }
    this.paintWoods(ctx, shows);
    ctx.restore();
  }

  /** @param {Context2D} ctx @param {(decal: Decal) => boolean} shows */
  paintRoads(ctx, shows) {
    for (const road of this.roads) line(ctx, road, "#4d58403d", ROAD * 1.45);
    for (const road of this.roads) line(ctx, road, "#565a43", ROAD * 1.12);
    for (const road of this.roads) line(ctx, road, "#6d664d", ROAD);
    for (const road of this.roads) line(ctx, road, "#766d52", ROAD * 0.6);
    for (const { x, y, size, tone } of this.stones.filter(shows)) {
      ctx.beginPath();
      ctx.ellipse(x, y, size * 1.4, size * 0.9, tone * 9, 0, TAU);
      ctx.fillStyle = tone > 0.45 ? "#94896a55" : "#4a463555";
      ctx.fill();
    }
  }

  /** @param {Context2D} ctx */
  paintPlaces(ctx) {
    for (const { at, epic } of this.camps) {
      const radius = epic ? 430 : 240;
      glow(ctx, ...at, radius * 1.25, epic ? "#5b4478" : "#5d5238", "#4a463500");
      ctx.setLineDash([1, 70]);
      ctx.lineCap = "round";
      ring(ctx, ...at, radius * 0.85, epic ? "#b79bea88" : "#9a927c77", 26);
      ctx.setLineDash([]);
    }
    for (const { at, kind, team } of this.structures) {
      const { main } = TEAMS[team];
      if (kind === "core") glow(ctx, ...at, 2300, `${main}44`, `${main}00`);
      plaza(ctx, at, kind === "core" ? 600 : 165, main);
    }
    for (const { at, radius } of this.objectives) plaza(ctx, at, radius, TEAMS.neutral.main);
    for (const { at, team } of this.spawns) plaza(ctx, at, 300, TEAMS[team].main);
    for (const { points, radius, team } of this.fountains) {
      const { main, light } = TEAMS[team];
      plaza(ctx, points[0], radius, main);
      glow(ctx, ...points[0], radius * 0.6, `${light}cc`, `${main}44`);
    }
  }

  /** @param {Context2D} ctx @param {(decal: Decal) => boolean} shows */
  paintWoods(ctx, shows) {
    ctx.translate(22, -38);
    for (const { points, radius } of this.walls) line(ctx, points, "#07120d55", radius * 2 + 36);
    ctx.translate(-22, 38);
    for (const { points, radius } of this.walls) line(ctx, points, "#0f2119", radius * 2);
    // From afar a tree is a few pixels, and there are thousands.
    const near = ctx.getTransform().a > 0.1;
    for (const { x, y, size, tone } of this.trees.filter(shows)) {
      const [dark, middle, light] = FOLIAGE[Math.floor(tone * FOLIAGE.length)];
      if (near) disc(ctx, x + size * 0.1, y - size * 0.14, size, "#08161099");
      disc(ctx, x, y, size * 0.94, dark);
      disc(ctx, x - size * 0.14, y + size * 0.18, size * 0.68, middle);
      if (near) disc(ctx, x - size * 0.26, y + size * 0.34, size * 0.34, light);
    }
  }
}

/** Decals scattered along shapes, within `spread` of their radius.
 * @param {{points: Point[], radius: number}[]} shapes @param {number} apart @param {number} size
 * @param {number} spread @param {() => number} random @returns {Decal[]} */
function along(shapes, apart, size, spread, random) {
  const decals = [];
  for (const { points, radius } of shapes) {
    for (let at = 0; at < Math.max(1, points.length - 1); at++) {
      const [[x, y], [toX, toY]] = [points[at], points[at + 1] ?? points[at]];
      const count = ((Math.hypot(toX - x, toY - y) + radius) / apart) * Math.max(1, radius / 170);
      for (let made = 0; made < count && decals.length < MAX_DECALS; made++) {
        const [angle, out] = [random() * TAU, Math.sqrt(random()) * radius * spread];
        decals.push({
          x: lerp(x, toX, made / count) + Math.cos(angle) * out,
          y: lerp(y, toY, made / count) + Math.sin(angle) * out,
          size: Math.min(size, radius * 0.7) * (0.7 + random() * 0.5),
          tone: random(),
        });
      }
    }
  }
  return decals;
}

/** @param {Context2D} ctx @param {number} x @param {number} y @param {number} size
 * @param {string} colour */
function tuft(ctx, x, y, size, colour) {
  ctx.beginPath();
  for (const lean of [-0.6, 0, 0.6]) {
    ctx.moveTo(x - size * 0.2, y);
    ctx.lineTo(x + size * lean, y + size * (1.2 - Math.abs(lean) / 2));
    ctx.lineTo(x + size * 0.2, y);
  }
  ctx.fillStyle = colour;
  ctx.fill();
}

/** @param {Context2D} ctx @param {Point} at @param {number} radius @param {string} colour */
function plaza(ctx, at, radius, colour) {
  disc(ctx, ...at, radius, "#4a525a");
  disc(ctx, ...at, radius * 0.68, "#555e67");
  ctx.lineCap = "butt";
  ctx.setLineDash([6, (TAU * radius * 0.84) / 16 - 6]);
  ring(ctx, ...at, radius * 0.84, "#363d44", radius * 0.32);
  ctx.setLineDash([]);
  ring(ctx, ...at, radius * 0.68, `${colour}88`, 10);
  ring(ctx, ...at, radius, "#2a3036", 14);
}
