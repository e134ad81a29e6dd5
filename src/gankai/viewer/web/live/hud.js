/** The bar at the bottom: the player's hero, its abilities and its items. */

import { abilityIcon, glyphIcon, itemIcon } from "../art/icons.js";
import { titleCase } from "../game/format.js";
import { channelOf, permanentStacks, resourcesOf } from "../game/kits.js";
import { finiteOr } from "../game/math.js";
import { cooldownIcon, passiveRank, resourceMeters } from "../panels/hero.js";
import { tooltip, tooltipText } from "../panels/tooltip.js";
import { heroIcon, labelledMeter, meter } from "../panels/widgets.js";
import { h, image } from "../ui/dom.js";
import { abilitySlots, canLearn, costOf, isTooDear, itemSlots } from "./slots.js";
import { statusRow } from "./statuses.js";

/** @import {Scene} from "../game/scene.js" */
/** @import {HeroState, Unit} from "../game/records.js" */
/** @import {Slot} from "./slots.js" */
/** @import {LiveApp} from "./app.js" */

/** The hero's stats, portrait, abilities, bars and inventory. @param {LiveApp} app
 * @param {Scene} scene @param {Unit} me @param {HeroState} hero */
export function hud(app, scene, me, hero) {
  const { game } = app;
  const stacks = permanentStacks(me);
  const passives = (game.heroes.get(me.name)?.skills ?? [])
    .filter((id) => game.abilities.get(id)?.targeting === "passive")
    .map((id) =>
      h(
        "div.passive",
        image((pixels) => abilityIcon(game, id, pixels), 34),
        stacks.has(id) && h("b.charges", { title: "Stacks" }, stacks.get(id)),
        tooltip(game, game.abilities.get(id), passiveRank(game, id, hero.level)),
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
    ...resourcesOf(scene, me)
      .filter(({ most }) => !most)
      .map(({ name, amount }) => [titleCase(name), String(Math.floor(amount))]),
  ];
  return [
    statusRow(app, scene, me),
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
      resourceMeters(scene, me),
    ),
    game.description.shop && inventoryPanel(app, scene, me, hero),
  ];
}

/** @param {LiveApp} app @param {Scene} scene @param {Unit} me @param {Slot} slot */
function abilityButton(app, scene, me, slot) {
  const { ability, sheet, key, levels } = slot;
  const name = app.game.abilityName(ability.id);
  const cost = costOf(slot);
  const learn = () => app.act({ kind: "learn", name: slot.id });
  const short = ability.rank > 0 && isTooDear(me, slot);
  const paidIn = ["", "mana", "health"].includes(sheet.resource) ? sheet.resource : "resource";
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
        "aria-pressed": app.input.aiming?.id === slot.id,
        onclick: () => app.input.startAiming(slot, false),
      },
      cooldownIcon(scene, ability, 52),
      h("kbd", key),
      cost > 0 && h("small.cost", { class: paidIn }, Math.round(cost)),
      tooltip(app.game, sheet, ability.rank),
    ),
    h(
      "div.ranks",
      levels.map((_, at) => h("i", { class: at < ability.rank ? "learned" : "" })),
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
    const skills = (game.items.get(item)?.skills ?? []).map((id) => game.abilities.get(id));
    const texts = skills.flatMap((sheet) => tooltipText(game, sheet));
    return h(
      "button.cast",
      { "aria-label": game.itemName(item), onclick },
      image((pixels) => itemIcon(game, item, pixels), 34),
      wait > 0 && h("b.cooldown", { style: "--left:100%" }, Math.ceil(wait)),
      active && h("kbd", active.key),
      h("div.tooltip", { role: "tooltip" }, h("h3", game.itemName(item)), texts),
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

/** What the hero waits for, if anything: its channel, its recall, or its return to life.
 * @param {LiveApp} app @param {Scene} scene */
export function countdown(app, scene) {
  if (app.stream.isOver) return null;
  const dead = (scene.player(app.hero)?.respawn_at ?? -Infinity) - scene.time;
  if (dead > 0) return h("p", `Back in ${Math.ceil(dead)} s. The shop is open meanwhile.`);
  const channel = app.me && channelOf(scene, app.me);
  if (channel) return meter("channel", channel.left, `${channel.name}: moving ends it`);
  const { recall } = app.game.description;
  if (app.recallFrom === null || !recall) return null;
  return meter("blue", (scene.time - app.recallFrom) / recall, "Recalling");
}
