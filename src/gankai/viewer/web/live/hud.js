/** The bar at the bottom: the player's hero, its skills and its items. */

import { glyphIcon, itemIcon, skillIcon } from "../art/icons.js";
import { atRank, known } from "../game/numbers.js";
import { shortNumber, titled } from "../game/words.js";
import { skillFace } from "../panels/hero.js";
import { face, gauge, meter } from "../panels/parts.js";
import { h, image } from "../ui/dom.js";
import { canLearn, costOf, itemSlots, skillSlots } from "./kit.js";

/** @import {Game} from "../game/game.js" */
/** @import {Scene} from "../game/scene.js" */
/** @import {HeroState, Unit} from "../game/records.js" */
/** @import {Effect} from "../game/types.js" */
/** @import {Slot} from "./kit.js" */
/** @import {Play} from "./play.js" */

/** @param {Play} play @param {Scene} scene @param {Unit} me @param {HeroState} hero */
export function hud(play, scene, me, hero) {
  const { game } = play;
  const passives = (game.heroes.get(me.name)?.skills ?? [])
    .filter((id) => game.skills.get(id)?.targeting === "passive")
    .map((id) =>
      h(
        "div.passive",
        {},
        image((pixels) => skillIcon(game, id, pixels), 34),
        tip(game, id, 1),
      ),
    );
  const recall = h(
    "button.cast.passive",
    { "aria-label": "Recall", onclick: () => play.act({ kind: "recall" }) },
    image((pixels) => glyphIcon("home", "#b5dcff", pixels), 34),
    h("kbd", {}, "B"),
  );
  const stats = [
    ["Attack", me.attack_damage.toFixed(0)],
    ["Power", hero.ability_power.toFixed(0)],
    ["Speed", me.move_speed.toFixed(0)],
    ["Last hits", String(scene.player(me.id)?.last_hits ?? 0)],
  ];
  return [
    h(
      "dl.stats",
      {},
      stats.map(([name, value]) => [h("dt", {}, name), h("dd", {}, value)]),
    ),
    h(
      "div.self",
      { style: `--experience:${Math.round(known(hero.experience, 0) * 100)}%` },
      face(game, me.id, 74, true),
      h("b", { title: "Level" }, hero.level),
    ),
    h(
      "div.middle",
      {},
      h(
        "div.skills",
        {},
        passives,
        skillSlots(game, me).map((slot) => skillButton(play, scene, me, slot)),
        game.description.recall !== null && recall,
      ),
      gauge("health", me.hp, me.max_hp),
      gauge("mana", hero.mana, hero.max_mana),
    ),
    game.description.shop && bag(play, scene, me, hero),
  ];
}

/** @param {Play} play @param {Scene} scene @param {Unit} me @param {Slot} slot */
function skillButton(play, scene, me, slot) {
  const { ability, sheet, key } = slot;
  const name = play.game.skillName(ability.id);
  const cost = costOf(slot);
  const learn = () => play.act({ kind: "learn", name: ability.id });
  const short = ability.rank > 0 && cost > (me.hero?.mana ?? cost);
  return h(
    "div.ability",
    {},
    h(
      "button.learn.primary",
      { "aria-label": `Learn ${name}`, hidden: !canLearn(me, slot), onclick: learn },
      "+",
    ),
    h(
      "button.cast",
      {
        class: short ? "short" : "",
        "aria-label": name,
        "aria-pressed": play.hands.aiming?.ability.id === ability.id,
        onclick: () => play.hands.ready(slot, false),
      },
      skillFace(scene, ability, 52),
      h("kbd", {}, key),
      cost > 0 && h("small.cost", {}, Math.round(cost)),
      tip(play.game, ability.id, ability.rank),
    ),
    h(
      "div.ranks",
      {},
      sheet.levels.map((_, at) => h("i", { class: at < ability.rank ? "had" : "" })),
    ),
  );
}

/** @param {Play} play @param {Scene} scene @param {Unit} me @param {HeroState} hero */
function bag(play, scene, me, hero) {
  const { game } = play;
  const actives = itemSlots(game, me);
  const slots = Array.from({ length: Math.min(12, game.description.shop?.slots ?? 0) }, (_, at) => {
    const [item, active] = [hero.items[at], actives[at]];
    if (item === undefined) return h("span.slot");
    const wait = (active?.ability.ready_at ?? 0) - scene.time;
    const onclick = () => (active ? play.hands.ready(active, false) : play.shop.look(item));
    return h(
      "button.cast",
      { "aria-label": game.itemName(item), title: game.itemName(item), onclick },
      image((pixels) => itemIcon(game, item, pixels), 34),
      wait > 0 && h("b.cooldown", { style: "--left:100%" }, Math.ceil(wait)),
      active && h("kbd", {}, active.key),
    );
  });
  const purse = h(
    "button.purse",
    { "aria-label": "Shop", title: "Shop (P)", onclick: () => play.shop.toggle() },
    h("b.gold", {}, Math.floor(hero.gold)),
    " Shop",
  );
  return h("div.bag", {}, slots, purse);
}

/** @param {Game} game @param {string} id @param {number} rank */
function tip(game, id, rank) {
  const sheet = game.skills.get(id);
  const cooldown = atRank(sheet?.cooldown ?? [], rank);
  return h(
    "div.tip",
    {},
    h("b", {}, game.skillName(id)),
    h("p", {}, sheet?.about),
    sheet?.effects.map((effect) => h("p.gold", {}, effectText(effect, rank))),
    cooldown > 0 && h("p.quiet", {}, `Cooldown ${shortNumber(cooldown)} s`),
  );
}

/** "Damage 55 + 70% of attack", "Slow 40% for 1.5 s". @param {Effect} effect @param {number} rank */
function effectText({ kind, stat, status, amount, duration, attack_ratio, power_ratio }, rank) {
  const [size, lasts] = [atRank(amount, rank), atRank(duration, rank)];
  return [
    titled(stat ?? (status || kind)),
    size && (Math.abs(size) < 1 ? `${shortNumber(size * 100)}%` : shortNumber(size)),
    attack_ratio && `+ ${shortNumber(attack_ratio * 100)}% of attack`,
    power_ratio && `+ ${shortNumber(power_ratio * 100)}% of power`,
    lasts && `for ${shortNumber(lasts)} s`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** What the hero waits for, if anything: its recall, or its return to life.
 * @param {Play} play @param {Scene} scene */
export function waiting(play, scene) {
  const dead = (scene.player(play.hero)?.respawn_at ?? -Infinity) - scene.time;
  if (dead > 0) return h("p", {}, `Back in ${Math.ceil(dead)} s. The shop is open meanwhile.`);
  const { recall } = play.game.description;
  if (play.recallFrom === null || !recall) return null;
  return meter("blue", (scene.time - play.recallFrom) / recall, "Recalling");
}
