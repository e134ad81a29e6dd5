/** Heroes' faces. A hero's role and its place in the game give one of four heads, and its colours. */

import { hashOf, TAU } from "../game/math.js";
import { disc, fillPath, glow, ring, sprite } from "./canvas.js";
import { hsl, INK, TEAMS } from "./palette.js";
import { TOWNSFOLK } from "./townsfolk.js";
import { WARRIORS } from "./warriors.js";

/** @import {Game} from "../game/game.js" */
/** @import {Team} from "../game/records.js" */

const SKINS = ["#f3cfae", "#d9a273", "#a8704a", "#ecc09b"];
const HAIRS = ["#3a2a22", "#f0e6d2", "#c4622d", "#1d2230", "#e3b94f"];
const SHOULDERS = "M-44 52Q-40 24-12 20H12Q40 24 44 52Z";

/** Hues step by the golden angle, so no two of a game's heroes are close.
 * @param {Game} game @param {string} id */
export function heroHue(game, id) {
  const place = [...game.heroes.keys()].indexOf(id);
  return place < 0 ? hashOf(id) % 360 : (place * 137.5 + 95) % 360;
}

/** A round portrait, framed in the team's colour.
 * @param {Game} game @param {string} id The hero's sheet.
 * @param {Team} team @param {number} pixels */
export function portrait(game, id, team, pixels) {
  return sprite(`hero ${team} ${id}`, pixels, (ctx) => {
    const role = game.heroes.get(id)?.role ?? "fighter";
    const peers = [...game.heroes].filter(([, sheet]) => sheet.role === role).map(([key]) => key);
    const hue = heroHue(game, id);
    const outfit = {
      cloth: hsl(hue, 62, 52),
      shade: hsl(hue, 55, 30),
      trim: hsl(hue + 35, 95, 68),
      skin: SKINS[hashOf(id) % SKINS.length],
      hair: HAIRS[hashOf(id) % HAIRS.length],
      second: peers.indexOf(id) % 2 === 1,
    };
    disc(ctx, 0, 0, 50, INK);
    ctx.save();
    ctx.beginPath();
    ctx.arc(0, 0, 42, 0, TAU);
    ctx.clip();
    glow(ctx, 0, -10, 60, hsl(hue, 50, 42), hsl(hue, 55, 12));
    ctx.scale(0.92, 0.92);
    ctx.translate(0, 3);
    fillPath(ctx, SHOULDERS, outfit.cloth);
    (peers.indexOf(id) % 4 < 2 ? WARRIORS : TOWNSFOLK)[role](ctx, outfit);
    ctx.restore();
    ring(ctx, 0, 0, 44, TEAMS[team].main, 7);
  });
}
