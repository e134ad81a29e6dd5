/** What a hero had not noticed when it last thought, and what has happened since. */

import { EPSILON } from "../game/math.js";
import { unitsById } from "../game/scene.js";

/** @import {Scene} from "../game/scene.js" */
/** @import {Reason} from "../game/types.js" */
/** @import {Replay} from "./replay.js" */

/** A share of full health. A smaller change is regeneration or a scratch. */
const NOTABLE_HEALTH = 0.02;
const MAX_NEWS = 6;

/** The share of health that the tree went by, which is a reaction time older than the thought.
 * @param {Reason} reason */
function noticedHealth({ trace, outline }) {
  return trace?.notes.find(
    ({ label, operator, node }) =>
      label === "health" && operator && outline?.nodes[node]?.tag !== "PickAlly",
  )?.value;
}

/** Each change as a phrase. @param {Replay} replay @param {Scene} scene @param {Reason} reason */
export function newsSince(replay, { game, time }, reason) {
  const team = game.participants.get(reason.hero)?.team ?? "neutral";
  const view = replay.views.includes(team) ? team : replay.manifest.view;
  const [then, now] = [replay.seen(reason.time, view), replay.seen(time, view)];
  if (!then || !now) return [];
  const [before, after] = [unitsById(then), unitsById(now)];
  const news = [];

  /** @param {number} at */
  const healthAt = (at) => {
    const seen = replay.seen(at, view);
    const unit = seen && unitsById(seen).get(reason.hero);
    return unit ? unit.hp / game.maxHealth(unit) : Number.NaN;
  };
  const [was, is] = [noticedHealth(reason) ?? healthAt(reason.time), healthAt(time)];
  if (Math.abs(is - was) >= NOTABLE_HEALTH) {
    news.push(`its health went from ${was.toFixed(2)} to ${is.toFixed(2)}`);
  }

  /** @param {number} at */
  const orderAt = (at) =>
    replay
      .reason(at, -1, team)
      ?.marks.find(({ layer, units }) => layer === "orders" && units[0] === reason.hero)?.label;
  const order = orderAt(time);
  if (order && order !== orderAt(reason.time) && !reason.order.startsWith(order)) {
    news.push(`a new order, ${order}`);
  }

  for (const { id, team: side } of game.participants.values()) {
    const [old, fresh] = [before.get(id), after.get(id)];
    const died = replay.deaths.some(
      (it) => it.id === id && it.time > reason.time + EPSILON && it.time <= time + EPSILON,
    );
    if (died) news.push(`${game.uniqueName(id)} died`);
    else if (side !== team && !old && fresh) news.push(`${game.uniqueName(id)} came into sight`);
    else if (side !== team && old && old.hp > 0 && !fresh) {
      news.push(`${game.uniqueName(id)} went out of sight`);
    }
  }
  return news.slice(0, MAX_NEWS);
}
