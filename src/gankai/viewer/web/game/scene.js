/** One instant of a match, which may lie between two ticks. Everything is drawn from one. */

import { clamp, distance, EPSILON, lerp } from "./math.js";

/** @import {Game} from "./game.js" */
/** @import {Observation, Team, Unit} from "./records.js" */
/** @import {Death} from "./types.js" */

/** @typedef {{unit: Unit, x: number, y: number, heading: number}} Actor */

/** Seconds of the past that a scene holds, which is as long as any effect lingers. */
export const HISTORY_SECONDS = 2.5;

/** Bot units a second. Whoever goes faster was teleported, and must not slide across the map. */
const MAX_SPEED = 4000;

/** @type {WeakMap<Observation, Map<number, Unit>>} */
const indexes = new WeakMap();

/** An observation's units by id, cached. @param {Observation} observation */
export function unitsById(observation) {
  let index = indexes.get(observation);
  if (!index) {
    index = new Map();
    for (const unit of observation.units) index.set(unit.id, unit);
    indexes.set(observation, index);
  }
  return index;
}

/** The match at one time. Its actors are the living units, interpolated between two ticks. */
export class Scene {
  /** @param {Game} game @param {number} time
   * @param {Observation[]} ticks At least one, oldest first, round about `time`.
   * @param {Death[]} deaths Oldest first. They may go on past `time`. */
  constructor(game, time, ticks, deaths) {
    const index = Math.max(
      0,
      ticks.findLastIndex((tick) => tick.time <= time + EPSILON),
    );
    this.game = game;
    this.time = time;
    this.deaths = deaths;
    this.now = ticks[index];
    this.next = ticks[index + 1] ?? this.now;
    /** Oldest first, and `now` last. */
    this.past = ticks.slice(0, index + 1);
    game.observe(this.now);
    /** The living. @type {Map<number, Actor>} */
    this.actors = new Map();
    const span = this.next.time - this.now.time;
    const share = span > 0 ? clamp((time - this.now.time) / span, 0, 1) : 0;
    /** How far it is from `now` to `next`, from 0 to 1. */
    this.share = share;
    const ahead = unitsById(this.next);
    const here = unitsById(this.now);
    for (const unit of this.now.units) {
      if (unit.hp <= 0 || !Number.isFinite(unit.x + unit.y)) continue;
      let to = ahead.get(unit.id) ?? unit;
      if (!(distance(unit, to) <= MAX_SPEED * game.botUnit * span)) to = unit;
      const facing = to.x !== unit.x || to.y !== unit.y ? to : here.get(unit.target);
      this.actors.set(unit.id, {
        unit,
        x: lerp(unit.x, to.x, share),
        y: lerp(unit.y, to.y, share),
        heading: facing ? Math.atan2(unit.y - facing.y, facing.x - unit.x) : Number.NaN,
      });
    }
  }

  /** Dead or alive. @param {number} id */
  unit(id) {
    return unitsById(this.now).get(id);
  }

  /** @param {number} id */
  player(id) {
    return this.now.players.find((player) => player.hero === id);
  }

  /** A team's lines on the scoreboard, each once. @param {Team} team */
  players(team) {
    return this.game.lineUp(team).flatMap(({ id }) => this.player(id) ?? []);
  }

  /** @param {number} id */
  lastDeath(id) {
    return this.deaths.findLast((death) => death.id === id && death.time <= this.time + EPSILON);
  }

  /** What this view can tell of a hero. One that is "absent" is not on the map, and has not died.
   * @param {number} id @returns {"alive" | "dead" | "unseen" | "absent"} */
  stateOf(id) {
    const unit = this.unit(id);
    if (unit) return unit.hp > 0 ? "alive" : "dead";
    const respawn = this.player(id)?.respawn_at ?? -Infinity;
    if (respawn > this.time) return "dead";
    const { description, participants } = this.game;
    const { team } = this.now;
    if (description.fog && team !== "neutral" && team !== participants.get(id)?.team)
      return "unseen";
    const death = this.lastDeath(id);
    if (death && !(description.fog && respawn > death.time)) return "dead";
    return description.fog ? "unseen" : "absent";
  }

  /** The unit as it was last seen within memory. @param {number} id */
  lastSeen(id) {
    for (let at = this.past.length - 1; at >= 0; at--) {
      const unit = unitsById(this.past[at]).get(id);
      if (unit) return unit;
    }
    return undefined;
  }

  /** @param {number} id */
  nameOf(id) {
    const unit = this.lastSeen(id);
    return unit ? this.game.nameOf(unit) : (this.game.participants.get(id)?.name ?? `unit ${id}`);
  }
}
