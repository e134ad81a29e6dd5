/** What is drawn on the ground for the player alone: aim, the last click, and whom it is on. */

import { disc, line, ring } from "../art/canvas.js";
import { GOLD, HEAL } from "../art/palette.js";
import { distance } from "../game/math.js";
import { sizeOf } from "../renderer/units.js";
import { rangeOf } from "./slots.js";

/** @import {Actor, Scene} from "../game/scene.js" */
/** @import {Context2D} from "../game/types.js" */
/** @import {Viewport} from "../renderer/camera.js" */
/** @import {PlayerInput} from "./input.js" */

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
  const { targeting } = aiming.sheet;
  const range = rangeOf(aiming);
  const radius = aiming.sheet.radius * viewport.scale;
  const gap = distance(me, point) || 1;
  const reach = (targeting === "direction" ? range : Math.min(range, gap)) / gap;
  const to = viewport.pixel({
    x: me.x + (point.x - me.x) * reach,
    y: me.y + (point.y - me.y) * reach,
  });
  disc(ctx, ...from, range * viewport.scale, "#7fdcff10");
  ring(ctx, ...from, range * viewport.scale, `${EDGE}99`, 1.5 * dpr);
  if (targeting === "direction") {
    line(ctx, [from, to], FILL, Math.max(radius * 2, 8 * dpr));
    line(ctx, [from, to], EDGE, 1.5 * dpr);
    disc(ctx, ...to, 4 * dpr, EDGE);
    return;
  }
  const centre =
    targeting === "point" ? to : targeting === "self" ? from : hovered && viewport.pixel(hovered);
  if (!centre) return;
  disc(ctx, ...centre, Math.max(radius, 5 * dpr), FILL);
  ring(ctx, ...centre, Math.max(radius, 5 * dpr), EDGE, 2 * dpr);
}
