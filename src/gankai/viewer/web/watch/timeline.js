/** The bar under the map: the match's course, with its kills, towers and fights. */

import { formatTime } from "../game/format.js";
import { deathText } from "../panels/feed.js";
import { fightsOf } from "../replay/fights.js";
import { byId, h, render } from "../ui/dom.js";

/** @import {ReplayApp} from "./app.js" */

/** Seconds before a mark at which a click on it lands, so that its cause is seen. */
const RUN_UP = 5;
const MAX_MARKS = 1000;

/** The slider, with the gold lead, fights and deaths behind it. */
export class Timeline {
  /** @param {ReplayApp} app */
  constructor(app) {
    const { replay, game, gold } = app;
    /** @param {number} time */
    const left = (time) => `left:${gold.along(time).toFixed(2)}%`;
    const fights = fightsOf(replay, game).slice(0, MAX_MARKS);
    const bands = fights.map(({ start, end }) =>
      h("i.fight", {
        style: `${left(start)};width:${(gold.along(end) - gold.along(start)).toFixed(2)}%`,
      }),
    );
    const marks = replay.deaths.slice(0, MAX_MARKS).map((death) => {
      const text = `${formatTime(death.time)} ${deathText(game, death)}`;
      return h("button.mark", {
        class: `${death.kind === "hero" ? "kill" : "tower"} ${death.team === "blue" ? "red" : "blue"}`,
        style: left(death.time),
        title: text,
        "aria-label": text,
        tabindex: -1,
        onclick: () => app.visit(death, RUN_UP),
      });
    });
    const slider = h("input", {
      id: "slider",
      type: "range",
      "aria-label": "Time",
      min: replay.start,
      max: replay.end,
      step: "any",
      oninput: () => app.seek(this.slider.valueAsNumber),
    });
    render(byId("timeline"), h("div.track", bands, gold.plot()), slider, marks);
    this.slider = /** @type {HTMLInputElement} */ (byId("slider"));
    this.fights = fights;
  }

  /** @param {number} time */
  show(time) {
    this.slider.valueAsNumber = time;
    this.slider.setAttribute("aria-valuetext", formatTime(time));
  }
}
