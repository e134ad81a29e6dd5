/** Why the selected hero does what it does: its order, options, forecast, tree and its rankings. */

import { formatTenths } from "../game/format.js";
import { h } from "../ui/dom.js";
import { optionsView } from "./forecast.js";
import { heroCard } from "./hero.js";
import { TreeView } from "./tree.js";
import { rankingView, toggleGroup } from "./widgets.js";

/** @import {Scene} from "../game/scene.js" */
/** @import {Reason} from "../game/types.js" */
/** @import {Child, View} from "../ui/dom.js" */

/** Says why a tab has nothing to show. @param {string} heading @param {Child[]} text */
export function emptyPanel(heading, ...text) {
  return h("div.blank", h("h2", heading), h("p", ...text));
}

/** The panel for a replay that was recorded without reasons. */
export function noReasons() {
  const command = h("code", "gankai play --replay FILE --reasons");
  return emptyPanel("This replay holds no reasons", "Record one that does with ", command);
}

/** The Why tab. @param {Scene} scene @param {number} id @param {Reason | null} reason
 * @param {View[]} forecasts
 * @param {{recorded: boolean, news: string[], whole: boolean,
 *   setWhole: (whole: boolean) => void}} options */
export function why(scene, id, reason, forecasts, { recorded, news, whole, setWhole }) {
  const card = heroCard(scene, id);
  if (!card) {
    const text = "Click one on the map or at the top to see what it is doing, and why.";
    return [emptyPanel("Pick a hero", text)];
  }
  if (!recorded) return [card, noReasons()];
  if (!reason) {
    const seat = scene.player(id)?.seat ?? "bot";
    const silent =
      seat === "bot" ? "Its controller has given none lately." : "No bot is playing it.";
    const text = scene.stateOf(id) === "dead" ? "It is dead." : silent;
    return [card, emptyPanel("No reason at this moment", text)];
  }
  const tree = reason.outline && reason.trace && new TreeView(reason.outline, reason.trace);
  const remarks = [...(tree?.notes.get(-1)?.keys() ?? []), ...reason.notes];
  /** @type {[boolean, string][]} */
  const depths = [
    [false, "Brief"],
    [true, "Whole"],
  ];
  const age = Math.max(0, scene.time - reason.time);
  const ago = age < 0.05 ? "just now" : `${age.toFixed(1)} s ago`;
  return [
    card,
    h(
      "dl.facts",
      h("dt", "Order"),
      h("dd.order", { class: reason.order ? "" : "quiet" }, reason.order || "none"),
      h("dt", "Doing"),
      h("dd.doing", tree?.doing.join(" › ") || "nothing"),
      h("dt", "Thought"),
      h(
        "dd.thought",
        `${ago}, at ${formatTenths(reason.time)}`,
        h("span.quiet", ", with its reaction delay"),
      ),
      h("dt", "Unnoticed"),
      h("dd.news", { class: news.length ? "" : "quiet" }, news.join("; ") || "nothing of note"),
      remarks.map((remark) => [h("dt", "Note"), h("dd", remark)]),
    ),
    h("div.weighing", optionsView(scene, reason.options), forecasts),
    tree && [
      h(
        "div.heading",
        h("h3", `Tree at ${formatTenths(reason.time)}`),
        toggleGroup("How much of the tree", depths, whole, setWhole),
      ),
      h("ol.tree", whole ? tree.whole() : tree.brief()),
    ],
    h(
      "div.rankings",
      reason.rankings.map((ranking) => rankingView(scene, ranking)),
    ),
  ].flat();
}
