/** Which key casts what, what that costs, and what a cast would be aimed at. */

import { atRank, finiteOr } from "../game/math.js";

/** @import {Game} from "../game/game.js" */
/** @import {Ability, Unit} from "../game/records.js" */
/** @import {SkillSheet} from "../game/types.js" */

/** `id` is the skill whose place it is, whichever stands there now. `levels` are that skill's.
 * @typedef {{id: string, key: string, ability: Ability, sheet: SkillSheet,
 *   levels: number[]}} Slot */

const ABILITY_KEYS = "QWERDF";

/** The hero's own abilities in its sheet's order, then those that its statuses give.
 * @param {Game} game @param {Unit} me @returns {Slot[]} */
export function abilitySlots(game, me) {
  const own = (game.heroes.get(me.name)?.skills ?? []).filter(
    (id) => game.abilities.get(id)?.targeting !== "passive",
  );
  const held = (me.hero?.items ?? []).flatMap((item) => game.items.get(item)?.skills ?? []);
  const given = (me.hero?.abilities ?? [])
    .map(placeOf)
    .filter((id) => !own.includes(id) && !held.includes(id));
  return [...own, ...given].flatMap((id, at) => {
    const slot = slotOf(game, me, id, ABILITY_KEYS[at] ?? "");
    return slot ? { ...slot, levels: at < own.length ? slot.levels : [] } : [];
  });
}

/** For each item held, its active if it has one. @param {Game} game @param {Unit} me */
export function itemSlots(game, me) {
  return (me.hero?.items ?? []).map((item, at) =>
    (game.items.get(item)?.skills ?? [])
      .map((id) => slotOf(game, me, id, at < 9 ? String(at + 1) : ""))
      .find(Boolean),
  );
}

/** @param {Ability} ability */
function placeOf(ability) {
  return ability.replaces || ability.id;
}

/** @param {Game} game @param {Unit} me @param {string} id @param {string} key
 * @returns {Slot | undefined} */
function slotOf(game, me, id, key) {
  const ability = me.hero?.abilities?.find((it) => placeOf(it) === id);
  const sheet = game.abilities.get(ability?.id ?? "");
  if (!ability || !sheet || sheet.targeting === "passive") return undefined;
  return { id, key, ability, sheet, levels: game.abilities.get(id)?.levels ?? [] };
}

/** Whether a skill point can be spent on the ability now. @param {Unit} me @param {Slot} slot */
export function canLearn({ hero }, { ability, levels }) {
  return Boolean(hero && hero.skill_points > 0 && hero.level >= levels[ability.rank]);
}

/** In its sheet's `resource`. Switching a toggle off is free. @param {Slot} slot */
export function costOf({ ability, sheet }) {
  return ability.active ? 0 : finiteOr(ability.cost, atRank(sheet.cost, ability.rank));
}

/** Whether the hero has too little of what the ability costs. @param {Unit} me @param {Slot} slot */
export function isTooDear({ hp, hero }, slot) {
  const { resource } = slot.sheet;
  const cost = costOf(slot);
  if (!cost || !hero) return false;
  if (resource === "health") return cost >= hp;
  if (!resource || resource === "mana") return cost > hero.mana;
  return cost > (hero.resources.find(({ id }) => id === resource)?.amount ?? 0);
}

/** The ability's range at its rank, in the game's lengths. @param {Slot} slot */
export function rangeOf({ ability, sheet }) {
  return finiteOr(ability.range, atRank(sheet.range, ability.rank));
}

/** For each `hits`: whether it takes allies, enemies and only heroes, and the words for that.
 * @type {Record<string, {allies: boolean, enemies: boolean, heroes: boolean, words: string}>} */
export const HITS = {
  enemies: { allies: false, enemies: true, heroes: false, words: "an enemy" },
  enemy_heroes: { allies: false, enemies: true, heroes: true, words: "an enemy hero" },
  allies: { allies: true, enemies: false, heroes: true, words: "an allied hero" },
  allied_units: { allies: true, enemies: false, heroes: false, words: "an ally" },
  heroes: { allies: true, enemies: true, heroes: true, words: "a hero, yours included" },
  units: { allies: true, enemies: true, heroes: false, words: "a unit, your hero included" },
};

/** Whether an ability that needs a unit may be aimed at this one.
 * @param {Unit} me @param {SkillSheet} sheet @param {Unit} unit */
export function mayAim(me, { hits, hits_structures }, { team, kind }) {
  const { allies, enemies, heroes } = HITS[hits];
  if (!(team === me.team ? allies : enemies) || kind === "ward") return false;
  if (kind === "tower" || kind === "core") return hits_structures && hits !== "allies";
  return kind === "hero" || !heroes;
}

/** The hero's summons that take commands, as any illusion or converted creep does.
 * @param {Game} game @param {Unit[]} units @param {number} hero */
export function commanded(game, units, hero) {
  return units.filter((unit) => {
    const sheet = unit.owner === hero && unit.kind === "summon" && game.sheetOf(unit);
    return sheet && (sheet.commanded || sheet.kind !== "summon");
  });
}
