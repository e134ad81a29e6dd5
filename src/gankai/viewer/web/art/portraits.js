/** Heroes' faces. The role gives the headgear, and the hero's place in the game its colours. */

import { hashOf, TAU } from "../game/numbers.js";
import { hsl, INK, TEAMS } from "./palette.js";
import { disc, glow, ring, shape, sprite, trace } from "./pen.js";

/** @import {Game} from "../game/game.js" */
/** @import {Team} from "../game/records.js" */
/** @import {Pen} from "../game/types.js" */

/** @typedef {{cloth: string, shade: string, trim: string, skin: string, hair: string,
 *   second: boolean}} Dress */

const STEEL = "#d5dde6";
const DULL_STEEL = "#8f9cab";
const SKINS = ["#f3cfae", "#d9a273", "#a8704a", "#ecc09b"];
const HAIRS = ["#3a2a22", "#f0e6d2", "#c4622d", "#1d2230", "#e3b94f"];
const SHOULDERS = "M-44 52Q-40 24-12 20H12Q40 24 44 52Z";
const BEARD = "M-17 6Q-16 28 0 38Q16 28 17 6Q9 15 0 11Q-9 15-17 6Z";
const LOCKS = "M-19-14Q-31 8-25 30H25Q31 8 19-14Z";

/** @param {Pen} pen @param {Dress} dress */
function face(pen, dress) {
  shape(pen, "M-17-12Q0-26 17-12V4Q14 22 0 24Q-14 22-17 4Z", dress.skin);
  shape(pen, "M0-19Q9-18 17-12V4Q14 22 0 24Z", "#0000001c");
  trace(pen, "M-8 1V4M8 1V4", INK, 4);
}

