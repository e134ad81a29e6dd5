/** Sprites for every unit but heroes. */

import { hashOf, TAU } from "../game/math.js";
import { disc, fillPath, glow, ring, sprite, strokePath } from "./canvas.js";
import { effectThat, GOLD, HEAL, hsl, INK, TEAMS } from "./palette.js";
import { heroHue, portrait } from "./portraits.js";

/** @import {Game} from "../game/game.js" */
/** @import {Team, Unit} from "../game/records.js" */
/** @import {Context2D} from "../game/types.js" */

/** @typedef {(typeof TEAMS)[Team]} Colours */

/** A picture is this many times as wide as its unit's radius. */
const SPREAD = 4;
const HEADINGS = 16;

/** Those that turn are drawn facing right. `owned` is the hue of a summon's or a ward's owner.
 * @type {Record<string,
 *   (ctx: Context2D, colours: Colours, name: string, owned: number) => void>} */
const PAINTERS = {
  melee(ctx, { main, light, dark }) {
    strokePath(ctx, "M6 20L42 12", INK, 11);
    strokePath(ctx, "M6 20L42 12", "#e6ecf2", 5);
    body(ctx, main, light);
    strokePath(ctx, "M10-25Q26-18 27-2", INK, 12);
    strokePath(ctx, "M10-25Q26-18 27-2", dark, 7);
  },
  ranged(ctx, { main, light }) {
    fillPath(ctx, "M-32 0L-4-27Q24-22 24 0Q24 22-4 27Z", INK);
    fillPath(ctx, "M-26 0L-3-22Q19-18 19 0Q19 18-3 22Z", main);
    disc(ctx, 2, 0, 10, light);
    disc(ctx, 30, 12, 9, INK);
    disc(ctx, 30, 12, 6, "#fff");
  },
  siege(ctx, { main, light, dark }) {
    strokePath(ctx, "M-18-24H12M-18 24H12", INK, 14);
    strokePath(ctx, "M-22-17H18V17H-22Z", INK, 9);
    fillPath(ctx, "M-24-19H20V19H-24Z", main);
    strokePath(ctx, "M-8 0H36", INK, 19);
    strokePath(ctx, "M-8 0H36", dark, 13);
    disc(ctx, -8, 0, 8, light);
  },
  monster(ctx, _, name) {
    const hue = [28, 88, 172, 268, 8, 48][hashOf(name) % 6];
    const spikes = 7 + (hashOf(name) % 4);
    for (let spike = 0; spike < spikes; spike++) {
      ctx.rotate(TAU / spikes);
      fillPath(ctx, "M-10-20L0-37L10-20Z", hsl(hue, 35, 22));
    }
    disc(ctx, 0, 0, 27, INK);
    glow(ctx, 0, 0, 24, hsl(hue, 50, 56), hsl(hue, 45, 32));
    fillPath(ctx, "M16-17L40-13L22-6ZM16 17L40 13L22 6Z", "#f5ecd7");
    strokePath(ctx, "M8-10L14-6M8 10L14 6", "#ffe96b", 5);
  },
  tower(ctx, { main, light, dark }) {
    disc(ctx, 4, 12, 30, "#00000055");
    fillPath(ctx, "M-27 8Q-27 27 0 28Q27 27 27 8Q0-8-27 8Z", "#3c444c");
    fillPath(ctx, "M-19 14L-15-18H15L19 14Q0 28-19 14Z", "#98a1a8");
    fillPath(ctx, "M3-18H15L19 14Q11 20 3 21Z", "#6a747d");
    fillPath(ctx, "M-7-8H7V12L0 7L-7 12Z", main);
    fillPath(ctx, "M-21-26H-13V-21H-5V-26H5V-21H13V-26H21V-14Q0-5-21-14Z", "#c2c9ce");
    glow(ctx, 0, -33, 17, `${main}cc`, `${main}00`);
    fillPath(ctx, "M0-48L9-34L0-21L-9-34Z", light);
    fillPath(ctx, "M0-48L9-34L0-21Z", main);
    strokePath(ctx, "M0-48L9-34L0-21L-9-34Z", dark, 1.2);
  },
  core(ctx, { main, light, dark }) {
    disc(ctx, 0, 4, 31, "#2c333a");
    ring(ctx, 0, 4, 28, "#87919a", 4);
    glow(ctx, 0, -2, 46, `${main}bb`, `${main}00`);
    fillPath(ctx, "M-20-12L-13 6L-19 16L-26 4ZM20-12L13 6L19 16L26 4Z", main);
    fillPath(ctx, "M0-40L15-8L0 20L-15-8Z", light);
    fillPath(ctx, "M0-40L15-8L0 20L4-8Z", main);
    fillPath(ctx, "M-15-8L0 20L4-8Z", `${main}88`);
    strokePath(ctx, "M0-40L15-8L0 20L-15-8Z", dark, 1.2);
  },
  beast(ctx, { main, light }, _, owned) {
    const hide =
      "M-22-17L-40-6L-27 0L-40 6L-22 17Q0 27 14 15L12 30L26 13L38 0L26-13L12-30L14-15Q0-27-22-17Z";
    strokePath(ctx, hide, INK, 12);
    strokePath(ctx, hide, main, 7);
    fillPath(ctx, hide, hsl(owned, 55, 46));
    strokePath(ctx, "M-14-8L-8 0L-14 8M-2-9L4 0L-2 9", hsl(owned, 60, 24), 4);
    strokePath(ctx, "M20-6h3M20 6h3", light, 5);
  },
  totem(ctx, { main }, _, owned) {
    const pillar = "M-15 22L-11-14L-22-30L0-23L22-30L11-14L15 22Z";
    disc(ctx, 0, 14, 24, INK);
    ring(ctx, 0, 14, 20, main, 6);
    strokePath(ctx, pillar, INK, 8);
    fillPath(ctx, pillar, hsl(owned, 55, 50));
    glow(ctx, 0, -6, 11, "#fff", hsl(owned, 95, 70, 0));
  },
  ward(ctx, { main, light }, _, owned) {
    const eye = "M-36 0Q0-36 36 0Q0 36-36 0Z";
    strokePath(ctx, eye, INK, 12);
    fillPath(ctx, eye, light);
    strokePath(ctx, eye, main, 6);
    disc(ctx, 0, 0, 14, Number.isNaN(owned) ? main : hsl(owned, 62, 48));
    disc(ctx, 0, 0, 6, INK);
  },
  point(ctx, { main, light }) {
    disc(ctx, 0, 14, 16, "#2c333a");
    strokePath(ctx, "M0 14V-42", INK, 9);
    strokePath(ctx, "M0-42L36-29L0-16Z", INK, 6);
    strokePath(ctx, "M0 14V-42", light, 4);
    fillPath(ctx, "M2-42L36-29L2-16Z", main);
  },
  healing(ctx) {
    glow(ctx, 0, 0, 44, `${HEAL}cc`, `${HEAL}00`);
    disc(ctx, 0, 0, 23, INK);
    disc(ctx, 0, 0, 19, "#1f8a4c");
    strokePath(ctx, "M-10 0H10M0-10V10", "#fff", 8);
  },
  shrine(ctx) {
    glow(ctx, 0, -6, 44, "#9fe8ffaa", "#9fe8ff00");
    strokePath(ctx, "M-20 22H20M-10 20L-7-22L0-36L7-22L10 20", INK, 10);
    fillPath(ctx, "M-21 17H21V26H-21Z", "#6a747d");
    fillPath(ctx, "M-11 18L-8-22L0-37L8-22L11 18Z", "#c2c9ce");
    strokePath(ctx, "M0-18V8", "#27b8e6", 5);
  },
  pickup(ctx) {
    glow(ctx, 0, 0, 44, `${GOLD}bb`, `${GOLD}00`);
    const star = "M0-28L8-8L28 0L8 8L0 28L-8 8L-28 0L-8-8Z";
    strokePath(ctx, star, INK, 7);
    fillPath(ctx, star, GOLD);
  },
  other(ctx, { main, light }) {
    fillPath(ctx, "M0-32L32 0L0 32L-32 0Z", INK);
    fillPath(ctx, "M0-26L26 0L0 26L-26 0Z", main);
    disc(ctx, 0, 0, 8, light);
  },
};

