/** A unit's statuses on the map: rings and stars, badges with their stacks, and a channel's bar. */

import { bar, disc, drawCentred, ring, textSprite } from "../art/canvas.js";
import { INK } from "../art/palette.js";
import { channelOf } from "../game/kits.js";
import { TAU } from "../game/math.js";

/** @import {ShownStatus} from "../game/game.js" */
/** @import {Scene} from "../game/scene.js" */
/** @import {Unit} from "../game/records.js" */
/** @import {Context2D} from "../game/types.js" */
/** @import {Viewport} from "./camera.js" */

/** More of either would hide the fight. */
const MAX_RINGS = 2;
const MAX_BADGES = 4;
const CHANNEL = "#7fe9e0";

/** The traits that change what can be done to a hero or by it, the weightiest first.
 * A status with one of them is named. */
const NAMED = [
  "blocks_damage",
  "blocks_skills",
  "untargetable",
  "attacks_source",
  "flees_source",
  "follows_source",
  "stops_walking",
  "stops_casting",
  "stops_attacking",
  "cannot_die",
  "blocks_control",
  "blocks_targeted",
  "invisible",
];

/** One that adds up is a badge with its count, and any other a ring. @param {ShownStatus} status */
function isBadge(status) {
  return status.stacks > 1 || status.count > 1;
}

/** @param {ShownStatus[]} statuses */
function weightiest(statuses) {
  return NAMED.flatMap((trait) => statuses.filter((it) => it.traits.includes(trait))).at(0);
}

/** How far a hero's labels reach below it, in CSS pixels. @param {Scene} scene @param {Unit} unit */
export function labelsDepth({ game }, unit) {
  const statuses = game.statusesOf(unit);
  return unit.hero?.channel ? 30 : weightiest(statuses) ? 26 : statuses.some(isBadge) ? 8 : 0;
}

/** Rings and stars round a unit of radius `size`. @param {Context2D} ctx
 * @param {Viewport} viewport @param {number} time @param {ShownStatus[]} statuses
 * @param {[number, number]} at @param {number} size */
export function drawStatusRings(ctx, { dpr }, time, statuses, [x, y], size) {
  const rings = statuses.filter((status) => status.look === "ring" && !isBadge(status));
  rings.slice(0, MAX_RINGS).forEach(({ colour }, index) => {
    ctx.setLineDash([4 * dpr, 4 * dpr]);
    ring(ctx, x, y, size + (6 + 3 * index) * dpr, colour, 2 * dpr);
    ctx.setLineDash([]);
  });
  const stars = statuses.find(({ look }) => look === "stars");
  for (let star = 0; stars && star < 3; star++) {
    const angle = time * 6 + (star * TAU) / 3;
    const [starX, starY] = [
      x + Math.cos(angle) * size * 0.9,
      y + (Math.sin(angle) * 0.3 - 0.6) * size,
    ];
    disc(ctx, starX, starY, 4.5 * dpr, INK);
    disc(ctx, starX, starY, 3 * dpr, stars.colour);
  }
}

/** Below a unit: its stacks, and for a hero its channel or its weightiest status.
 * @param {Context2D} ctx @param {Viewport} viewport @param {Scene} scene @param {Unit} unit
 * @param {[number, number]} at @param {number} size */
export function drawStatusLabels(ctx, { dpr }, scene, unit, [x, y], size) {
  if (!unit.statuses.length && !unit.hero?.channel) return;
  const statuses = scene.game.statusesOf(unit);
  const badges = statuses.filter(isBadge).slice(0, MAX_BADGES);
  badges.forEach(({ colour, count }, index) => {
    const across = x + (index - (badges.length - 1) / 2) * 17 * dpr;
    disc(ctx, across, y + size, 8 * dpr, INK);
    ring(ctx, across, y + size, 7.5 * dpr, colour, 1.5 * dpr);
    drawCentred(ctx, textSprite(String(count), 10 * dpr, colour), across, y + size);
  });
  if (unit.kind !== "hero") return;
  const top = Math.round(y + size + (badges.length ? 12 : 8) * dpr);
  const channel = channelOf(scene, unit);
  if (channel) {
    bar(ctx, Math.round(x - 28 * dpr), top, 56 * dpr, 4 * dpr, channel.left, CHANNEL);
    drawCentred(ctx, textSprite(channel.name, 10 * dpr, CHANNEL), x, top + 12 * dpr);
    return;
  }
  const named = weightiest(statuses);
  if (named) {
    drawCentred(
      ctx,
      textSprite(named.name, 10 * dpr, named.colour, named.colour),
      x,
      top + 6 * dpr,
    );
  }
}
