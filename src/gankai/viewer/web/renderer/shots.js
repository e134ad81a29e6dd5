/** Attacks and abilities on their way, and areas that are about to be hit. */

import { disc, line } from "../art/canvas.js";
import { abilityHue, hsl, TEAMS } from "../art/palette.js";
import { areaOfShot, isZone } from "../game/kits.js";
import { clamp, finiteOr, lerp } from "../game/math.js";
import { drawArea, grown } from "./areas.js";

/** @import {Scene} from "../game/scene.js" */
/** @import {Shot} from "../game/records.js" */
/** @import {Context2D, SkillSheet} from "../game/types.js" */
/** @import {Viewport} from "./camera.js" */

/** Whether it hits all of its ground at once, and nothing flies along it.
 * @param {Shot} shot @param {SkillSheet | undefined} sheet */
function isArea(shot, sheet) {
  const isAtOnePlace = shot.x === shot.to_x && shot.y === shot.to_y;
  return shot.target < 0 && (isAtOnePlace || Boolean(sheet?.across));
}

/** @param {Shot} shot @param {number} time */
function progress(shot, time) {
  return clamp((time - shot.started_at) / (shot.lands_at - shot.started_at), 0, 1);
}

/** Draws the areas that are about to be hit. @param {Context2D} ctx @param {Viewport} viewport
 * @param {Scene} scene */
export function drawAreas(ctx, viewport, scene) {
  const { game, now, time } = scene;
  for (const shot of now.shots) {
    const ability = game.abilities.get(shot.ability);
    if (isZone(shot) || shot.target >= 0) continue;
    const isDelayed = time < shot.started_at;
    const isLobbed = ability?.targeting === "point" && !ability.across;
    if (!isArea(shot, ability) && !isLobbed && !isDelayed) continue;
    const area = areaOfShot(scene, shot);
    if (isLobbed) area.from = area.to;
    const hue = abilityHue(ability);
    const edge = TEAMS[shot.team].main;
    drawArea(ctx, viewport, area, { fill: hsl(hue, 90, 60, 0.16), edge, dash: [7, 6] });
    if (isDelayed) continue;
    drawArea(ctx, viewport, grown(area, progress(shot, time)), { fill: hsl(hue, 90, 60, 0.3) });
  }
}

/** A cone or a widening line, as far as its front has come. @param {Context2D} ctx
 * @param {Viewport} viewport @param {Scene} scene @param {Shot} shot */
function drawFront(ctx, viewport, scene, shot) {
  const hue = abilityHue(scene.game.abilities.get(shot.ability));
  const area = grown(areaOfShot(scene, shot), progress(shot, scene.time));
  drawArea(ctx, viewport, area, { fill: hsl(hue, 95, 62, 0.3), edge: hsl(hue, 100, 76) });
}

/** Draws the projectiles in flight. @param {Context2D} ctx @param {Viewport} viewport
 * @param {Scene} scene */
export function drawShots(ctx, viewport, scene) {
  const { game, now, time } = scene;
  for (const shot of now.shots) {
    const ability = game.abilities.get(shot.ability);
    const isWaiting = shot.target < 0 && time < shot.started_at;
    if (isZone(shot) || isArea(shot, ability) || isWaiting || time > shot.lands_at) continue;
    if (ability?.targeting === "direction" && (ability.angle || ability.end_radius !== null)) {
      drawFront(ctx, viewport, scene, shot);
      continue;
    }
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
