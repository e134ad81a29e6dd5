/** One hero at one moment: health, mana, skills, items and gold. */

import { skillIcon } from "../art/icons.js";
import { atRank, clamp } from "../game/numbers.js";
import { titled } from "../game/words.js";
import { h, image } from "../ui/dom.js";
import { face, gauge, inventory } from "./parts.js";

/** @import {Scene} from "../game/scene.js" */
/** @import {Ability} from "../game/records.js" */

const STATES = { dead: "Dead", unseen: "Out of sight", absent: "Not on the map" };

/** A skill's icon, darkened for as much of its cooldown as is left.
 * @param {Scene} scene @param {Ability} ability @param {number} size */
export function skillFace({ game, time }, ability, size, title = "") {
  const wait = ability.ready_at - time;
  const whole = atRank(game.skills.get(ability.id)?.cooldown ?? [], ability.rank);
  const style = `--left:${Math.round(clamp(wait / whole, 0, 1) * 100)}%`;
  return h(
    "span.skill",
    { class: ability.rank ? "" : "unlearned" },
    image((pixels) => skillIcon(game, ability.id, pixels), size, title),
    wait > 0 && h("b.cooldown", { style }, wait < 1 ? wait.toFixed(1) : Math.ceil(wait)),
  );
}

/** @param {Scene} scene @param {number} id */
export function heroCard(scene, id) {
  const { game } = scene;
  const member = game.members.get(id);
  if (!member) return null;
  const [unit, player] = [scene.unit(id), scene.player(id)];
  const hero = unit?.hero;
  const sheet = game.heroes.get(member.sheet);
  const level = hero?.level || player?.level;
  const facts = [
    sheet && titled(sheet.role),
    level && `level ${level}`,
    player && `${player.kills} / ${player.deaths} / ${player.assists}`,
    ...(unit ? game.statusesOf(unit).map((status) => status.name) : []),
  ];
  const skills = (hero?.abilities ?? [])
    .filter((ability) => !sheet?.skills.length || sheet.skills.includes(ability.id))
    .map((it) => skillFace(scene, it, 28, `${game.skillName(it.id)}, rank ${it.rank}`));
  const state = scene.stateOf(id);
  return h(
    "section.hero",
    {},
    face(game, id, 60),
    h(
      "div",
      {},
      h("h2", {}, member.name, h("small", {}, facts.filter(Boolean).join(" · "))),
      state === "alive"
        ? unit && gauge("health", unit.hp, game.fullHealth(unit))
        : h("p.quiet", {}, STATES[state]),
      hero && gauge("mana", hero.mana, hero.max_mana),
    ),
    h(
      "div.kit",
      {},
      h("div.items", {}, skills),
      hero && inventory(game, hero.items, 28),
      hero && hero.gold >= 0 && h("b.gold", { title: "Gold in hand" }, Math.floor(hero.gold)),
    ),
  );
}
