/** The capture points and pickups of a scene. */

import { clamp, distance } from "./math.js";

/** @import {Scene} from "./scene.js" */
/** @import {Team, Unit} from "./records.js" */

/** @typedef {{unit: Unit, name: string, radius: number, taken: number, taker: Team}} PointState */

/** Whether heroes take it by standing there, and never attack it. @param {Unit} unit */
export function isObjective({ kind }) {
  return kind === "point" || kind === "pickup";
}

/** Each point in view. `taken` is how far `taker` has got, from 0 to 1.
 * @param {Scene} scene @returns {PointState[]} */
export function capturePoints({ game, now }) {
  const points = now.units.filter((it) => it.kind === "point" && Number.isFinite(it.x + it.y));
  return points.map((unit) => {
    const radius = game.radiusOf(unit);
    const site = game.map.capture_points.find(
      ({ at: [x, y] }) => distance(unit, { x, y }) < radius,
    );
    const taken = clamp(1 - unit.hp / game.maxHealth(unit), 0, 1) || 0;
    const name = site?.name ?? game.nameOf(unit);
    return { unit, name, radius, taken, taker: takerOf(unit, radius, now.units) };
  });
}

/** Neutral where nobody holds it, and both teams or neither stand on it.
 * @param {Unit} point @param {number} radius @param {Unit[]} units @returns {Team} */
function takerOf(point, radius, units) {
  if (point.team !== "neutral") return point.team === "blue" ? "red" : "blue";
  const heroes = units.filter((it) => it.kind === "hero" && it.hp > 0);
  const teams = new Set(heroes.filter((it) => distance(it, point) <= radius).map((it) => it.team));
  return teams.size === 1 ? [...teams][0] : "neutral";
}
