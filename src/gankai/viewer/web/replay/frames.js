/** The frames of one chunk, each decoded when it is first asked for. */

import { clamp } from "../game/math.js";
import { EVENT, PLAYER, SHOT, UNIT } from "./layouts.js";
import { RowReader } from "./row.js";
import { Cursor, entry, SectionReader } from "./section.js";
import { Track, TrackList } from "./tracks.js";

/** @import {RowFormat} from "./row.js" */
/** @import {Observation, Player, Team, Unit} from "../game/records.js" */
/** @import {Summary} from "../game/types.js" */

/** Units, players, shots, events, and two that the page does not show: rejections and commands. */
const KINDS = 6;
/** The place among a view's streams of the teams' scores, if it saw any. */
const SCORES = 1 + KINDS;
/** @type {Team[]} */
const VIEWS = ["neutral", "blue", "red"];
/** The memory for a track and its record, rounded up. */
const TRACK_BYTES = 1200;
/** Records in the frames that a chunk keeps decoded, and in those that one moment needs. */
export const MAX_DECODED = 200_000;

/** How many records an observation holds. @param {Observation} observation */
export function recordsIn({ units, players, shots, events }) {
  return units.length + players.length + shots.length + events.length;
}

/** Decodes one chunk's observations, and caches them. */
export class FramesReader {
  /** @param {Uint8Array} data @param {Summary} summary @param {RowFormat} format
   * @param {number} shift Seconds from the game's clock to the page's.
   * @param {number} memory The most bytes that its tables, tracks and lists may take. */
  constructor(data, { frames, start, end }, format, shift, memory) {
    const section = new SectionReader(data, KINDS + VIEWS.length, memory);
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
        const time = section.exact(clock.varint()) + shift;
        if (Number.isNaN(time)) return time;
        latest = clamp(time, latest, end);
        return latest;
      };
      const scores = streams[SCORES] && new Cursor(streams[SCORES]);
      const nextScore = () => (scores ? section.exact(scores.varint()) : Number.NaN);
      return {
        scores: Array.from({ length: 2 * frames }, nextScore),
        times: Array.from({ length: frames }, nextTime),
        lists: [1, 2, 3, 4].map((stream) => new TrackList(entry(streams, stream))),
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
    const { times, scores, lists, decoded } = this.views[VIEWS.indexOf(team)];
    if (decoded[frame]) return decoded[frame];
    if (this.recordsKept > MAX_DECODED) this.forget();
    const players = this.players(lists[1], frame);
    decoded[frame] = {
      time: times[frame],
      team,
      units: withIllusionsAsSummons(this.units(lists[0], frame), players),
      players,
      shots: this.shots(lists[2], frame),
      events: this.events(lists[3], frame),
      blue_score: scores[2 * frame],
      red_score: scores[2 * frame + 1],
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

/** @template T @param {SectionReader} section @param {number} kind @param {number} extrapolated
 * @param {{width: number, read: (row: number[]) => T}} rows
 * @returns {(list: TrackList, frame: number) => T[]} */
function table(section, kind, extrapolated, { width, read }) {
  /** @type {Track<T>[]} */
  const tracks = [];
  return (list, frame) =>
    list.tracks(frame).map((number) => {
      if (!tracks[number]) {
        section.reserve(TRACK_BYTES);
        tracks[number] = new Track(entry(section.groups[kind], number), width, extrapolated, read);
      }
      return tracks[number].record(frame);
    });
}
