/** Which key casts what, and what a cast would be aimed at. */

import { atRank, finiteOr } from "../game/math.js";

/** @import {Game} from "../game/game.js" */
/** @import {Ability, Unit} from "../game/records.js" */
/** @import {SkillSheet} from "../game/types.js" */

/** @typedef {{key: string, ability: Ability, sheet: SkillSheet}} Slot */

const ABILITY_KEYS = "QWERDF";

/** The hero's own abilities, in its sheet's order. @param {Game} game @param {Unit} me
 * @returns {Slot[]} */
export function abilitySlots(game, me) {
  const slots = (game.heroes.get(me.name)?.skills ?? []).flatMap(
    (id) => slotOf(game, me, id) ?? [],
  );
  return slots.map((slot, at) => ({ ...slot, key: ABILITY_KEYS[at] ?? "" }));
}

/** For each item held, its active if it has one. @param {Game} game @param {Unit} me */
export function itemSlots(game, me) {
  return (me.hero?.items ?? []).map((item, at) => {
    const [slot] = (game.items.get(item)?.skills ?? []).flatMap((id) => slotOf(game, me, id) ?? []);
    return slot && { ...slot, key: at < 9 ? String(at + 1) : "" };
  });
}

/** @param {Game} game @param {Unit} me @param {string} id */
function slotOf(game, me, id) {
  const ability = me.hero?.abilities?.find((it) => it.id === id);
  const sheet = game.abilities.get(id);
  return ability && sheet && sheet.targeting !== "passive" ? { ability, sheet } : undefined;
}

/** Whether a skill point can be spent on the ability now. @param {Unit} me @param {Slot} slot */
export function canLearn({ hero }, { ability, sheet }) {
  return Boolean(hero && hero.skill_points > 0 && hero.level >= sheet.levels[ability.rank]);
}

/** The ability's cost in mana. @param {Slot} slot */
export function costOf({ ability, sheet }) {
  return finiteOr(ability.cost, atRank(sheet.cost, ability.rank));
}

/** The ability's range, in the game's lengths. @param {Slot} slot */
export function rangeOf({ ability, sheet }) {
  return finiteOr(ability.range, sheet.range);
}

/** Whether an ability that needs a unit may be aimed at this one.
 * @param {Unit} me @param {SkillSheet} sheet @param {Unit} unit */
export function mayAim(me, { hits }, unit) {
  if (hits === "allies") return unit.team === me.team && unit.kind === "hero";
  if (unit.team === me.team || unit.kind === "tower" || unit.kind === "core") return false;
  return hits !== "enemy_heroes" || unit.kind === "hero";
}
