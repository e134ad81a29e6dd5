/** The frames of one chunk, each decoded when it is first asked for. */

import { Rows } from "./layouts.js";
import { Cursor, entry, Section } from "./section.js";
import { Roster, Track } from "./tracks.js";

/** @import {Precision} from "./layouts.js" */
/** @import {Observation, Team} from "../game/types.js" */

/** Units, players, shots, events, and two that the page does not show: rejections and commands. */
const KINDS = 6;
/** @type {Team[]} */
const VIEWS = ["neutral", "blue", "red"];

export class Frames {
  /** @param {Uint8Array} data @param {number} count @param {Precision} precision */
  constructor(data, count, precision) {
    const section = new Section(data, KINDS + VIEWS.length);
    const rows = new Rows(section, precision);
    this.units = table(section.groups[0], 34, 2, (row) => rows.unit(row));
    this.players = table(section.groups[1], 12, 0, (row) => rows.player(row));
    this.shots = table(section.groups[2], 12, 0, (row) => rows.shot(row));
    this.events = table(section.groups[3], 8, 0, (row) => rows.event(row));
    this.views = section.groups.slice(KINDS).map((streams) => {
      const clock = new Cursor(entry(streams, 0));
      return {
        times: Array.from({ length: count }, () => section.exact(clock.take())),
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
    decoded[frame] ??= {
      time: times[frame],
      team,
      units: this.units(rosters[0], frame),
      players: this.players(rosters[1], frame),
      shots: this.shots(rosters[2], frame),
      events: this.events(rosters[3], frame),
    };
    return decoded[frame];
  }
}

/** @template T @param {Uint8Array[]} streams @param {number} width @param {number} gliding
 * @param {(row: number[]) => T} read @returns {(roster: Roster, frame: number) => T[]} */
function table(streams, width, gliding, read) {
  /** @type {Track<T>[]} */
  const tracks = [];
  return (roster, frame) =>
    roster.tracks(frame).map((number) => {
      tracks[number] ??= new Track(entry(streams, number), width, gliding, read);
      return tracks[number].record(frame);
    });
}
