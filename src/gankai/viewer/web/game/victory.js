/** How a match is won, in words. */

import { formatTime, shortNumber } from "./format.js";

/** @import {Description} from "./types.js" */

/** @type {Record<string, string>} */
const TIE_BREAKS = {
  score: "the higher score",
  points: "holding more points",
  towers: "destroying more structures",
  structure_health: "the healthier base",
  kills: "having more kills",
  last_hits: "having more last hits",
  gold: "earning more gold",
};

/** "Destroy the enemy's core to win.", and what else a newcomer must know.
 * @param {Description} description */
export function howToWin(description) {
  const { victory, time_limit: limit, map, units, scoring, recall } = description;
  const ways = [victory].flat().map((way) => wayToWin(description, way));
  const goal = ways.join(", or ");
  const decider = TIE_BREAKS[limit?.tie_break[0] ?? ""];
  const paying = map.capture_points.some(({ unit }) => units[unit]?.score > 0);
  const sources = [paying && "holding points", scoring.kill > 0 && "kills"].filter(Boolean);
  return [
    `To win, ${goal}.`,
    sources.length > 0 && `You score by ${sources.join(" and by ")}.`,
    limit && `At ${formatTime(limit.seconds)}, ${decider ? `${decider} wins` : "it is a draw"}.`,
    recall === null && "There is no recall.",
    description.regeneration.fountain === 0 && map.fountains.length > 0 && "Fountains do not heal.",
    description.respawns === false && "Nobody comes back to life.",
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {Description} description @param {string} way */
function wayToWin({ map, scoring }, way) {
  if (way === "score") return `reach a score of ${shortNumber(scoring.to_win ?? 0)}`;
  if (way === "points") return `hold ${scoring.points_to_hold ?? "all"} points at once`;
  if (way === "heroes") return "have every enemy hero dead at once";
  const byCore = way === "core" && map.structures.some(({ kind }) => kind === "core");
  return byCore ? "destroy the enemy's core" : "destroy the enemy's towers";
}
