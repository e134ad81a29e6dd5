/** A hero's priced options, and what a forecast expected beside what happened. */

import { shortNumber } from "../game/format.js";
import { clamp } from "../game/math.js";
import { h } from "../ui/dom.js";
import { heroIcon, meter } from "./widgets.js";

/** @import {Scene} from "../game/scene.js" */
/** @import {Expectation, Hindsight, PricedOption} from "../game/types.js" */

/** The options as bars on both sides of a price of 0. @param {Scene} scene
 * @param {PricedOption[]} options */
export function optionsView(scene, options) {
  if (!options.length) return null;
  const prices = options.map(({ price }) => price).filter(Number.isFinite);
  const least = prices.reduce((a, b) => Math.min(a, b), 0);
  const most = prices.reduce((a, b) => Math.max(a, b), 0);
  /** @param {number} price */
  const place = (price) => clamp((price - least) / (most - least) || 0, 0, 1) * 100;
  const rows = options.map(({ action, target, price, chosen }) => {
    const [from, to] = [place(Math.min(price, 0)), place(Math.max(price, 0))];
    const style = `margin-left:${from.toFixed(1)}%;width:${(to - from).toFixed(1)}%`;
    return h(
      "li",
      { class: chosen ? "chosen" : "", "aria-current": chosen || undefined },
      h(
        "span.action",
        action,
        target >= 0 && h("span.victim", heroIcon(scene.game, target, 17), scene.nameOf(target)),
      ),
      h("div.meter", h("i", { class: price < 0 ? "loss" : "", style })),
      h("b", `${price > 0 ? "+" : ""}${shortNumber(price)}`),
    );
  });
  const heading = h("div.caption", h("h3", "Options"), h("small", "in hero-seconds"));
  return h("section.options", heading, h("ol", rows));
}

/** Each hero's health, with the forecasting team on the left.
 * @param {Scene} scene @param {string} team @param {Expectation} expected
 * @param {Hindsight | null} happened Null where the future is not known. */
export function forecastView(scene, team, { plan, seconds, health, chance }, happened) {
  const { game } = scene;
  /** @param {[number, number]} entry */
  const row = ([id, share]) => {
    const unit = scene.unit(id);
    const now = happened ? happened.before.get(id) : unit && unit.hp / game.maxHealth(unit);
    return h(
      "li",
      { title: scene.nameOf(id) },
      heroIcon(game, id, 26, true) ?? h("span", "?"),
      healthBar("expected", share, now),
      happened && healthBar("happened", happened.after.get(id), now),
    );
  };
  const sides = [true, false].map((ours) =>
    health.filter(([id]) => (game.participants.get(id)?.team === team) === ours),
  );
  const early = happened && happened.seconds < seconds;
  return h(
    "section.forecast",
    h(
      "div.caption",
      h("h3", `In ${shortNumber(seconds)} s, if we ${plan}`),
      Number.isFinite(chance) &&
        h("small", h("b", `${Math.round(chance * 100)}%`), " to win a fight"),
    ),
    h(
      "div.sides",
      sides.map((side) => h("ol", side.map(row))),
    ),
    h(
      "p.legend",
      h("span.now", "now"),
      h("span.expected", "expected"),
      happened && h("span.happened", "happened"),
      early && `The recording ends after ${shortNumber(happened.seconds)} s`,
    ),
  );
}

/** A share of full health, and a tick at the share `now`.
 * @param {string} kind @param {number | undefined} share @param {number | undefined} now */
function healthBar(kind, share = Number.NaN, now = Number.NaN) {
  const alive = `${Math.max(1, Math.round(share * 100))}%`;
  const text = !Number.isFinite(share) ? "?" : share > 0 ? alive : "dead";
  const left = `left:${(clamp(now, 0, 1) * 100).toFixed(1)}%`;
  return h(
    "div.share",
    { class: kind },
    h("div", meter("", share || 0), Number.isFinite(now) && h("i.tick", { style: left })),
    h("b", { class: share <= 0 ? "dead" : "", title: kind }, text),
  );
}
