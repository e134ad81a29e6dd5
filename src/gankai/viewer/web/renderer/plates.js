/** The bars and name over each hero. In a crowd they move aside, with a line to their hero. */

import { bar, drawCentred, line, textSprite } from "../art/canvas.js";
import { MANA, RESOURCE, TEAMS } from "../art/palette.js";
import { resourcesOf } from "../game/kits.js";
import { clamp, finiteOr } from "../game/math.js";
import { nudges } from "./labels.js";

/** @import {Actor, Scene} from "../game/scene.js" */
/** @import {Unit} from "../game/records.js" */
/** @import {Context2D} from "../game/types.js" */
/** @import {Viewport} from "./camera.js" */
/** @import {LabelLayout} from "./labels.js" */

const CLOSE_MOVES = nudges([0, 12, 24, 40, 56, 76], [0, -10, -20, -32, -48, -64, 20, 40, 60, 80]);
const FAR_MOVES = nudges([0], [0, -5, -10, -15, -20]);
/** CSS pixels: the height of all of a hero's bars, and of its name. */
const BARS = 14;
const NAME = 15;

/** Draws the plates. The first hero has the first pick of places.
 * @param {Context2D} ctx @param {Viewport} viewport @param {Scene} scene
 * @param {{actor: Actor, at: [number, number], size: number}[]} heroes
 * @param {LabelLayout} layout */
export function drawPlates(ctx, viewport, scene, heroes, layout) {
  const { dpr, isClose } = viewport;
  const plates = heroes.map(({ actor: { unit }, at: [x, y], size }) => {
    const [width, height] = isClose ? [58 * dpr, BARS * dpr] : [30 * dpr, 5 * dpr];
    const bars = { x, y: y - size - height / 2 - 3 * dpr, width, height };
    const title = `${unit.hero?.level ? `${unit.hero.level} ` : ""}${scene.game.nameOf(unit)}`;
    const name = isClose && textSprite(title, 11 * dpr, TEAMS[unit.team].light);
    const named =
      name &&
      layout.place(
        {
          x,
          y: bars.y - (NAME * dpr) / 2,
          width: Math.max(width, name.width),
          height: height + NAME * dpr,
        },
        CLOSE_MOVES,
      );
    const box = named || layout.place(bars, isClose ? CLOSE_MOVES : FAR_MOVES, true) || bars;
    const bottom = box.y + box.height / 2;
    const [right, down] = [box.x - x, bottom - height / 2 - y];
    const apart = Math.hypot(right, down);
    if (isClose && Math.hypot(right, y + down - bars.y) > 12 * dpr && apart > size) {
      const edge = [x + (right * size) / apart, y + (down * size) / apart];
      line(ctx, [edge, [x + right, y + down]], TEAMS[unit.team].light, 1.5 * dpr);
    }
    return { unit, x: box.x, top: Math.round(bottom - height) + 1, name: named && name };
  });
  for (const { unit, x, top, name } of plates) {
    drawBars(ctx, viewport, scene, unit, x, top);
    if (name) drawCentred(ctx, name, x, top - 9 * dpr);
  }
}

/** A hero's health, mana and first resource with a limit. @param {Context2D} ctx
 * @param {Viewport} viewport @param {Scene} scene @param {Unit} unit @param {number} x
 * @param {number} top */
function drawBars(ctx, { dpr, isClose }, scene, unit, x, top) {
  const [width, height] = isClose ? [56 * dpr, 6 * dpr] : [28 * dpr, 3 * dpr];
  const left = Math.round(x - width / 2);
  const shield = finiteOr(unit.shield, 0);
  const full = Math.max(scene.game.maxHealth(unit), unit.hp + shield);
  bar(ctx, left, top, width, height, (unit.hp + shield) / full, "#eef4fa");
  ctx.fillStyle = TEAMS[unit.team].main;
  ctx.fillRect(left, top, Math.ceil(width * clamp(unit.hp / full, 0, 1)), height);
  if (!isClose) return;
  const { hero } = unit;
  let below = top + height + 1;
  if (hero && hero.max_mana > 0) {
    bar(ctx, left, below, width, 2 * dpr, hero.mana / hero.max_mana, MANA);
    below += 2 * dpr + 1;
  }
  const pool = resourcesOf(scene, unit).find(({ most }) => most > 0);
  if (pool) bar(ctx, left, below, width, 2 * dpr, pool.amount / pool.most, RESOURCE);
}
