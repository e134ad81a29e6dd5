/** The units of the figures in the built-in bots' reasons, by the label that each is given. */

/** @type {[string, string[]][]} */
const LABELS = [
  ["of full health", ["health", "target's health"]],
  ["of remaining health", ["health lost", "health at risk"]],
  ["of remaining health a second", ["minion fire"]],
  ["of full mana", ["mana"]],
  ["of full", ["health and mana"]],
  ["hit points", ["combo", "damage taken", "tower damage", "incoming"]],
  ["damage in one combo, before armour", ["threat"]],
  ["bot units", ["distance", "distance home", "gap", "nearest enemy"]],
  ["seconds", ["chased for"]],
  ["heroes", ["enemies near", "would hit"]],
  ["hero-seconds", ["risk from minions"]],
  ["a score with no unit", ["appeal", "gank appeal", "crisis", "need to go home"]],
  ["share of health taken, less that lost", ["benefit", "net loss"]],
];
const UNITS = new Map(LABELS.flatMap(([unit, labels]) => labels.map((label) => [label, unit])));

/** The unit of a comparison, a ranking or a layer. Empty if it is unknown, or in the label.
 * @param {string} label */
export function unitOf(label) {
  return UNITS.get(label) ?? (label.startsWith("worth of ") ? "hero-seconds" : "");
}
