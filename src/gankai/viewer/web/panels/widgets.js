/** Small elements that several panels use. */

import { itemIcon } from "../art/icons.js";
import { portrait } from "../art/portraits.js";
import { shortNumber } from "../game/format.js";
import { clamp } from "../game/math.js";
import { unitOf } from "../game/measures.js";
import { h, image } from "../ui/dom.js";

/** @import {Game} from "../game/game.js" */
/** @import {Scene} from "../game/scene.js" */
/** @import {Team} from "../game/records.js" */
/** @import {Ranking} from "../game/types.js" */

/** @type {[Team, string][]} */
export const SIDES = [
  ["blue", "Blue"],
  ["red", "Red"],
];

/** A hero's portrait, or nothing for any other unit.
 * @param {Game} game @param {number} id @param {number} size */
export function heroIcon(game, id, size, titled = false) {
  const participant = game.participants.get(id);
  if (!participant) return null;
  const draw = (/** @type {number} */ pixels) =>
    portrait(game, participant.sheet, participant.team, pixels);
  return image(draw, size, titled ? participant.name : "");
}

/** A bar that is filled to `share`, from 0 to 1. @param {string} kind A class.
 * @param {number} share */
export function meter(kind, share, text = "") {
  const fill = h("i", { style: `width:${(clamp(share, 0, 1) * 100).toFixed(1)}%` });
  return h("div.meter", { class: kind }, fill, text && h("span", text));
}

/** A meter with its numbers, or nothing in a game that does not send them.
 * @param {string} kind @param {number} value @param {number} most */
export function labelledMeter(kind, value, most) {
  if (!(most > 0 && value >= 0)) return null;
  return meter(kind, value / most, `${Math.ceil(value)} / ${Math.ceil(most)}`);
}

/** A row of item slots, each `size` CSS pixels. @param {Game} game @param {string[]} items
 * @param {number} size */
export function inventory(game, items, size) {
  const slots = Math.max(items.length, Math.min(game.description.shop?.slots ?? 0, 8));
  const slot = (/** @type {string | undefined} */ id) =>
    h(
      "span.slot",
      { style: `width:${size}px;height:${size}px` },
      id !== undefined && image((pixels) => itemIcon(game, id, pixels), size, game.itemName(id)),
    );
  return h(
    "div.items",
    Array.from({ length: slots }, (_, at) => slot(items[at])),
  );
}

/** A heading, and the unit of the figures under it.
 * @param {import("../ui/dom.js").View} heading @param {string} label */
export function caption(heading, label) {
  return h("div.caption", heading, h("small", unitOf(label)));
}

/** A ranking as a bar chart. @param {Scene} scene @param {Ranking} ranking */
export function rankingView(scene, { title, entries }) {
  const most = entries.reduce((best, [, score]) => Math.max(best, score || 0), 0);
  const rows = entries.map(([id, score]) =>
    h(
      "li",
      h("span.who", heroIcon(scene.game, id, 20), scene.nameOf(id)),
      meter("score", score / most),
      h("b", shortNumber(score)),
    ),
  );
  return h("section.ranking", caption(h("h3", title), title), h("ol.bars", rows));
}

/** Buttons of which one is pressed.
 * @template T @param {string} label @param {[T, string][]} options @param {T} chosen
 * @param {(value: T) => void} choose */
export function toggleGroup(label, options, chosen, choose) {
  const buttons = options.map(([value, text]) =>
    h("button", { "aria-pressed": value === chosen, onclick: () => choose(value) }, text),
  );
  return h("div.choice", { role: "group", "aria-label": label }, buttons);
}
