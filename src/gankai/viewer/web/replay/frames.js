/** The frames of one chunk, each decoded when it is first asked for. */

import { clamp } from "../game/numbers.js";
import { EVENT, PLAYER, SHOT, UNIT } from "./layouts.js";
import { RowReader } from "./row.js";
import { Cursor, entry, Section } from "./section.js";
import { Roster, Track } from "./tracks.js";

/** @import {RowFormat} from "./row.js" */
/** @import {Observation, Player, Team, Unit} from "../game/records.js" */
/** @import {Summary} from "../game/types.js" */

/** Units, players, shots, events, and two that the page does not show: rejections and commands. */
const KINDS = 6;
/** @type {Team[]} */
const VIEWS = ["neutral", "blue", "red"];
/** The memory for a track and its record, rounded up. */
const TRACK_BYTES = 1200;
/** Records in the frames that a chunk keeps decoded, and in those that one moment needs. */
export const MOST_DECODED = 200_000;

/** @param {Observation} seen */
export function recordsIn({ units, players, shots, events }) {
  return units.length + players.length + shots.length + events.length;
}

export class Frames {
  /** @param {Uint8Array} data @param {Summary} summary @param {RowFormat} format
   * @param {number} shift Seconds from the game's clock to the page's.
   * @param {number} memory The most bytes that its tables, tracks and lists may take. */
  constructor(data, { frames, start, end }, format, shift, memory) {
    const section = new Section(data, KINDS + VIEWS.length, memory);
    this.recordsKept = 0;
    const row = new RowReader(section, format, shift);
    this.units = table(section, 0, 2, row.stored(UNIT));
    this.players = table(section, 1, 0, row.stored(PLAYER));
    this.shots = table(section, 2, 0, row.stored(SHOT));
    this.events = table(section, 3, 0, row.stored(EVENT));
    this.views = section.groups.slice(KINDS).map((streams) => {
      const clock = new Cursor(entry(streams, 0));
      let latest = start;
      // As in `gankai.replay.playback`, the page's clock never steps back.
      const nextTime = () => {
        const time = section.exact(clock.take()) + shift;
        if (Number.isNaN(time)) return time;
        latest = clamp(time, latest, end);
        return latest;
      };
      return {
        times: Array.from({ length: frames }, nextTime),
        rosters: [1, 2, 3, 4].map((stream) => new Roster(entry(streams, stream))),
        /** @type {Observation[]} */
        decoded: [],
      };
    });
  }

  /** By frame, and NaN where the team was not observed. @param {Team} team */
  times(team) {
    return this.views[VIEWS.indexOf(team)].times;
  }

  /** @param {number} frame @param {Team} team */
  observation(frame, team) {
    const { times, rosters, decoded } = this.views[VIEWS.indexOf(team)];
    if (decoded[frame]) return decoded[frame];
    if (this.recordsKept > MOST_DECODED) this.forget();
    const players = this.players(rosters[1], frame);
    decoded[frame] = {
      time: times[frame],
      team,
      units: withIllusionsAsSummons(this.units(rosters[0], frame), players),
      players,
      shots: this.shots(rosters[2], frame),
      events: this.events(rosters[3], frame),
    };
    this.recordsKept += recordsIn(decoded[frame]);
    return decoded[frame];
  }

  /** Frees the decoded frames. */
  forget() {
    for (const { decoded } of this.views) decoded.length = 0;
    this.recordsKept = 0;
  }
}

/** As in `gankai.game.cleaning`. @param {Unit[]} units @param {Player[]} players
 * @returns {Unit[]} */
function withIllusionsAsSummons(units, players) {
  if (!units.some((unit) => unit.kind === "hero" && unit.owner >= 0)) return units;
  const listed = new Map(players.map((player) => [player.hero, player.team]));
  const teams = new Map(units.filter((it) => it.kind === "hero").map((it) => [it.id, it.team]));
  return units.map((unit) => {
    const { id, kind, owner, team } = unit;
    const owned = owner !== id && (teams.get(owner) === team || listed.get(owner) === team);
    return kind === "hero" && owned && !listed.has(id) ? { ...unit, kind: "summon" } : unit;
  });
}

/** @template T @param {Section} section @param {number} kind @param {number} gliding
 * @param {{width: number, read: (row: number[]) => T}} rows
 * @returns {(roster: Roster, frame: number) => T[]} */
function table(section, kind, gliding, { width, read }) {
  /** @type {Track<T>[]} */
  const tracks = [];
  return (roster, frame) =>
    roster.tracks(frame).map((number) => {
      if (!tracks[number]) {
        section.reserve(TRACK_BYTES);
        tracks[number] = new Track(entry(section.groups[kind], number), width, gliding, read);
      }
      return tracks[number].record(frame);
    });
}
