/** Capture points and pickups, which lie on the ground under the other units. */

import { disc, drawCentred, ring, textSprite } from "../art/canvas.js";
import { INK, TEAMS } from "../art/palette.js";
import { unitSprite } from "../art/sprites.js";
import { titleCase } from "../game/format.js";
import { clamp, TAU } from "../game/math.js";
import { capturePoints } from "../game/objectives.js";

/** @import {Scene} from "../game/scene.js" */
/** @import {PointState} from "../game/objectives.js" */
/** @import {Context2D} from "../game/types.js" */
/** @import {Viewport} from "./camera.js" */

/** The radius of a flag or a pickup, in bot units. */
const MARKER = 60;

/** Draws each in view. @param {Context2D} ctx @param {Viewport} viewport @param {Scene} scene */
export function drawObjectives(ctx, viewport, scene) {
  const { game } = scene;
  const { dpr, scale } = viewport;
  const size = clamp(MARKER * game.botUnit * scale, 8 * dpr, 250);
  for (const point of capturePoints(scene)) {
    const [x, y] = viewport.pixel(point.unit);
    const radius = Math.max(point.radius * scale, size);
    if (!viewport.shows(x, y, radius * 2)) continue;
    drawPoint(ctx, point, x, y, radius, 2 * dpr);
    drawCentred(ctx, unitSprite(game, point.unit, size, Number.NaN), x, y);
    const name = textSprite(titleCase(point.name), 12 * dpr, TEAMS[point.unit.team].light);
    drawCentred(ctx, name, x, y + radius + 14 * dpr);
  }
  for (const unit of scene.now.units) {
    if (unit.kind !== "pickup") continue;
    const [x, y] = viewport.pixel(unit);
    if (!viewport.shows(x, y, size * 4)) continue;
    if (game.sheetOf(unit)?.capture_time) {
      ring(ctx, x, y, game.radiusOf(unit) * scale, TEAMS.neutral.light, 1.5 * dpr);
    }
    drawCentred(ctx, unitSprite(game, unit, size, Number.NaN), x, y);
    if (!viewport.isClose) continue;
    drawCentred(ctx, textSprite(game.nameOf(unit), 11 * dpr, TEAMS.neutral.light), x, y + size * 2);
  }
}

/** A disc in its holder's colour, and round it an arc that grows as it is taken.
 * @param {Context2D} ctx @param {PointState} point @param {number} x @param {number} y
 * @param {number} radius @param {number} width Of its rim. All are in pixels. */
export function drawPoint(ctx, { unit, taken, taker }, x, y, radius, width) {
  const { main } = TEAMS[unit.team];
  disc(ctx, x, y, radius, `${main}${unit.team === "neutral" ? "22" : "55"}`);
  ring(ctx, x, y, radius, main, width);
  if (!taken) return;
  ctx.beginPath();
  ctx.arc(x, y, radius, -TAU / 4, TAU * (taken - 0.25));
  ctx.lineCap = "butt";
  Object.assign(ctx, { strokeStyle: INK, lineWidth: width * 4 }).stroke();
  const colour = taker === "neutral" ? "#fff" : TEAMS[taker].main;
  Object.assign(ctx, { strokeStyle: colour, lineWidth: width * 3 }).stroke();
}