/** @param {Context2D} ctx @param {string} main @param {string} light */
function body(ctx, main, light) {
  disc(ctx, 0, 0, 26, INK);
  disc(ctx, 0, 0, 21, main);
  disc(ctx, 2, 0, 10, light);
}

/** @param {Game} game @param {Unit} unit */
function lookOf(game, unit) {
  if (unit.kind === "pickup") {
    const sheet = game.sheetOf(unit);
    if (sheet?.capture_time) return "shrine";
    if (effectThat(game.abilities.get(sheet?.buff ?? ""), "heals")) return "healing";
  }
  if (unit.kind === "summon") return game.sheetOf(unit)?.stats.move_speed ? "beast" : "totem";
  if (unit.kind !== "minion") return Object.hasOwn(PAINTERS, unit.kind) ? unit.kind : "other";
  if (game.rangeOf(unit) < 250 * game.botUnit) return "melee";
  return game.radiusOf(unit) > 40 * game.botUnit ? "siege" : "ranged";
}

/** A unit's sprite, in its team's colours. @param {Game} game @param {Unit} unit
 * @param {number} radius In pixels. @param {number} heading Clockwise from the right, or NaN. */
export function unitSprite(game, unit, radius, heading) {
  if (game.isIllusion(unit)) return illusionSprite(game, unit, radius);
  const look = lookOf(game, unit);
  const turns = unit.kind === "minion" || unit.kind === "monster" || look === "beast";
  const owner = game.participants.get(unit.owner)?.sheet;
  const unowned = unit.kind === "summon" ? hashOf(unit.name) % 360 : Number.NaN;
  const owned = owner === undefined ? unowned : heroHue(game, owner);
  const angle = Number.isNaN(heading) ? TAU / 4 : heading;
  const step = turns ? (Math.round((angle / TAU) * HEADINGS) + HEADINGS) % HEADINGS : 0;
  return sprite(`${look} ${unit.team} ${step} ${owned} ${unit.name}`, radius * SPREAD, (ctx) => {
    if (turns) disc(ctx, 3, 6, 28, "#00000044");
    ctx.rotate((step * TAU) / HEADINGS);
    PAINTERS[look](ctx, TEAMS[unit.team], unit.name, owned);
  });
}

/** Its hero's face, washed in the team's colour and in a broken frame.
 * @param {Game} game @param {Unit} unit @param {number} radius In pixels. */
function illusionSprite(game, { name, team }, radius) {
  return sprite(`illusion ${team} ${name}`, radius * 2, (ctx) => {
    ctx.globalAlpha = 0.85;
    ctx.drawImage(portrait(game, name, team, radius * 2), -50, -50, 100, 100);
    disc(ctx, 0, 0, 44, `${TEAMS[team].main}77`);
    ctx.setLineDash([12, 11]);
    ring(ctx, 0, 0, 44, "#fff", 8);
  });
}