/** @type {Record<string, (pen: Pen, dress: Dress) => void>} */
const ROLES = {
  tank(pen, dress) {
    shape(pen, "M-50 46Q-50 12-22 16L-16 46ZM50 46Q50 12 22 16L16 46Z", DULL_STEEL);
    const crest = "M-6-24Q-12-46 8-46Q24-44 26-30Q12-38 6-24Z";
    const antlers = "M-20-12L-38-20L-36-40L-28-26L-14-24ZM20-12L38-20L36-40L28-26L14-24Z";
    shape(pen, dress.second ? crest : antlers, dress.trim);
    shape(pen, "M-23-10Q-22-30 0-31Q22-30 23-10V18L0 30L-23 18Z", STEEL);
    shape(pen, "M0-31Q22-30 23-10V18L0 30Z", DULL_STEEL);
    shape(pen, "M-18-8H18V0H4V18H-4V0H-18Z", INK);
    trace(pen, "M-13-4H-8M8-4H13", dress.trim, 3);
  },
  fighter(pen, dress) {
    if (dress.second) {
      shape(pen, "M-6-22Q-4-48 18-42Q36-34 32-4Q26-30 8-22Z", dress.hair);
      face(pen, dress);
      shape(pen, "M-20-2Q-22-28 0-28Q22-28 20-2L14-12H-14Z", dress.hair);
      trace(pen, "M-18-9Q0-15 18-9", dress.trim, 6);
      trace(pen, "M-13 10L-6 11M13 10L6 11", dress.shade, 3);
      return;
    }
    shape(pen, "M-18-8Q-42-10-36-40Q-32-22-14-22ZM18-8Q42-10 36-40Q32-22 14-22Z", "#f5ecd7");
    face(pen, dress);
    shape(pen, BEARD, dress.hair);
    shape(pen, "M-21-3Q-21-30 0-30Q21-30 21-3H4L0 9L-4-3Z", DULL_STEEL);
    trace(pen, "M-19-6H19", dress.trim, 4);
  },
  assassin(pen, dress) {
    trace(pen, "M-24 20L-38-16M24 20L38-16", STEEL, 5);
    shape(pen, "M0-40Q26-26 29 12Q18 32 0 34Q-18 32-29 12Q-26-26 0-40Z", dress.cloth);
    shape(pen, "M0-40Q26-26 29 12Q18 32 0 34Z", "#00000030");
    shape(pen, "M0-20Q17-12 19 8Q10 24 0 25Q-10 24-19 8Q-17-12 0-20Z", INK);
    if (dress.second) shape(pen, "M0-14L15-6L11 14L0 24L-11 14L-15-6Z", "#eef0f2");
    else shape(pen, "M-18 9H18Q10 24 0 25Q-10 24-18 9Z", dress.shade);
    shape(pen, "M-14-4L-3 1L-11 4ZM14-4L3 1L11 4Z", dress.second ? INK : dress.trim);
  },
  mage(pen, dress) {
    if (!dress.second) shape(pen, LOCKS, dress.hair);
    face(pen, dress);
    if (dress.second) shape(pen, BEARD, "#eef0f2");
    shape(pen, "M-19-12L-6-40Q4-50 22-40Q10-38 10-32L19-12Z", dress.cloth);
    shape(pen, "M-40-4Q0-26 40-4Q0-8-40-4Z", dress.cloth);
    trace(pen, "M-38-4Q0-8 38-4", dress.shade, 3);
    trace(pen, "M-15-17Q0-21 15-17", dress.trim, 4);
    glow(pen, 31, 24, 15, "#fff", "#ffffff00");
  },
  marksman(pen, dress) {
    trace(pen, "M-30-26Q-50 4-30 36", "#e8c58a", 5);
    trace(pen, "M-30-26V36", "#ffffffaa", 1.5);
    if (dress.second) shape(pen, LOCKS, dress.hair);
    face(pen, dress);
    shape(pen, "M8-18Q16-44 38-40Q34-22 8-14Z", dress.trim);
    const cap = "M-24-5Q-16-34 6-30Q20-24 24-5Q0-14-24-5Z";
    shape(pen, dress.second ? cap : "M-31-14L-14-18Q0-38 14-18L31-14L0-3Z", dress.cloth);
    if (!dress.second) trace(pen, "M-9 14Q0 8 9 14", dress.hair, 4);
  },
  support(pen, dress) {
    if (!dress.second) ring(pen, 0, -8, 32, "#ffe9a3", 4);
    shape(
      pen,
      "M0-31Q26-28 26 4L30 34H-30L-26 4Q-26-28 0-31Z",
      dress.second ? dress.hair : "#f4f1e8",
    );
    face(pen, dress);
    if (dress.second) {
      shape(pen, "M-33-5Q-28-38 0-38Q28-38 33-5Q0-14-33-5Z", dress.cloth);
      trace(pen, "M-16-21h1M2-29h1M17-19h1", "#fff", 8);
    } else {
      shape(pen, "M-18-2Q-18-22 0-22Q18-22 18-2Q6-6 0-14Q-6-6-18-2Z", dress.hair);
      disc(pen, 0, -19, 4, dress.trim);
    }
  },
};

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
  return sprite(`hero ${team} ${id}`, pixels, (pen) => {
    const role = game.heroes.get(id)?.role ?? "fighter";
    const peers = [...game.heroes].filter(([, sheet]) => sheet.role === role).map(([key]) => key);
    const hue = heroHue(game, id);
    const dress = {
      cloth: hsl(hue, 62, 52),
      shade: hsl(hue, 55, 30),
      trim: hsl(hue + 35, 95, 68),
      skin: SKINS[hashOf(id) % SKINS.length],
      hair: HAIRS[hashOf(id) % HAIRS.length],
      second: peers.indexOf(id) % 2 === 1,
    };
    disc(pen, 0, 0, 50, INK);
    pen.save();
    pen.beginPath();
    pen.arc(0, 0, 42, 0, TAU);
    pen.clip();
    glow(pen, 0, -10, 60, hsl(hue, 50, 42), hsl(hue, 55, 12));
    pen.scale(0.92, 0.92);
    pen.translate(0, 3);
    shape(pen, SHOULDERS, dress.cloth);
    ROLES[role](pen, dress);
    pen.restore();
    ring(pen, 0, 0, 44, TEAMS[team].main, 7);
  });
}
