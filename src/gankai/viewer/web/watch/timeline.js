/** The bar under the field: the match's course, with its kills, towers and fights. */

import { clock } from "../game/words.js";
import { deathText } from "../panels/feed.js";
import { fightsOf } from "../replay/fights.js";
import { h, part, render } from "../ui/dom.js";

/** @import {Watch} from "./watch.js" */

/** Seconds before a mark at which a click on it lands, so that its cause is seen. */
const RUN_UP = 5;
const MOST_MARKS = 1000;

export class Timeline {
  /** @param {Watch} watch */
  constructor(watch) {
    const { replay, game, gold } = watch;
    /** @param {number} time */
    const left = (time) => `left:${gold.along(time).toFixed(2)}%`;
    const fights = fightsOf(replay, game).slice(0, MOST_MARKS);
    const bands = fights.map(({ start, end }) =>
      h("i.fight", {
        style: `${left(start)};width:${(gold.along(end) - gold.along(start)).toFixed(2)}%`,
      }),
    );
    const marks = replay.deaths.slice(0, MOST_MARKS).map((death) => {
      const words = `${clock(death.time)} ${deathText(game, death)}`;
      return h("button.mark", {
        class: `${death.kind === "hero" ? "kill" : "tower"} ${death.team === "blue" ? "red" : "blue"}`,
        style: left(death.time),
        title: words,
        "aria-label": words,
        tabindex: -1,
        onclick: () => watch.visit(death, RUN_UP),
      });
    });
    const slider = h("input", {
      id: "slider",
      type: "range",
      "aria-label": "Time",
      min: replay.start,
      max: replay.end,
      step: "any",
      oninput: () => watch.seek(this.slider.valueAsNumber),
    });
    render(part("timeline"), h("div.track", {}, bands, gold.plot()), slider, marks);
    this.slider = /** @type {HTMLInputElement} */ (part("slider"));
    this.fights = fights;
  }

  /** @param {number} time */
  show(time) {
    this.slider.valueAsNumber = time;
    this.slider.setAttribute("aria-valuetext", clock(time));
  }
}
