/** Which team has earned more gold, through the match. */

import { TEAMS } from "../art/palette.js";
import { formatThousands, formatTime } from "../game/format.js";
import { h } from "../ui/dom.js";

/** @import {Scene} from "../game/scene.js" */
/** @import {Score} from "../game/types.js" */
/** @import {Replay} from "../replay/replay.js" */

const SIGNS = { blue: 1, red: -1, neutral: 0 };

/** Blue's lead, or NaN if any hero's gold is unknown. @param {Score[]} scores */
function leadOf(scores) {
  const once = new Map(scores.toReversed().map((score) => [score.hero, score]));
  const golds = [...once.values()].map((it) => SIGNS[it.team] * (it.gold_earned ?? Number.NaN));
  return golds.length ? golds.reduce((sum, gold) => sum + gold) : Number.NaN;
}

/** The graph of blue's lead in gold earned. */
export class GoldLead {
  /** @param {Replay} replay */
  constructor({ summaries, start, end }) {
    this.start = start;
    this.end = end;
    /** Blue's lead, by time. */
    this.points = summaries
      .map(({ end: time, scores }) => ({ time, lead: leadOf(scores) }))
      .filter(({ lead }) => Number.isFinite(lead));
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

  /** The curve has a point for each chunk, and the number is the scene's own, as the tables are.
   * @param {Scene} scene */
  graph(scene) {
    if (!this.points.length) return null;
    const lead = leadOf(scene.now.players);
    const [team, name] = lead > 0 ? ["blue", "Blue"] : ["red", "Red"];
    const now =
      Math.abs(lead) >= 0.5
        ? h("b", { class: team }, `${name} +${formatThousands(Math.abs(lead))}`)
        : h("b", Number.isNaN(lead) ? "Unknown in this view" : "Level");
    return h(
      "section.graph",
      h("div.heading", h("h3", "Gold lead"), now),
      h("div.plot", this.plot(scene.time), h("small", `+${formatThousands(this.most)}`)),
      h("div.axis", h("small", formatTime(this.start)), h("small", formatTime(this.end))),
    );
  }
}
