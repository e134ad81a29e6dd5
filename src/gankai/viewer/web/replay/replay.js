/** A recorded match. gankai has checked the file and read its index; this decodes its chunks. */

import { EPSILON } from "../game/math.js";
import { HISTORY_SECONDS } from "../game/scene.js";
import { FramesReader, MAX_DECODED, recordsIn } from "./frames.js";
import { ReasonsReader } from "./reasons.js";
import { damaged } from "./section.js";

/** @import {Observation, Team} from "../game/records.js" */
/** @import {Description, Outline, Reason, Summary} from "../game/types.js" */

/**
 * What `gankai.viewer.replay_page` writes. A chunk's blocks are given by their first and last byte.
 * Times are on the page's clock, whose 0 is `origin` on the game's, except inside those blocks.
 * @typedef {{name: string, home: string, warning: string, description: Description, view: Team,
 *   info: {seed: number, blue: string, red: string}, result: {winner: Team | null} | null,
 *   start: number, end: number, length_steps: number, amount_steps: number, exact: boolean,
 *   columns: Record<string, string[]>,
 *   origin: number, heroes: [number, Team, string][], outlines: Outline[], summaries: Summary[],
 *   memory: number,
 *   blocks: {frames: [number, number], reasons: [number, number] | null, shift: number}[]
 * }} Manifest
 * @typedef {{frames: FramesReader, reasons: ReasonsReader | null}} Chunk
 */

const MAX_BYTES = 8 * 1024 * 1024;
const CHUNKS_KEPT = 8;
/** The most chunks after the current one that are loaded to see how a forecast came out. */
const CHUNKS_AHEAD = 6;

/** Loads chunks on demand, and gives the ticks and reasons at any time. */
export class Replay {
  /** @param {Manifest} manifest @param {Uint8Array<ArrayBuffer>} bytes */
  constructor(manifest, bytes) {
    this.manifest = manifest;
    this.bytes = bytes;
    this.summaries = manifest.summaries;
    this.start = manifest.start;
    this.end = manifest.end;
    this.views = [...new Set(this.summaries.flatMap((summary) => summary.views))];
    this.hasReasons = this.summaries.some((summary) => summary.speakers.length);
    this.deaths = this.summaries.flatMap((summary) => summary.deaths);
    /** @type {Map<number, Chunk>} */
    this.chunks = new Map();
    /** @type {Map<number, Promise<void>>} */
    this.loading = new Map();
    /** Seconds of the future that are loaded with a moment: the longest forecast met so far. */
    this.lookAhead = 0;
  }

  /** Inflates the chunks round `time`, which the other methods need. @param {number} time */
  async load(time) {
    const wanted = this.wanted(time);
    for (const [number, { frames }] of this.chunks) {
      if (wanted.includes(number)) continue;
      frames.forget();
      if (this.chunks.size > CHUNKS_KEPT) {
        this.chunks.delete(number);
        this.loading.delete(number);
      }
    }
    for (const number of wanted) {
      if (!this.loading.has(number)) this.loading.set(number, this.open(number));
    }
    await Promise.all(wanted.map((number) => this.loading.get(number)));
  }

  /** @param {number} time */
  isLoaded(time) {
    return this.wanted(time).every((number) => this.chunks.has(number));
  }

  /** What the team saw in the moments before `time`, and in the next tick.
   * @param {number} time @param {Team} team @returns {Observation[]} */
  ticks(time, team) {
    const all = this.moments(time, team);
    const now = all.findLastIndex((moment) => moment.time <= time + EPSILON);
    const first = all.findLastIndex((moment) => moment.time <= time - HISTORY_SECONDS);
    const shown = all.slice(Math.max(0, first), now + 2);
    let records = 0;
    return shown.map(({ frames, frame }) => {
      const observation = frames.observation(frame, team);
      records += recordsIn(observation);
      if (records > MAX_DECODED) throw damaged("a moment's records are over the limit");
      return observation;
    });
  }

  /** The widest view at `time`, if its chunk is loaded. @param {number} time */
  widest(time) {
    return this.seen(time, this.manifest.view);
  }

