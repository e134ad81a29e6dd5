/** What is drawn on the ground for the player alone: aim, the last click, and whom it is on. */

import { disc, line, ring } from "../art/canvas.js";
import { GOLD, HEAL } from "../art/palette.js";
import { aimOf, areasOf, facedBy } from "../game/kits.js";
import { atRank, distance } from "../game/math.js";
import { drawArea } from "../renderer/areas.js";
import { sizeOf } from "../renderer/units.js";
import { rangeOf } from "./slots.js";

/** @import {Actor, Scene} from "../game/scene.js" */
/** @import {Context2D, Vec2} from "../game/types.js" */
/** @import {Viewport} from "../renderer/camera.js" */
/** @import {PlayerInput} from "./input.js" */
/** @import {Slot} from "./slots.js" */

const EDGE = "#a8ecff";
const FILL = "#7fdcff38";
const HOSTILE = "#ff7468";
/** Milliseconds. */
const CLICK_SHOWS = 350;

/** Draws the range and area of the ability being aimed, and rings round targets.
 * @param {Context2D} ctx @param {Viewport} viewport @param {Scene} scene @param {Actor} me
 * @param {PlayerInput} input */
export function drawAim(ctx, viewport, scene, me, { aiming, clicked, hovered, point }) {
  const dpr = viewport.dpr;
  const from = viewport.pixel(me);
  /** @param {Actor} actor @param {string} colour */
  const encircle = (actor, colour) => {
    const radius = sizeOf(scene.game, viewport, actor.unit) * 1.2 + 5 * dpr;
    ring(ctx, ...viewport.pixel(actor), radius, colour, 2 * dpr);
  };
  const left = clicked ? 1 - (performance.now() - clicked.at) / CLICK_SHOWS : 0;
  if (clicked && left > 0) {
    ring(
      ctx,
      ...viewport.pixel(clicked),
      (4 + 16 * left) * dpr,
      clicked.hostile ? HOSTILE : HEAL,
      2.5 * dpr,
    );
  }
  const attacked = scene.actors.get(me.unit.target);
  if (attacked) encircle(attacked, GOLD);
  if (hovered) encircle(hovered, hovered.unit.team === me.unit.team ? HEAL : HOSTILE);
  if (!aiming) {
    if (hovered) ring(ctx, ...from, scene.game.rangeOf(me.unit) * viewport.scale, "#ffffff40", dpr);
    return;
  }
  const { sheet, ability } = aiming;
  const range = rangeOf(aiming);
  const isLine = sheet.targeting === "direction";
  const isBeside = sheet.targeting === "self" && sheet.offset !== 0;
  const reach = Math.abs(isBeside ? sheet.offset : range + (isLine ? sheet.offset : 0));
  disc(ctx, ...from, reach * viewport.scale, "#7fdcff10");
  for (const limit of [reach, sheet.min_range].filter(Boolean)) {
    ring(ctx, ...from, limit * viewport.scale, `${EDGE}99`, 1.5 * dpr);
  }
  const within = isBeside ? facedBy(me) : aimOf(sheet, range, me, point);
  const aim = sheet.targeting === "unit" ? hovered : within;
  if (!aim) return;
  const least = (5 * dpr) / viewport.scale;
  for (const area of areasOf(sheet, ability.rank, me, isLine ? point : aim)) {
    const [radius, endRadius] = [area.radius, area.endRadius].map((it) => Math.max(it, least));
    drawArea(ctx, viewport, { ...area, radius, endRadius }, { fill: FILL, edge: EDGE });
  }
  drawCourse(ctx, viewport, aiming, me, aim);
}

/** Where a cast goes besides: a dash's path, a drift, a growth, and the reach of a bounce.
 * @param {Context2D} ctx @param {Viewport} viewport @param {Slot} slot @param {Vec2} me
 * @param {Vec2} aim */
function drawCourse(ctx, viewport, { sheet, ability }, me, aim) {
  const { dpr, scale } = viewport;
  const centre = viewport.pixel(sheet.targeting === "self" ? me : aim);
  const faint = `${EDGE}99`;
  ctx.setLineDash([6 * dpr, 6 * dpr]);
  if (sheet.dash_speed) line(ctx, [viewport.pixel(me), centre], EDGE, 2 * dpr);
  if (sheet.bounce_range) ring(ctx, ...centre, sheet.bounce_range * scale, faint, dpr);
  if (sheet.end_radius !== null && sheet.targeting !== "direction") {
    ring(ctx, ...centre, sheet.end_radius * scale, faint, 1.5 * dpr);
  }
  const drift = (sheet.drift * atRank(sheet.duration, ability.rank)) / (distance(me, aim) || 1);
  if (drift) {
    const end = { x: aim.x + (aim.x - me.x) * drift, y: aim.y + (aim.y - me.y) * drift };
    line(ctx, [centre, viewport.pixel(end)], faint, 2 * dpr);
  }
  ctx.setLineDash([]);
}
