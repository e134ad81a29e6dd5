/** Attacks and abilities on their way, and areas that are about to be hit. */

import { disc, line, ring } from "../art/canvas.js";
import { abilityHue, hsl, TEAMS } from "../art/palette.js";
import { clamp, finiteOr, lerp } from "../game/math.js";

/** @import {Scene} from "../game/scene.js" */
/** @import {Shot} from "../game/records.js" */
/** @import {Context2D} from "../game/types.js" */
/** @import {Viewport} from "./camera.js" */

/** @param {Shot} shot */
function isArea(shot) {
  return shot.x === shot.to_x && shot.y === shot.to_y && shot.target < 0;
}

/** @param {Shot} shot @param {number} time */
function progress(shot, time) {
  return clamp((time - shot.started_at) / (shot.lands_at - shot.started_at), 0, 1);
}

/** Draws the areas that are about to be hit. @param {Context2D} ctx @param {Viewport} viewport
 * @param {Scene} scene */
export function drawAreas(ctx, viewport, { game, now, time }) {
  for (const shot of now.shots) {
    const ability = game.abilities.get(shot.ability);
    if (!isArea(shot) && ability?.targeting !== "point") continue;
    const at = viewport.pixel({ x: shot.to_x, y: shot.to_y });
    const radius = finiteOr(shot.radius, 0) * viewport.scale;
    disc(ctx, ...at, radius, hsl(abilityHue(ability), 90, 60, 0.16));
    disc(ctx, ...at, radius * progress(shot, time), hsl(abilityHue(ability), 90, 60, 0.3));
    ring(ctx, ...at, radius, TEAMS[shot.team].main, 2 * viewport.dpr);
  }
}

/** Draws the projectiles in flight. @param {Context2D} ctx @param {Viewport} viewport
 * @param {Scene} scene */
export function drawShots(ctx, viewport, scene) {
  const { game, now, time } = scene;
  for (const shot of now.shots) {
    if (isArea(shot) || time > shot.lands_at) continue;
    const [fromX, fromY] = viewport.pixel(shot);
    const [toX, toY] = viewport.pixel(
      scene.actors.get(shot.target) ?? { x: shot.to_x, y: shot.to_y },
    );
    const share = progress(shot, time);
    /** @param {number} back In pixels. @returns {[number, number]} */
    const behind = (back) => {
      const along = Math.max(0, share - back / (Math.hypot(toX - fromX, toY - fromY) || 1));
      return [lerp(fromX, toX, along), lerp(fromY, toY, along)];
    };
    const head = behind(0);
    if (!viewport.shows(...head, 100)) continue;
    const ability = game.abilities.get(shot.ability);
    const kind = scene.unit(shot.source)?.kind;
    const girth = shot.ability ? 24 : kind === "tower" ? 22 : kind === "hero" ? 12 : 7;
    const wide =
      ability?.targeting === "direction" ? finiteOr(shot.radius, 0) * viewport.scale * 0.6 : 0;
    const size = Math.max(girth * viewport.unit, wide, viewport.dpr);
    const colour = shot.ability ? hsl(abilityHue(ability), 95, 62) : TEAMS[shot.team].main;
    ctx.globalAlpha = 0.45;
    line(ctx, [behind(size * 7), head], colour, size * 1.1);
    if (girth > 12) disc(ctx, ...head, size * 1.5, colour);
    ctx.globalAlpha = 1;
    disc(ctx, ...head, size, colour);
    disc(ctx, ...head, size * 0.55, "#fff");
  }
}