  /** One view at `time`, if its chunk is loaded. @param {number} time @param {Team} view */
  seen(time, view) {
    const frames = this.chunks.get(this.chunkAt(time))?.frames;
    const frame = frames?.times(view).findLastIndex((at) => at <= time + EPSILON) ?? -1;
    return frames && frame >= 0 ? frames.observation(frame, view) : null;
  }

  /** The time of the tick before or after `time`. @param {number} time @param {1 | -1} way */
  neighbour(time, way) {
    const times = this.moments(time, this.manifest.view).map((moment) => moment.time);
    const found =
      way > 0
        ? times.find((at) => at > time + EPSILON)
        : times.findLast((at) => at < time - EPSILON);
    return found ?? time;
  }

  /** A hero's latest reason, or with hero -1 a team's, from this chunk or the one before.
   * @param {number} time @param {number} hero @param {Team} team */
  reason(time, hero, team) {
    /** @type {Reason | null} */
    let latest = null;
    const now = this.chunkAt(time);
    for (const number of [now, now - 1]) {
      const reasons = this.chunks.get(number)?.reasons;
      if (!reasons || latest) continue;
      for (const [stream, speaker] of this.summaries[number].speakers.entries()) {
        if (speaker.hero !== hero || (hero < 0 && speaker.team !== team)) continue;
        const found = reasons
          .of(stream, speaker)
          .findLast((reason) => reason.time <= time + EPSILON);
        if (found && !(latest && latest.time > found.time)) latest = found;
      }
    }
    return latest;
  }

  /** @param {number} time */
  chunkAt(time) {
    const next = this.summaries.findIndex((summary) => summary.start > time + EPSILON);
    return Math.max(0, (next < 0 ? this.summaries.length : next) - 1);
  }

  /** @param {number} time */
  around(time) {
    const now = this.chunkAt(time);
    return [now, now - 1, now + 1].filter((number) => this.summaries[number]);
  }

  /** The chunks round `time`, and those that `lookAhead` reaches. @param {number} time */
  wanted(time) {
    const [numbers, now] = [this.around(time), this.chunkAt(time)];
    const last = Math.min(this.chunkAt(time + this.lookAhead), now + CHUNKS_AHEAD);
    for (let number = now + 2; number <= last; number++) numbers.push(number);
    return numbers;
  }

  /** @param {number} time @param {Team} team */
  moments(time, team) {
    const found = [];
    for (const number of this.around(time).sort((a, b) => a - b)) {
      const frames = this.chunks.get(number)?.frames;
      if (!frames) continue;
      for (const [frame, at] of frames.times(team).entries()) {
        if (Number.isFinite(at)) found.push({ frames, frame, time: at });
      }
    }
    return found;
  }

  /** @param {number} number */
  async open(number) {
    const { blocks, outlines, length_steps, memory } = this.manifest;
    const { frames, reasons, shift } = blocks[number];
    const [frameData, reasonData] = await Promise.all([
      inflate(this.bytes.subarray(...frames)),
      reasons && inflate(this.bytes.subarray(...reasons)),
    ]);
    this.chunks.set(number, {
      frames: new FramesReader(frameData, this.summaries[number], this.manifest, shift, memory),
      reasons: reasonData && new ReasonsReader(reasonData, outlines, length_steps, shift, memory),
    });
  }
}

/** @param {Uint8Array<ArrayBuffer>} body */
async function inflate(body) {
  const inflater = new DecompressionStream("deflate");
  const writer = inflater.writable.getWriter();
  // The reader below meets the same errors.
  Promise.all([writer.write(body), writer.close()]).catch(() => {});
  const reader = inflater.readable.getReader();
  const parts = [];
  let size = 0;
  while (size <= MAX_BYTES) {
    const { value } = await reader.read().catch(() => {
      throw damaged("a block does not inflate");
    });
    if (!value) {
      const content = new Uint8Array(size);
      let at = 0;
      for (const part of parts) {
        content.set(part, at);
        at += part.length;
      }
      return content;
    }
    parts.push(value);
    size += value.length;
  }
  throw damaged("a block inflates past the limit");
}
