/** One hero at one moment: health, mana, abilities, items and gold. */

import { abilityIcon } from "../art/icons.js";
import { titleCase } from "../game/format.js";
import { atRank, clamp } from "../game/math.js";
import { h, image } from "../ui/dom.js";
import { heroIcon, inventory, labelledMeter } from "./widgets.js";

/** @import {Scene} from "../game/scene.js" */
/** @import {Ability} from "../game/records.js" */

const STATES = { dead: "Dead", unseen: "Out of sight", absent: "Not on the map" };

/** An ability's icon, darkened for as much of its cooldown as is left.
 * @param {Scene} scene @param {Ability} ability @param {number} size */
export function cooldownIcon({ game, time }, ability, size, title = "") {
  const wait = ability.ready_at - time;
  const whole = atRank(game.abilities.get(ability.id)?.cooldown ?? [], ability.rank);
  const style = `--left:${Math.round(clamp(wait / whole, 0, 1) * 100)}%`;
  return h(
    "span.ability-icon",
    { class: ability.rank ? "" : "unlearned" },
    image((pixels) => abilityIcon(game, ability.id, pixels), size, title),
    wait > 0 && h("b.cooldown", { style }, wait < 1 ? wait.toFixed(1) : Math.ceil(wait)),
  );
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
    ...(unit ? game.statusesOf(unit).map((status) => status.name) : []),
  ];
  const abilities = (hero?.abilities ?? [])
    .filter((ability) => !sheet?.skills.length || sheet.skills.includes(ability.id))
    .map((it) => cooldownIcon(scene, it, 28, `${game.abilityName(it.id)}, rank ${it.rank}`));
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
    ),
    h(
      "div.kit",
      h("div.items", abilities),
      hero && inventory(game, hero.items, 28),
      hero && hero.gold >= 0 && h("b.gold", { title: "Gold in hand" }, Math.floor(hero.gold)),
    ),
  );
}
