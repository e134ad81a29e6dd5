/** Which team has earned more gold, through the match. */

import { TEAMS } from "../art/palette.js";
import { clock, thousands } from "../game/words.js";
import { h } from "../ui/dom.js";

/** @import {Replay} from "../replay/replay.js" */

export class GoldLead {
  /** @param {Replay} replay */
  constructor({ summaries, start, end }) {
    this.start = start;
    this.end = end;
    /** Blue's lead, by time. */
    this.points = summaries
      .filter(({ scores }) => scores.length && scores.every((score) => score.gold_earned !== null))
      .map(({ end: time, scores }) => ({
        time,
        lead: scores.reduce((sum, it) => sum + (it.team === "blue" ? 1 : -1) * it.gold_earned, 0),
      }));
    this.most = this.points.reduce((most, { lead }) => Math.max(most, Math.abs(lead)), 1);
    /** @param {number} sign */
    const area = (sign) => {
      const steps = this.points.map(({ time, lead }) => {
        const height = (sign * Math.max(0, sign * lead) * 48) / this.most;
        return `L${this.along(time).toFixed(2)} ${(50 - height).toFixed(1)}`;
      });
      return `M0 50${steps.join("")}V50Z`;
    };
    this.areas = { blue: area(1), red: area(-1) };
  }

  /** In hundredths of the match. @param {number} time */
  along(time) {
    return (100 * (time - this.start)) / (this.end - this.start || 1);
  }

  /** Stretches to fill its box. @param {number} [time] Where to rule a line. */
  plot(time) {
    const rule = time === undefined ? "" : `M${this.along(time).toFixed(2)} 0V100`;
    return h(
      "svg.lead",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true },
      h("path", { d: this.areas.blue, fill: TEAMS.blue.main }),
      h("path", { d: this.areas.red, fill: TEAMS.red.main }),
      h("path.rule", { d: `M0 50H100${rule}` }),
    );
  }

  /** @param {number} time */
  graph(time) {
    if (!this.points.length) return null;
    const lead = this.points.findLast((point) => point.time <= time)?.lead ?? 0;
    const [team, name] = lead > 0 ? ["blue", "Blue"] : ["red", "Red"];
    const now =
      Math.abs(lead) < 1
        ? h("b", {}, "Level")
        : h("b", { class: team }, `${name} +${thousands(Math.abs(lead))}`);
    return h(
      "section.graph",
      {},
      h("div.heading", {}, h("h3", {}, "Gold lead"), now),
      h("div.plot", {}, this.plot(time), h("small", {}, `+${thousands(this.most)}`)),
      h("div.axis", {}, h("small", {}, clock(this.start)), h("small", {}, clock(this.end))),
    );
  }
}
