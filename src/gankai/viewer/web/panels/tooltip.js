/** Shows what `gankai.game.tooltips` wrote of a skill or a status. It is only ever text. */

import { h } from "../ui/dom.js";

/** @import {Game} from "../game/game.js" */

/** A list by rank, such as 60/90/120. */
const BY_RANK = /(-?\d[\d.]*(?:\/-?\d[\d.]*)+)/;

/** The text, with the number of this rank marked in each list. @param {string} text
 * @param {number} rank 0 marks none. */
function withRank(text, rank) {
  return text.split(BY_RANK).map((part, index) => {
    if (index % 2 === 0) return part;
    const numbers = part.split("/");
    const current = Math.min(rank, numbers.length) - 1;
    const marked = numbers.map((it, at) => [at > 0 && "/", at === current ? h("b", it) : it]);
    return h("span.by-rank", { class: rank ? "ranked" : "" }, marked);
  });
}

/** A skill's or a status's own paragraph, then those of what it brings into play.
 * @param {Game} game @param {{tooltip: number[]} | undefined} sheet @param {number} rank */
export function tooltipText(game, sheet, rank = 0) {
  return (sheet?.tooltip ?? []).map((index, at) => {
    const { name, kind, about, text, costs, rank_of } = game.description.paragraphs[index];
    const marked = rank_of && game.abilities.get(rank_of) !== sheet ? 0 : rank;
    return h(
      "div.paragraph",
      { class: at > 0 ? "brought" : "" },
      h("b", name),
      kind && h("small", kind),
      about && h("p.flavour", about),
      text && h("p", withRank(text, marked)),
      costs && h("p.costs", withRank(costs, marked)),
    );
  });
}

/** The same in a box, which shows while the pointer is on its parent.
 * @param {Game} game @param {{tooltip: number[]} | undefined} sheet @param {number} rank */
export function tooltip(game, sheet, rank = 0) {
  return sheet && h("div.tooltip", { role: "tooltip" }, tooltipText(game, sheet, rank));
}
