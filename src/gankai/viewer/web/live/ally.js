/** Why an allied bot does what it does, while the match goes on. */

import { forecastView, optionsView } from "../panels/forecast.js";
import { heroIcon } from "../panels/widgets.js";
import { h } from "../ui/dom.js";

/** @import {Scene} from "../game/scene.js" */
/** @import {AllyReason} from "./stream.js" */

/** Seconds. Bots think several times a second. */
const STALE_AFTER = 3;

/** One ally's order, options and forecast. @param {Scene} scene @param {number} id
 * @param {AllyReason[]} reasons @param {() => void} close */
export function allyPanel(scene, id, reasons, close) {
  const ally = scene.game.participants.get(id);
  if (!ally) return null;
  const dead = scene.stateOf(id) === "dead";
  const reason = reasons.find((it) => it.hero === id && scene.time - it.time <= STALE_AFTER);
  const silent = dead ? "It is dead." : "No bot has given a reason for it lately.";
  return h(
    "section",
    { "aria-label": "Why" },
    h(
      "div.row",
      heroIcon(scene.game, id, 30),
      h("h2", ally.name),
      h("button", { "aria-label": "Close", onclick: close }, "×"),
    ),
    dead || !reason
      ? h("p.quiet", silent)
      : [
          h("p", h("span.quiet", "Order "), reason.order || "none"),
          optionsView(scene, reason.options),
          ...reason.expectations.map((it) => forecastView(scene, ally.team, it, null)),
        ],
  );
}
