/** Finds a match's fights, from the damage that heroes dealt each other in each second. */

/** @import {Game} from "../game/game.js" */
/** @import {Replay} from "./replay.js" */

/** @typedef {{start: number, end: number, damage: number, kills: number}} Fight */

/** Seconds of calm that end a fight. */
const LULL = 4;
/** In starting health bars: what makes a second more than a poke, and a fight with no kill. */
const HOT_SECOND = 0.3;
const BLOODLESS_FIGHT = 3;

/** The fights in order, with times in seconds. @param {Replay} replay @param {Game} game
 * @returns {Fight[]} */
export function fightsOf(replay, game) {
  const healths = [...game.heroes.values()].map((hero) => hero.stats.health ?? 0);
  const bar = Math.max(0, ...healths) || 600;
  const kills = replay.deaths.filter((death) => death.kind === "hero");
  /** @type {Fight[]} */
  const fights = [];
  for (const [second, damage] of replay.summaries.flatMap((summary) => summary.damage)) {
    if (damage < HOT_SECOND * bar) continue;
    const last = fights.at(-1);
    if (last && second - last.end < LULL) {
      last.end = second + 1;
      last.damage += damage;
    } else {
      fights.push({ start: second, end: second + 1, damage, kills: 0 });
    }
  }
  for (const { time } of kills) {
    const fight = fights.find(({ start, end }) => time >= start && time < end + 2);
    // A game need not report damage, and a kill shows a fight all the same.
    if (fight) fight.kills++;
    else fights.push({ start: time - LULL, end: time, damage: 0, kills: 1 });
  }
  fights.sort((a, b) => a.start - b.start);
  return fights.filter((fight) => fight.kills > 0 || fight.damage >= BLOODLESS_FIGHT * bar);
}
