/** Attacks and skills on their way, and areas that are about to be hit. */

import { hsl, skillHue, TEAMS } from "../art/palette.js";
import { disc, line, ring } from "../art/pen.js";
import { blend, clamp, known } from "../game/numbers.js";

/** @import {Scene} from "../game/scene.js" */
/** @import {Shot} from "../game/records.js" */
/** @import {Pen} from "../game/types.js" */
/** @import {Lens} from "./camera.js" */

/** @param {Shot} shot */
function isArea(shot) {
  return shot.x === shot.to_x && shot.y === shot.to_y && shot.target < 0;
}

/** @param {Shot} shot @param {number} time */
function progress(shot, time) {
  return clamp((time - shot.started_at) / (shot.lands_at - shot.started_at), 0, 1);
}

/** These lie on the ground, under the units. @param {Pen} pen @param {Lens} lens @param {Scene} scene */
export function drawAreas(pen, lens, { game, now, time }) {
  for (const shot of now.shots) {
    const skill = game.skills.get(shot.ability);
    if (!isArea(shot) && skill?.targeting !== "point") continue;
    const at = lens.pixel({ x: shot.to_x, y: shot.to_y });
    const radius = known(shot.radius, 0) * lens.scale;
    disc(pen, ...at, radius, hsl(skillHue(skill), 90, 60, 0.16));
    disc(pen, ...at, radius * progress(shot, time), hsl(skillHue(skill), 90, 60, 0.3));
    ring(pen, ...at, radius, TEAMS[shot.team].main, 2 * lens.density);
  }
}

/** @param {Pen} pen @param {Lens} lens @param {Scene} scene */
export function drawShots(pen, lens, scene) {
  const { game, now, time } = scene;
  for (const shot of now.shots) {
    if (isArea(shot) || time > shot.lands_at) continue;
    const [fromX, fromY] = lens.pixel(shot);
    const [toX, toY] = lens.pixel(scene.figures.get(shot.target) ?? { x: shot.to_x, y: shot.to_y });
    const share = progress(shot, time);
    /** @param {number} back In pixels. @returns {[number, number]} */
    const behind = (back) => {
      const along = Math.max(0, share - back / (Math.hypot(toX - fromX, toY - fromY) || 1));
      return [blend(fromX, toX, along), blend(fromY, toY, along)];
    };
    const head = behind(0);
    if (!lens.shows(...head, 100)) continue;
    const skill = game.skills.get(shot.ability);
    const kind = scene.unit(shot.source)?.kind;
    const girth = shot.ability ? 24 : kind === "tower" ? 22 : kind === "hero" ? 12 : 7;
    const wide = skill?.targeting === "direction" ? known(shot.radius, 0) * lens.scale * 0.6 : 0;
    const size = Math.max(girth * lens.unit, wide, lens.density);
    const colour = shot.ability ? hsl(skillHue(skill), 95, 62) : TEAMS[shot.team].main;
    pen.globalAlpha = 0.45;
    line(pen, [behind(size * 7), head], colour, size * 1.1);
    if (girth > 12) disc(pen, ...head, size * 1.5, colour);
    pen.globalAlpha = 1;
    disc(pen, ...head, size, colour);
    disc(pen, ...head, size * 0.55, "#fff");
  }
}
