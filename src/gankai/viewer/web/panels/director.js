/** A team's own reason: its verdicts in words, and then its marks layer by layer. */

import { hsl, layerHue } from "../art/palette.js";
import { exactClock, shortNumber } from "../game/words.js";
import { h } from "../ui/dom.js";
import { choice, face, meter, rankingView, SIDES } from "./parts.js";
import { blankPanel } from "./why.js";

/** @import {Scene} from "../game/scene.js" */
/** @import {Team} from "../game/records.js" */
/** @import {Mark, Reason} from "../game/types.js" */

/** @param {string} layer */
export function layerStyle(layer) {
  return `--layer:${hsl(layerHue(layer), 85, 68)}`;
}

/** @param {Scene} scene @param {Reason | null} reason @param {Team} side
 * @param {(side: Team) => void} setSide */
export function director(scene, reason, side, setSide) {
  const title = reason ? `Director at ${exactClock(reason.time)}` : "Director";
  const heading = h(
    "div.heading",
    {},
    h("h3", {}, title),
    choice("Whose director", SIDES, side, setSide),
  );
  if (!reason)
    return [heading, blankPanel("Nothing to report", `No director has spoken for ${side} lately.`)];
  const layers = [...new Set(reason.marks.map((mark) => mark.layer))];
  const notes = [reason.order, ...reason.notes].filter(Boolean);
  return [
    heading,
    h(
      "div.scroll",
      {},
      notes.map((note) => h("p.verdict", {}, note)),
      reason.rankings.map((ranking) => rankingView(scene, ranking)),
      layers.map((layer) => layerView(scene, layer, reason.marks)),
    ),
  ];
}

/** @param {Scene} scene @param {string} layer @param {Mark[]} all */
function layerView(scene, layer, all) {
  const marks = all.filter((mark) => mark.layer === layer);
  const most = marks.reduce((best, mark) => Math.max(best, Math.abs(mark.value) || 0), 0);
  const rows = marks.map((mark) => {
    const units = mark.units.map(
      (id) => face(scene.game, id, 22, true) ?? h("span", {}, scene.nameOf(id)),
    );
    if (mark.shape === "line" && units.length > 1) units.splice(1, 0, h("span.quiet", {}, "→"));
    const counted = !Number.isNaN(mark.value);
    return h(
      "li",
      { class: counted ? "" : "plain" },
      h("span.who", {}, h("span.label", {}, mark.label || mark.shape), units),
      counted && meter(mark.value < 0 ? "negative" : "layer", Math.abs(mark.value) / most),
      counted && h("b", {}, shortNumber(mark.value)),
    );
  });
  return h(
    "section.ranking",
    { style: layerStyle(layer) },
    h("h3.layer", {}, layer),
    h("ol.bars", {}, rows),
  );
}
