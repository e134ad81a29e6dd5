/** One hero at one moment: health, mana, abilities, items and gold. */

import { abilityIcon } from "../art/icons.js";
import { titleCase } from "../game/format.js";
import { permanentStacks, resourcesOf } from "../game/kits.js";
import { atRank, clamp } from "../game/math.js";
import { h, image } from "../ui/dom.js";
import { tooltip } from "./tooltip.js";
import { heroIcon, inventory, labelledMeter, meter } from "./widgets.js";

/** @import {Game} from "../game/game.js" */
/** @import {Scene} from "../game/scene.js" */
/** @import {Ability, Unit} from "../game/records.js" */

const STATES = { dead: "Dead", unseen: "Out of sight", absent: "Not on the map" };

/** An ability's icon, darkened for as much of its cooldown as is left, with its charges.
 * A toggle that is on is lit.
 * @param {Scene} scene @param {Ability} ability @param {number} size */
export function cooldownIcon({ game, time }, ability, size) {
  const sheet = game.abilities.get(ability.id);
  const wait = ability.active ? 0 : ability.ready_at - time;
  const whole = atRank(sheet?.cooldown ?? [], ability.rank);
  const hasCharges = ability.rank > 0 && atRank(sheet?.charges ?? [], ability.rank) > 0;
  const style = `--left:${Math.round(clamp(wait / whole, 0, 1) * 100)}%`;
  return h(
    "span.ability-icon",
    { class: ability.active ? "active" : ability.rank ? "" : "unlearned" },
    image((pixels) => abilityIcon(game, ability.id, pixels), size),
    wait > 0 && h("b.cooldown", { style }, wait < 1 ? wait.toFixed(1) : Math.ceil(wait)),
    ability.active && h("b.charges", "on"),
    hasCharges && !ability.active && h("b.charges", { title: "Charges" }, ability.charges),
  );
}

/** A meter for each of a hero's resources that has a limit. @param {Scene} scene
 * @param {Unit} unit */
export function resourceMeters(scene, unit) {
  return resourcesOf(scene, unit)
    .filter(({ most }) => most > 0)
    .map(({ name, amount, most }) =>
      meter("resource", amount / most, `${titleCase(name)} ${Math.floor(amount)} / ${most}`),
    );
}

/** The rank of a passive, which comes with the hero's level. @param {Game} game
 * @param {string} id @param {number} level */
export function passiveRank(game, id, level) {
  const levels = game.abilities.get(id)?.levels ?? [];
  return levels.length ? levels.filter((needed) => needed <= level).length : 1;
}

/** A hero's skills with their tooltips, and then any that its statuses give.
 * @param {Scene} scene @param {string[]} own @param {Unit | undefined} unit */
function skillIcons(scene, own, unit) {
  const { game } = scene;
  const abilities = unit?.hero?.abilities ?? [];
  const held = (unit?.hero?.items ?? []).flatMap((item) => game.items.get(item)?.skills ?? []);
  const places = new Set([...own, ...abilities.map((it) => it.replaces || it.id)]);
  return [...places]
    .filter((id) => !held.includes(id))
    .map((id) => {
      const ability = abilities.find((it) => (it.replaces || it.id) === id);
      const sheet = game.abilities.get(ability?.id ?? id);
      const isPassive = sheet?.targeting === "passive";
      const rank = isPassive ? passiveRank(game, id, unit?.hero?.level ?? 0) : ability?.rank;
      return h(
        "span.skill",
        { class: isPassive ? "passive" : "", "aria-label": game.abilityName(ability?.id ?? id) },
        ability
          ? cooldownIcon(scene, ability, 28)
          : image((pixels) => abilityIcon(game, id, pixels), 28),
        tooltip(game, sheet, rank),
      );
    });
}

/** The card at the top of the Why tab. @param {Scene} scene @param {number} id */
export function heroCard(scene, id) {
  const { game } = scene;
  const participant = game.participants.get(id);
  if (!participant) return null;
  const [unit, player] = [scene.unit(id), scene.player(id)];
  const hero = unit?.hero;
  const sheet = game.heroes.get(participant.sheet);
  const level = hero?.level || player?.level;
  const facts = [
    sheet && titleCase(sheet.role),
    level && `level ${level}`,
    player && `${player.kills} / ${player.deaths} / ${player.assists}`,
    ...(unit ? resourcesOf(scene, unit) : [])
      .filter(({ most }) => !most)
      .map(({ name, amount }) => `${name} ${Math.floor(amount)}`),
    ...(unit ? game.statusesOf(unit) : []).map(({ name, count }) =>
      count > 1 ? `${name} ×${count}` : name,
    ),
    ...[...(unit ? permanentStacks(unit) : [])].map(([it, n]) => `${game.abilityName(it)} ×${n}`),
  ];
  const state = scene.stateOf(id);
  return h(
    "section.hero",
    heroIcon(game, id, 60),
    h(
      "div",
      h("h2", participant.name, h("small", facts.filter(Boolean).join(" · "))),
      state === "alive"
        ? unit && labelledMeter("health", unit.hp, game.maxHealth(unit))
        : h("p.quiet", STATES[state]),
      hero && labelledMeter("mana", hero.mana, hero.max_mana),
      unit && resourceMeters(scene, unit),
    ),
    h(
      "div.kit",
      h("div.items", skillIcons(scene, sheet?.skills ?? [], unit)),
      hero && inventory(game, hero.items, 28),
      hero && hero.gold >= 0 && h("b.gold", { title: "Gold in hand" }, Math.floor(hero.gold)),
    ),
  );
}
