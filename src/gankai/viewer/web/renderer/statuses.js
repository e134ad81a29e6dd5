/** A unit's statuses on the map: rings and stars, badges with their stacks, and a channel's bar. */

import { bar, disc, drawCentred, ring, textSprite } from "../art/canvas.js";
import { INK } from "../art/palette.js";
import { channelOf } from "../game/kits.js";
import { TAU } from "../game/math.js";
import { nudges } from "./labels.js";

/** @import {ShownStatus} from "../game/game.js" */
/** @import {Scene} from "../game/scene.js" */
/** @import {Unit} from "../game/records.js" */
/** @import {Context2D} from "../game/types.js" */
/** @import {Viewport} from "./camera.js" */
/** @import {LabelLayout} from "./labels.js" */

/** More of either would hide the fight. */
const MAX_RINGS = 2;
const MAX_BADGES = 4;
const CHANNEL = "#7fe9e0";
const LABEL_MOVES = nudges([0, 14, 28], [0, 8, 18, 30]);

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

/** A unit's stacks, on its lower edge.
 * @param {Context2D} ctx @param {Viewport} viewport @param {Scene} scene @param {Unit} unit
 * @param {[number, number]} at @param {number} size @param {LabelLayout} layout */
export function drawStatusBadges(ctx, { dpr }, scene, unit, [x, y], size, layout) {
  if (!unit.statuses.length) return;
  const badges = scene.game.statusesOf(unit).filter(isBadge).slice(0, MAX_BADGES);
  badges.forEach(({ colour, count }, index) => {
    const across = x + (index - (badges.length - 1) / 2) * 17 * dpr;
    disc(ctx, across, y + size, 8 * dpr, INK);
    ring(ctx, across, y + size, 7.5 * dpr, colour, 1.5 * dpr);
    drawCentred(ctx, textSprite(String(count), 10 * dpr, colour), across, y + size);
    if (unit.kind === "hero") {
      layout.labels.push({ x: across, y: y + size, width: 16 * dpr, height: 16 * dpr });
    }
  });
}

/** Below a hero: its channel, or else its weightiest status.
 * @param {Context2D} ctx @param {Viewport} viewport @param {Scene} scene @param {Unit} unit
 * @param {[number, number]} at @param {number} size @param {LabelLayout} layout */
export function drawStatusLabel(ctx, { dpr }, scene, unit, [x, y], size, layout) {
  const top = y + size + 8 * dpr;
  const channel = channelOf(scene, unit);
  if (channel) {
    const name = textSprite(channel.name, 10 * dpr, CHANNEL);
    const width = Math.max(58 * dpr, name.width);
    const wanted = { x, y: top + 10 * dpr, width, height: 22 * dpr };
    const box = layout.place(wanted, LABEL_MOVES) ?? layout.place(wanted, LABEL_MOVES, true);
    if (!box) return;
    const [left, upper] = [Math.round(box.x - 28 * dpr), Math.round(box.y - 10 * dpr)];
    bar(ctx, left, upper, 56 * dpr, 4 * dpr, channel.left, CHANNEL);
    drawCentred(ctx, name, box.x, upper + 12 * dpr);
    return;
  }
  const named = weightiest(scene.game.statusesOf(unit));
  if (!named) return;
  const name = textSprite(named.name, 10 * dpr, named.colour, named.colour);
  layout.draw(ctx, name, x, top + 6 * dpr, LABEL_MOVES);
}
