/** The colours of teams, abilities and overlays. styles/base.css has the same for the panels. */

import { hashOf } from "../game/math.js";

/** @import {Team} from "../game/records.js" */
/** @import {SkillSheet} from "../game/types.js" */

/** @type {Record<Team, {main: string, light: string, dark: string}>} */
export const TEAMS = {
  blue: { main: "#3d9bff", light: "#b5dcff", dark: "#173f78" },
  red: { main: "#ff5a52", light: "#ffc4ba", dark: "#7d1f24" },
  neutral: { main: "#e0b458", light: "#f7e3ad", dark: "#6a4f1c" },
};

export const INK = "#0a0f14";
export const GOLD = "#ffd45e";
export const HEAL = "#6fe39a";
export const MANA = "#7f8cff";
export const RESOURCE = "#f0a63c";
export const FONT = "system-ui, 'Segoe UI', 'Noto Sans', 'Liberation Sans', sans-serif";

/** A CSS colour, from degrees and percentages. @param {number} hue @param {number} saturation
 * @param {number} lightness */
export function hsl(hue, saturation, lightness, alpha = 1) {
  return `hsl(${Math.round(hue)} ${saturation}% ${lightness}% / ${alpha})`;
}

/** Green heals, yellow stuns, cyan slows or shields, violet is magic and orange is physical.
 * @param {SkillSheet | undefined} ability */
export function abilityHue(ability) {
  if (effectThat(ability, "stops_walking")) return 48;
  const damage = effectThat(ability, "damages");
  if (damage) return damage.damage_type === "magic" ? 285 : 22;
  if (effectThat(ability, "heals")) return 140;
  return effectThat(ability, "shields") || effectThat(ability, "slows") ? 185 : 205;
}

/** The ability's first effect with this trait.
 * @param {SkillSheet | undefined} ability @param {string} trait */
export function effectThat(ability, trait) {
  return ability?.effects.find((effect) => effect.traits.includes(trait));
}

/** The layers of gankai's own director. @type {Map<string, number>} */
export const LAYER_HUES = new Map([
  ["squads", 165],
  ["targets", 315],
  ["threat", 35],
  ["orders", 255],
  ["crisis", 60],
]);

/** The hue of a layer of marks, in degrees. @param {string} layer */
export function layerHue(layer) {
  return LAYER_HUES.get(layer) ?? hashOf(layer) % 360;
}
