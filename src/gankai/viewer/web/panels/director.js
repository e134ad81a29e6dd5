/** A team's own reason: its tactics' bids, its forecasts, its other notes, and its marks layer by layer. */

import { hsl, layerHue } from "../art/palette.js";
import { formatTenths, shortNumber, titleCase } from "../game/format.js";
import { h } from "../ui/dom.js";
import { emptyPanel } from "./why.js";
import { caption, heroIcon, meter, rankingView, SIDES, toggleGroup } from "./widgets.js";

/** @import {Scene} from "../game/scene.js" */
/** @import {Team} from "../game/records.js" */
/** @import {Mark, Reason} from "../game/types.js" */
/** @import {View} from "../ui/dom.js" */

/** A bid's note, as `gankai.bots.director.report` writes it, with whatever price is in its
 * brackets. Any other note is shown whole. */
const BID =
  /^(Won|Waiting|Lost): (.{1,200}?) for (.{1,999}?) \(((?:[^()]|\([^()]{0,200}\)){1,2000})\)[:.] ?(.*)/s;

/** The CSS that gives an element a layer's colour. @param {string} layer */
export function layerStyle(layer) {
  return `--layer:${hsl(layerHue(layer), 85, 68)}`;
}

/** The Director tab. @param {Scene} scene @param {Reason | null} reason @param {View[]} forecasts
 * @param {Team} side @param {(side: Team) => void} setSide */
export function director(scene, reason, forecasts, side, setSide) {
  const title = reason ? `Director at ${formatTenths(reason.time)}` : "Director";
  const heading = h(
    "div.heading",
    h("h3", title),
    toggleGroup("Whose director", SIDES, side, setSide),
  );
  if (!reason)
    return [heading, emptyPanel("Nothing to report", `No director has spoken for ${side} lately.`)];
  const layers = [...new Set(reason.marks.map((mark) => mark.layer))];
  const notes = [reason.order, ...reason.notes].filter((note) => note && !BID.test(note));
  const bids = reason.notes.map((note) => BID.exec(note)).filter((bid) => bid !== null);
  const outcomes = ["Won", "Waiting", "Lost"].map((outcome) => {
    const rows = bids.filter((bid) => bid[1] === outcome).map((bid) => bidRow(scene, side, bid));
    const props = { class: outcome.toLowerCase() };
    return rows.length > 0 && h("section.bids", props, h("h3", outcome), h("ol", rows));
  });
  return [
    heading,
    h(
      "div.scroll",
      forecasts,
      bids.length > 0 &&
        h("p.units", "Worth (s) and prices are in hero-seconds. Priority is a rank, with no unit."),
      outcomes,
      bids.length > 0 && notes.length > 0 && h("h3", "Verdicts"),
      notes.map((note) => h("p.verdict", note)),
      reason.rankings.map((ranking) => rankingView(scene, ranking)),
      layers.map((layer) => layerView(scene, layer, reason.marks)),
    ),
  ];
}

/** @param {Scene} scene @param {Team} side @param {string[]} bid A match of `BID`. */
function bidRow({ game }, side, [, , tactic, names, price, reason]) {
  const heroes = names.split(", ").map((name) => {
    const hero = game.lineUp(side).find((it) => it.name === name || it.name === titleCase(name));
    return h("span.who", hero && heroIcon(game, hero.id, 20), name);
  });
  const head = [h("b", tactic), h("small", price)];
  return h("li", head, h("div", heroes), reason && h("p", reason));
}

/** @param {Scene} scene @param {string} layer @param {Mark[]} all */
function layerView(scene, layer, all) {
  const marks = all.filter((mark) => mark.layer === layer);
  const most = marks.reduce((best, mark) => Math.max(best, Math.abs(mark.value) || 0), 0);
  const rows = marks.map((mark) => {
    const units = mark.units.map(
      (id) => heroIcon(scene.game, id, 22, true) ?? h("span", scene.nameOf(id)),
    );
    if (mark.shape === "line" && units.length > 1) units.splice(1, 0, h("span.quiet", "→"));
    const counted = !Number.isNaN(mark.value);
    return h(
      "li",
      { class: counted ? "" : "plain" },
      h("span.who", h("span.label", mark.label || mark.shape), units),
      counted && meter(mark.value < 0 ? "negative" : "layer", Math.abs(mark.value) / most),
      counted && h("b", shortNumber(mark.value)),
    );
  });
  return h(
    "section.ranking",
    { style: layerStyle(layer) },
    caption(h("h3.layer", layer), layer),
    h("ol.bars", rows),
  );
}
