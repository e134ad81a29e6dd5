/** The shop: every item at what it would cost now, and one of them in detail. */

import { itemIcon } from "../art/icons.js";
import { shortNumber, titleCase } from "../game/format.js";
import { distance } from "../game/math.js";
import { purchasePrice } from "../game/trade.js";
import { tooltipText } from "../panels/tooltip.js";
import { h, image } from "../ui/dom.js";

/** @import {HeroState, Unit} from "../game/records.js" */
/** @import {ItemSheet} from "../game/types.js" */
/** @import {LiveApp} from "./app.js" */

/** The shop's window. */
export class Shop {
  /** @param {LiveApp} app */
  constructor(app) {
    this.app = app;
    this.game = app.game;
    this.isOpen = false;
    const items = [...this.game.items].sort(([, a], [, b]) => a.price - b.price);
    const parts = new Set(items.flatMap(([, item]) => item.parts));
    /** @param {string} id @param {ItemSheet} item */
    const categoryOf = (id, item) =>
      parts.has(id) ? "Parts" : item.parts.length ? "Finished" : "To start";
    this.categories = ["To start", "Parts", "Finished"]
      .map((name) => ({
        name,
        ids: items.filter((it) => categoryOf(...it) === name).map(([id]) => id),
      }))
      .filter(({ ids }) => ids.length);
    this.shown = this.categories[0]?.ids[0] ?? "";
  }

  toggle(open = !this.isOpen) {
    this.isOpen = open && Boolean(this.game.description.shop);
  }

  /** @param {string} item */
  showItem(item) {
    this.shown = item;
    this.toggle(true);
  }

  /** Whether the hero is where it may buy and sell. @param {Unit} me */
  canTrade(me) {
    const { shop, map } = this.game.description;
    const home = map.fountains.some(
      ({ team, at: [x, y], radius }) => team === me.team && distance(me, { x, y }) <= radius,
    );
    return Boolean(shop?.anywhere) || me.hp <= 0 || home;
  }

  /** @param {Unit} me @param {HeroState} hero */
  view(me, hero) {
    if (!this.isOpen) return null;
    const hint = this.canTrade(me)
      ? "Right-click an item to buy it"
      : "Go to your fountain to trade";
    const categories = this.categories.map(({ name, ids }) => [
      h("h3", name),
      h(
        "div.shop-items",
        ids.map((id) => this.itemButton(id, hero)),
      ),
    ]);
    return h(
      "section.sheet",
      { "aria-label": "Shop" },
      h(
        "div.top",
        h("h2", "Shop"),
        h("b.gold", `${Math.floor(hero.gold)} gold`),
        h("span.quiet", hint),
        h("button", { "aria-label": "Close the shop", onclick: () => this.toggle() }, "×"),
      ),
      h("div.stock", categories),
      this.detail(me, hero),
    );
  }

  /** @param {string} id @param {HeroState} hero */
  itemButton(id, hero) {
    const { game, app } = this;
    const { price } = purchasePrice(game, id, hero.items);
    const buy = () => app.act({ kind: "buy", name: id });
    return h(
      "button.shop-item",
      {
        class: price > hero.gold ? "unaffordable" : "",
        title: game.itemName(id),
        "aria-label": game.itemName(id),
        "aria-pressed": id === this.shown,
        onclick: () => this.showItem(id),
        oncontextmenu: buy,
      },
      image((pixels) => itemIcon(game, id, pixels), 32),
      h("span", h("span", game.itemName(id)), h("b.gold", Math.ceil(price))),
    );
  }

  /** @param {Unit} me @param {HeroState} hero */
  detail(me, hero) {
    const { game, app, shown: name } = this;
    const item = game.items.get(name);
    if (!item) return null;
    const { price } = purchasePrice(game, name, hero.items);
    const refund = Math.floor(item.price * (game.description.shop?.resale ?? 0));
    const stats = Object.entries(item.stats).map(([stat, amount = 0]) => {
      const [words, unit] = game.description.stat_words[stat];
      const size = shortNumber(unit ? amount * 100 : amount) + unit;
      return h("p", h("b", `${amount > 0 ? "+" : ""}${size} `), titleCase(words));
    });
    const away = !this.canTrade(me);
    const buy = () => app.act({ kind: "buy", name });
    const sell = () => app.act({ kind: "sell", name });
    return h(
      "div.detail",
      h(
        "div.row",
        image((pixels) => itemIcon(game, name, pixels), 44),
        h("h2", game.itemName(name)),
      ),
      h("div", stats, item.about && h("p.quiet", item.about)),
      item.skills.map((id) => h("div", tooltipText(game, game.abilities.get(id)))),
      item.parts.length > 0 &&
        h(
          "div",
          h("h3", "Made from"),
          item.parts.map((id) => this.itemButton(id, hero)),
        ),
      h(
        "div.shop-actions",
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
