/** What a replay says happened after a forecast. It follows `gankai.viewer.hindsight`. */

import { EPSILON } from "../game/math.js";
import { unitsById } from "../game/scene.js";

/** @import {Game} from "../game/game.js" */
/** @import {Observation} from "../game/records.js" */
/** @import {Expectation, Hindsight} from "../game/types.js" */
/** @import {Replay} from "./replay.js" */

/** The health of the forecast's heroes at `time`, and when it fell due. Null until that is loaded.
 * @param {Replay} replay @param {Game} game @param {number} time @param {Expectation} expected
 * @returns {Hindsight | null} */
export function hindsight(replay, game, time, expected) {
  let seconds = Math.max(expected.seconds || 0, 0);
  if (time + seconds > replay.end + EPSILON) seconds = Math.max(0, replay.end - time);
  replay.lookAhead = Math.max(replay.lookAhead, seconds);
  const [first, last] = [replay.widest(time), replay.widest(time + seconds)];
  if (!first || !last) return null;
  /** @param {Observation} seen */
  const shares = (seen) => {
    /** @type {Map<number, number>} */
    const found = new Map();
    for (const [id] of expected.health) {
      const unit = unitsById(seen).get(id);
      if (unit) found.set(id, unit.hp > 0 ? Math.min(1, unit.hp / game.maxHealth(unit)) : 0);
    }
    return found;
  };
  const after = shares(last);
  for (const death of replay.deaths) {
    // It may be back by then, at full health.
    const meanwhile = death.time > time + EPSILON && death.time <= time + seconds + EPSILON;
    if (meanwhile) after.set(death.id, 0);
  }
  return { seconds, before: shares(first), after };
}
