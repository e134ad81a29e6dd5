/** The row above the player's bar: the hero's statuses, and its summons. */

import { tooltip } from "../panels/tooltip.js";
import { h } from "../ui/dom.js";
import { commanded } from "./slots.js";

/** @import {Scene} from "../game/scene.js" */
/** @import {Unit} from "../game/records.js" */
/** @import {LiveApp} from "./app.js" */

/** Each status with its stacks and the seconds left, and the keys for any summons.
 * @param {LiveApp} app @param {Scene} scene @param {Unit} me */
export function statusRow({ game }, scene, me) {
  const chips = game.statusesOf(me).map((status) => {
    const left = status.until - scene.time;
    return h(
      "span.status",
      { style: `--status:${status.colour}` },
      status.name,
      (status.stacks > 1 || status.count > 1) && h("b", `×${status.count}`),
      Number.isFinite(left) && h("small", `${Math.max(0, Math.ceil(left))} s`),
      tooltip(game, status),
    );
  });
  const { length } = commanded(game, scene.now.units, me.id);
  const summons =
    length > 0 &&
    h(
      "span.status.summons",
      `${length} ${length === 1 ? "summon" : "summons"}`,
      h("small", h("kbd", "X"), " sends ", h("kbd", "Z"), " calls back"),
    );
  return h("div.statuses", summons, chips);
}
