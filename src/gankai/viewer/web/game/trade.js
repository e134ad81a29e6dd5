/** What a purchase costs. It follows `gankai.game.trade`, and the game has the last word. */

/** @import {Game} from "./game.js" */

/** The gold still to pay, and what is left of `held` once parts are used.
 * @param {Game} game @param {string} item @param {string[]} held */
export function purchasePrice(game, item, held) {
  const kept = [...held];
  let price = game.items.get(item)?.price ?? 0;
  const wanted = [...(game.items.get(item)?.parts ?? [])];
  for (const part of wanted) {
    const sheet = game.items.get(part);
    if (kept.includes(part)) {
      kept.splice(kept.indexOf(part), 1);
      price -= sheet?.price ?? 0;
    } else {
      wanted.push(...(sheet?.parts ?? []));
    }
  }
  return { price, kept };
}
