/** Every hero's score and items. */

import { formatThousands, titleCase } from "../game/format.js";
import { h } from "../ui/dom.js";
import { heroIcon, inventory } from "./widgets.js";

/** @import {Participant} from "../game/game.js" */
/** @import {Scene} from "../game/scene.js" */
/** @import {Team} from "../game/records.js" */

/** A table for each team. @param {Scene} scene @param {number} selected
 * @param {(id: number) => void} choose */
export function scoreboard(scene, selected, choose) {
  const { game } = scene;
  /** @param {Participant} participant */
  const row = ({ id, name }) => {
    const player = scene.player(id);
    const items = scene.lastSeen(id)?.hero?.items;
    return h(
      "tr",
      { class: id === selected ? "selected" : "", onclick: () => choose(id) },
      h("td", heroIcon(game, id, 32)),
      h("th", { scope: "row" }, h("span", name), items && inventory(game, items, 17)),
      h("td", player?.level || "–"),
      h("td", player ? `${player.kills}/${player.deaths}/${player.assists}` : "–"),
      h("td", player?.last_hits ?? "–"),
      h("td.gold", formatThousands(player?.gold_earned ?? Number.NaN)),
    );
  };
  /** @param {Team} team */
  const table = (team) => {
    const columns = ["Level", "K/D/A", "Last hits", "Gold"].map((it) =>
      h("th", { scope: "col" }, it),
    );
    return h(
      "table.scores",
      h("thead", h("tr", h("th", { class: team, colspan: 2 }, titleCase(team)), columns)),
      h("tbody", game.lineUp(team).map(row)),
    );
  };
  return [table("blue"), table("red")];
}
