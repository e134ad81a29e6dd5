/** What the bots are there for: the job, the level and the style. */

import { titleCase } from "../game/format.js";
import { h } from "../ui/dom.js";

/** @typedef {{job: string, level: string | null, style: string | null}} Chosen */
/** @typedef {{levels: string[], styles: string[], jobs: Record<string, string>}} Offer */

const ABOUT = new Map([
  ["beginner", "Opponents who give you kills, and neither hunt you nor dive."],
  ["practice", "Both teams play at one fixed level. If you are new, lower it, or try Beginner."],
  ["warm", "Opponents who adapt as you play, so that you win after a contest."],
  ["takeover", "Step away at any time, and watch a bot play your hero at the level you showed."],
]);

/** A button for each job, and what the chosen one does. @param {Offer} offer @param {Chosen} chosen
 * @param {(changes: object) => void} choose */
export function jobButtons(offer, chosen, choose) {
  const buttons = Object.keys(offer.jobs).map((job) =>
    h(
      "button",
      { "aria-pressed": job === chosen.job, onclick: () => choose({ job }) },
      titleCase(job),
    ),
  );
  return [
    h("div.jobs", { role: "group", "aria-label": "Job" }, buttons),
    h("p.quiet.about", ABOUT.get(chosen.job)),
  ];
}

/** The drop-downs for level and style. @param {Offer} offer @param {Chosen} chosen
 * @param {(changes: object) => void} choose */
export function jobOptions(offer, chosen, choose) {
  const alliesOnly = chosen.job === "beginner" || chosen.job === "warm";
  const level = chosen.level ?? offer.jobs[chosen.job];
  return [
    select(alliesOnly ? "Team level" : "Level", offer.levels, level, (level) => choose({ level })),
    select("Enemy style", offer.styles, chosen.style, (style) => choose({ style }), "none"),
  ];
}

/** A labelled drop-down. @param {string} label @param {string[]} names
 * @param {string | null} chosen @param {(name: string | null) => void} choose
 * @param {string} [nothing] What null is called. */
export function select(label, names, chosen, choose, nothing) {
  const options = [...(nothing ? [""] : []), ...names].map((value) =>
    h("option", { value, selected: value === (chosen ?? "") }, value || nothing),
  );
  const onchange = (/** @type {Event} */ event) =>
    choose(/** @type {HTMLSelectElement} */ (event.target).value || null);
  return h("label", label, h("select", { onchange, "aria-label": label }, options));
}
