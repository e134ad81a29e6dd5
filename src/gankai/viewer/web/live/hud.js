/** The bar at the bottom: the player's hero, its abilities and its items. */

import { abilityIcon, glyphIcon, itemIcon } from "../art/icons.js";
import { shortNumber, titleCase } from "../game/format.js";
import { atRank, finiteOr } from "../game/math.js";
import { cooldownIcon } from "../panels/hero.js";
import { heroIcon, labelledMeter, meter } from "../panels/widgets.js";
import { h, image } from "../ui/dom.js";
import { abilitySlots, canLearn, costOf, itemSlots } from "./slots.js";

/** @import {Game} from "../game/game.js" */
/** @import {Scene} from "../game/scene.js" */
/** @import {HeroState, Unit} from "../game/records.js" */
/** @import {Effect} from "../game/types.js" */
/** @import {Slot} from "./slots.js" */
/** @import {LiveApp} from "./app.js" */

/** The hero's stats, portrait, abilities, bars and inventory. @param {LiveApp} app
 * @param {Scene} scene @param {Unit} me @param {HeroState} hero */
export function hud(app, scene, me, hero) {
  const { game } = app;
  const passives = (game.heroes.get(me.name)?.skills ?? [])
    .filter((id) => game.abilities.get(id)?.targeting === "passive")
    .map((id) =>
      h(
        "div.passive",
        image((pixels) => abilityIcon(game, id, pixels), 34),
        tooltip(game, id, 1),
      ),
    );
  const recall = h(
    "button.cast.passive",
    { "aria-label": "Recall", onclick: () => app.act({ kind: "recall" }) },
    image((pixels) => glyphIcon("home", "#b5dcff", pixels), 34),
    h("kbd", "B"),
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
      stats.map(([name, value]) => [h("dt", name), h("dd", value)]),
    ),
    h(
      "div.self",
      { style: `--experience:${Math.round(finiteOr(hero.experience, 0) * 100)}%` },
      heroIcon(game, me.id, 74, true),
      h("b", { title: "Level" }, hero.level),
    ),
    h(
      "div.middle",
      h(
        "div.abilities",
        passives,
        abilitySlots(game, me).map((slot) => abilityButton(app, scene, me, slot)),
        game.description.recall !== null && recall,
      ),
      labelledMeter("health", me.hp, me.max_hp),
      labelledMeter("mana", hero.mana, hero.max_mana),
    ),
    game.description.shop && inventoryPanel(app, scene, me, hero),
  ];
}

/** @param {LiveApp} app @param {Scene} scene @param {Unit} me @param {Slot} slot */
function abilityButton(app, scene, me, slot) {
  const { ability, sheet, key } = slot;
  const name = app.game.abilityName(ability.id);
  const cost = costOf(slot);
  const learn = () => app.act({ kind: "learn", name: ability.id });
  const short = ability.rank > 0 && cost > (me.hero?.mana ?? cost);
  return h(
    "div.ability",
    h(
      "button.learn.primary",
      { "aria-label": `Learn ${name}`, hidden: !canLearn(me, slot), onclick: learn },
      "+",
    ),
    h(
      "button.cast",
      {
        class: short ? "no-mana" : "",
        "aria-label": name,
        "aria-pressed": app.input.aiming?.ability.id === ability.id,
        onclick: () => app.input.startAiming(slot, false),
      },
      cooldownIcon(scene, ability, 52),
      h("kbd", key),
      cost > 0 && h("small.cost", Math.round(cost)),
      tooltip(app.game, ability.id, ability.rank),
    ),
    h(
      "div.ranks",
      sheet.levels.map((_, at) => h("i", { class: at < ability.rank ? "learned" : "" })),
    ),
  );
}

/** @param {LiveApp} app @param {Scene} scene @param {Unit} me @param {HeroState} hero */
function inventoryPanel(app, scene, me, hero) {
  const { game } = app;
  const actives = itemSlots(game, me);
  const slots = Array.from({ length: Math.min(12, game.description.shop?.slots ?? 0) }, (_, at) => {
    const [item, active] = [hero.items[at], actives[at]];
    if (item === undefined) return h("span.slot");
    const wait = (active?.ability.ready_at ?? 0) - scene.time;
    const onclick = () => (active ? app.input.startAiming(active, false) : app.shop.showItem(item));
    return h(
      "button.cast",
      { "aria-label": game.itemName(item), title: game.itemName(item), onclick },
      image((pixels) => itemIcon(game, item, pixels), 34),
      wait > 0 && h("b.cooldown", { style: "--left:100%" }, Math.ceil(wait)),
      active && h("kbd", active.key),
    );
  });
  const shopButton = h(
    "button.shop-button",
    { "aria-label": "Shop", title: "Shop (P)", onclick: () => app.shop.toggle() },
    h("b.gold", Math.floor(hero.gold)),
    " Shop",
  );
  return h("div.inventory", slots, shopButton);
}

/** @param {Game} game @param {string} id @param {number} rank */
function tooltip(game, id, rank) {
  const sheet = game.abilities.get(id);
  const cooldown = atRank(sheet?.cooldown ?? [], rank);
  return h(
    "div.tooltip",
    h("b", game.abilityName(id)),
    h("p", sheet?.about),
    sheet?.effects.map((effect) => h("p.gold", effectText(effect, rank))),
    cooldown > 0 && h("p.quiet", `Cooldown ${shortNumber(cooldown)} s`),
  );
}

/** "Damage 55 + 70% of attack", "Slow 40% for 1.5 s". @param {Effect} effect
 * @param {number} rank */
function effectText({ kind, stat, status, amount, duration, attack_ratio, power_ratio }, rank) {
  const [size, lasts] = [atRank(amount, rank), atRank(duration, rank)];
  return [
    titleCase(stat ?? (status || kind)),
    size && (Math.abs(size) < 1 ? `${shortNumber(size * 100)}%` : shortNumber(size)),
    attack_ratio && `+ ${shortNumber(attack_ratio * 100)}% of attack`,
    power_ratio && `+ ${shortNumber(power_ratio * 100)}% of power`,
    lasts && `for ${shortNumber(lasts)} s`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** What the hero waits for, if anything: its recall, or its return to life.
 * @param {LiveApp} app @param {Scene} scene */
export function countdown(app, scene) {
  const dead = (scene.player(app.hero)?.respawn_at ?? -Infinity) - scene.time;
  if (dead > 0) return h("p", `Back in ${Math.ceil(dead)} s. The shop is open meanwhile.`);
  const { recall } = app.game.description;
  if (app.recallFrom === null || !recall) return null;
  return meter("blue", (scene.time - app.recallFrom) / recall, "Recalling");
}
