/** The bar under the map: the match's course, with its kills, towers and fights. */

import { formatTime } from "../game/format.js";
import { clamp, EPSILON } from "../game/math.js";
import { deathText } from "../panels/feed.js";
import { fightsOf } from "../replay/fights.js";
import { byId, h, render } from "../ui/dom.js";

/** @import {ReplayApp} from "./app.js" */

/** CSS pixels between marks' centres, across and down. */
const PITCH = { x: 12, y: 14 };
const MAX_ROWS = 6;
/** The share of a row that marks may fill, so that none is pushed far from its time. */
const FILL = 0.6;
const MAX_MARKS = 1000;

/** The places nearest to those wanted that are `gap` apart, within 0 to `width`.
 * @param {number[]} wanted In ascending order. @param {number} gap @param {number} width */
function spread(wanted, gap, width) {
  /** Runs of marks that touch. `sum / count` is where the first would best be.
   * @type {{sum: number, count: number}[]} */
  const runs = [];
  /** @param {{sum: number, count: number}} run */
  const start = ({ sum, count }) => clamp(sum / count, 0, width - (count - 1) * gap);
  for (const place of wanted) {
    let run = { sum: place, count: 1 };
    for (let last = runs.at(-1); last; last = runs.at(-1)) {
      if (start(last) + last.count * gap <= start(run)) break;
      runs.pop();
      const sum = last.sum + run.sum - run.count * last.count * gap;
      run = { sum, count: last.count + run.count };
    }
    runs.push(run);
  }
  return runs.flatMap((run) => Array.from({ length: run.count }, (_, at) => start(run) + at * gap));
}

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
    const slider = h("input", {
      id: "slider",
      type: "range",
      "aria-label": "Time",
      min: replay.start,
      max: replay.end,
      step: "any",
      oninput: () => app.seek(this.slider.valueAsNumber),
    });
    render(
      byId("timeline"),
      h("div.marks", { id: "blue-marks" }),
      h("div.course", h("div.track", bands, gold.plot()), slider),
      h("div.marks", { id: "red-marks" }),
    );
    this.app = app;
    this.slider = /** @type {HTMLInputElement} */ (byId("slider"));
    this.fights = fights;
    this.width = -1;
    this.layOut();
    // In the next frame, since a new row resizes what is being observed.
    new ResizeObserver(() => requestAnimationFrame(() => this.layOut())).observe(this.slider);
  }

  /** Renders each team's marks so that none covers another, in more rows if it takes them. */
  layOut() {
    const { app } = this;
    const width = this.slider.clientWidth;
    if (width === this.width) return;
    this.width = width;
    const all = app.replay.deaths.slice(0, MAX_MARKS);
    for (const [team, edge] of [
      ["blue", "bottom"],
      ["red", "top"],
    ]) {
      const deaths = all.filter((death) => (death.team === "blue") === (team === "red"));
      const rows = clamp(Math.ceil((deaths.length * PITCH.x) / (width * FILL + 1)), 1, MAX_ROWS);
      const marks = Array.from({ length: rows }, (_, row) => {
        const own = deaths.filter((_, at) => at % rows === row);
        const wanted = own.map(({ time }) => (app.gold.along(time) / 100) * width);
        const places = spread(wanted, Math.min(PITCH.x, width / own.length), width);
        return own.map((death, at) => {
          const text = `${formatTime(death.time)} ${deathText(app.game, death)}`;
          return h("button.mark", {
            class: `${death.kind === "hero" ? "kill" : "tower"} ${team}`,
            style: `left:${((places[at] / width) * 100).toFixed(3)}%;${edge}:${row * PITCH.y}px`,
            title: text,
            "aria-label": text,
            tabindex: -1,
            onclick: () => app.change(() => app.inspect(death)),
          });
        });
      });
      byId(`${team}-marks`).style.height = `${rows * PITCH.y}px`;
      render(byId(`${team}-marks`), marks);
    }
  }

  /** Goes to the next mark, or to the one before. @param {1 | -1} way */
  nextMark(way) {
    const { app } = this;
    const here = app.time + app.game.description.tick;
    const death =
      way > 0
        ? app.replay.deaths.find(({ time }) => time > here + EPSILON)
        : app.replay.deaths.findLast(({ time }) => time < here - EPSILON);
    if (death) app.inspect(death);
    else app.showNotice(way > 0 ? "No death follows" : "No death came before");
  }

  /** @param {number} time */
  show(time) {
    this.slider.valueAsNumber = time;
    this.slider.setAttribute("aria-valuetext", formatTime(time));
  }
}
