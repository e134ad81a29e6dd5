/** The shop: every item at what it would cost now, and one of them in detail. */

import { itemIcon } from "../art/icons.js";
import { distance } from "../game/numbers.js";
import { quote } from "../game/trade.js";
import { shortNumber, titled } from "../game/words.js";
import { h, image } from "../ui/dom.js";

/** @import {HeroState, Unit} from "../game/records.js" */
/** @import {ItemSheet} from "../game/types.js" */
/** @import {Play} from "./play.js" */

const SHARES = ["attack_haste", "move_haste", "crit_chance", "life_steal", "cooldown_reduction"];

export class Shop {
  /** @param {Play} play */
  constructor(play) {
    this.play = play;
    this.game = play.game;
    this.isOpen = false;
    const items = [...this.game.items].sort(([, a], [, b]) => a.price - b.price);
    const parts = new Set(items.flatMap(([, item]) => item.parts));
    /** @param {string} id @param {ItemSheet} item */
    const shelfOf = (id, item) =>
      parts.has(id) ? "Parts" : item.parts.length ? "Finished" : "To start";
    this.shelves = ["To start", "Parts", "Finished"]
      .map((name) => ({
        name,
        ids: items.filter((it) => shelfOf(...it) === name).map(([id]) => id),
      }))
      .filter(({ ids }) => ids.length);
    this.shown = this.shelves[0]?.ids[0] ?? "";
  }

  toggle(open = !this.isOpen) {
    this.isOpen = open && Boolean(this.game.description.shop);
  }

  /** @param {string} item */
  look(item) {
    this.shown = item;
    this.toggle(true);
  }

  /** @param {Unit} me */
  serves(me) {
    const { shop, map } = this.game.description;
    const home = map.fountains.some(
      ({ team, at: [x, y], radius }) => team === me.team && distance(me, { x, y }) <= radius,
    );
    return Boolean(shop?.anywhere) || me.hp <= 0 || home;
  }

  /** @param {Unit} me @param {HeroState} hero */
  view(me, hero) {
    if (!this.isOpen) return null;
    const hint = this.serves(me) ? "Right-click an item to buy it" : "Go to your fountain to trade";
    const shelves = this.shelves.map(({ name, ids }) => [
      h("h3", {}, name),
      h(
        "div.wares",
        {},
        ids.map((id) => this.ware(id, hero)),
      ),
    ]);
    return h(
      "section.sheet",
      { "aria-label": "Shop" },
      h(
        "div.top",
        {},
        h("h2", {}, "Shop"),
        h("b.gold", {}, `${Math.floor(hero.gold)} gold`),
        h("span.quiet", {}, hint),
        h("button", { "aria-label": "Close the shop", onclick: () => this.toggle() }, "×"),
      ),
      h("div.stock", {}, shelves),
      this.detail(me, hero),
    );
  }

  /** @param {string} id @param {HeroState} hero */
  ware(id, hero) {
    const { game, play } = this;
    const { price } = quote(game, id, hero.items);
    const buy = () => play.act({ kind: "buy", name: id });
    return h(
      "button.ware",
      {
        class: price > hero.gold ? "dear" : "",
        title: game.itemName(id),
        "aria-label": game.itemName(id),
        "aria-pressed": id === this.shown,
        onclick: () => this.look(id),
        oncontextmenu: buy,
      },
      image((pixels) => itemIcon(game, id, pixels), 32),
      h("span", {}, h("span", {}, game.itemName(id)), h("b.gold", {}, Math.ceil(price))),
    );
  }

  /** @param {Unit} me @param {HeroState} hero */
  detail(me, hero) {
    const { game, play, shown: name } = this;
    const item = game.items.get(name);
    if (!item) return null;
    const { price } = quote(game, name, hero.items);
    const refund = Math.floor(item.price * (game.description.shop?.resale ?? 0));
    const stats = Object.entries(item.stats)
      .filter(([, amount]) => amount)
      .map(([stat, amount]) => {
        const size = SHARES.includes(stat) ? `${shortNumber(amount * 100)}%` : shortNumber(amount);
        return h("p", {}, h("b", {}, `${amount > 0 ? "+" : ""}${size} `), titled(stat));
      });
    const abouts = [item.about, ...item.skills.map((id) => game.skills.get(id)?.about)];
    const away = !this.serves(me);
    const buy = () => play.act({ kind: "buy", name });
    const sell = () => play.act({ kind: "sell", name });
    return h(
      "div.detail",
      {},
      h(
        "div.row",
        {},
        image((pixels) => itemIcon(game, name, pixels), 44),
        h("h2", {}, game.itemName(name)),
      ),
      h(
        "div",
        {},
        stats,
        abouts.map((about) => about && h("p.quiet", {}, about)),
      ),
      item.parts.length > 0 &&
        h(
          "div",
          {},
          h("h3", {}, "Made from"),
          item.parts.map((id) => this.ware(id, hero)),
        ),
      h(
        "div.deal",
        {},
        hero.items.includes(name) &&
          h("button", { disabled: away, onclick: sell }, `Sell for ${refund}`),
        h(
          "button.primary",
          { disabled: away || price > hero.gold, onclick: buy },
          `Buy for ${Math.ceil(price)}`,
        ),
      ),
    );
  }
}
