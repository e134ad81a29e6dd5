/** The reasons of one chunk. It follows `gankai.replay.reasons`. */

import { Cursor, damaged, dequantize, entry, memoize, SectionReader, unzigzag } from "./section.js";

/** @import {Expectation, Mark, Outline, Point, PricedOption, Ranking, Reason, Trace} from "../game/types.js" */

const STATUSES = ["halted", "running", "success", "failure", "skipped"];
/** The memory for a reason without its parts, rounded up. */
const REASON_BYTES = 480;

/** Decodes one chunk's reasons, a speaker at a time. */
export class ReasonsReader {
  /** @param {Uint8Array} data @param {Outline[]} outlines @param {number} lengthSteps
   * @param {number} shift Seconds from the game's clock to the page's.
   * @param {number} memory The most bytes that decoding may take. */
  constructor(data, outlines, lengthSteps, shift, memory) {
    this.shift = shift;
    this.section = new SectionReader(data, 2, memory, 1);
    /** A way through a tree, by its bundle. */
    this.path = memoize((index) => {
      const steps = this.section.bundle(index, (cursor) => cursor.varint());
      return {
        nodes: steps.map((step) => Math.floor(step / 8)),
        statuses: steps.map((step) => entry(STATUSES, step % 8)),
      };
    });
    this.outlines = outlines;
    this.lengthSteps = lengthSteps;
    /** @type {Reason[][]} */
    this.speakers = [];
  }

  /** One speaker's reasons, in the order given.
   * @param {number} stream @param {{hero: number, team: string, count: number}} speaker */
  of(stream, { hero, team, count }) {
    if (!this.speakers[stream]) {
      this.section.reserve(count * REASON_BYTES);
      const [first, second] = this.section.groups;
      const forecasts =
        second.length > 0 && entry(second, stream).length > 0 ? new Cursor(second[stream]) : null;
      const reader = new SpeakerReader(this, new Cursor(entry(first, stream)), forecasts);
      this.speakers[stream] = Array.from({ length: count }, () => reader.reason(hero, team));
    }
    return this.speakers[stream];
  }
}

/** Decodes one speaker's stream, a reason at a time. */
class SpeakerReader {
  /** @param {ReasonsReader} chunk @param {Cursor} cursor
   * @param {Cursor | null} forecasts The stream of options and expectations, if it has one. */
  constructor(chunk, cursor, forecasts) {
    this.forecasts = forecasts;
    this.chunk = chunk;
    this.section = chunk.section;
    this.cursor = cursor;
    this.time = 0;
    /** Each number is stored as its change since it was last compared.
     * @type {Map<number | string, number>} */
    this.numbers = new Map();
  }

  /** @param {number} hero @param {string} team @returns {Reason} */
  reason(hero, team) {
    const { cursor, forecasts, section } = this;
    this.time += cursor.signed();
    const order = this.text();
    const notes = section.strings(cursor.varint());
    const tree = cursor.varint();
    const outline = tree ? entry(this.chunk.outlines, tree - 1) : null;
    const path = cursor.varint();
    const trace = path ? this.trace(path - 1) : null;
    if (outline && trace?.nodes.some((node) => node >= outline.nodes.length)) {
      throw damaged("a reason visits a node that its tree does not have");
    }
    const rankings = section.list(cursor, () => this.ranking());
    const marks = section.list(cursor, () => this.mark());
    const time = section.exact(this.time) + this.chunk.shift;
    const options = forecasts ? section.list(forecasts, () => this.option(forecasts)) : [];
    const expectations = forecasts
      ? section.list(forecasts, () => this.expectation(forecasts))
      : [];
    return {
      time,
      hero,
      team,
      order,
      notes,
      outline,
      trace,
      rankings,
      marks,
      options,
      expectations,
    };
  }

  /** @param {Cursor} cursor @returns {PricedOption} */
  option(cursor) {
    const stored = cursor.varint();
    const [action, target] = [Math.floor(stored / 2), cursor.signed()];
    return {
      action: this.section.string(action),
      target,
      price: this.number(`${action} ${target}`, cursor),
      chosen: stored % 2 === 1,
    };
  }

  /** @param {Cursor} cursor @returns {Expectation} */
  expectation(cursor) {
    return {
      plan: this.section.string(cursor.varint()),
      seconds: this.number("seconds", cursor),
      chance: this.number("chance", cursor),
      health: this.section.list(cursor, () => {
        const hero = cursor.signed();
        return [hero, this.number(`health ${hero}`, cursor)];
      }),
    };
  }

  /** @param {number} path @returns {Trace} */
  trace(path) {
    const section = this.section;
    const notes = section.bundle(this.cursor.varint(), (wording) => {
      const node = wording.signed();
      const label = wording.varint();
      const slot = (node * 2 ** 20 + label) * 8;
      return {
        node,
        label: section.string(label),
        operator: section.string(wording.varint()),
        other_label: section.string(wording.varint()),
        value: this.number(slot),
        other: this.number(slot + 1),
      };
    });
    return { ...this.chunk.path(path), notes };
  }

  /** @returns {Ranking} */
  ranking() {
    return {
      title: this.text(),
      entries: this.section.list(this.cursor, () => {
        const unit = this.cursor.signed();
        return [unit, this.number(unit * 8 + 2)];
      }),
    };
  }

  /** @returns {Mark} */
  mark() {
    const cursor = this.cursor;
    const layer = cursor.varint();
    const extent = () => dequantize(cursor.signed(), this.chunk.lengthSteps);
    return {
      layer: this.section.string(layer),
      shape: this.text(),
      label: this.text(),
      points: this.section.list(cursor, () => /** @type {Point} */ ([extent(), extent()])),
      units: this.section.list(cursor, () => cursor.signed()),
      radius: extent(),
      value: this.number(layer * 8 + 3),
    };
  }

  text() {
    return this.section.string(this.cursor.varint());
  }

  /** Hundredths up to 10, tenths up to 100, then wholes. @param {number | string} slot */
  number(slot, cursor = this.cursor) {
    const stored = cursor.varint();
    if (stored % 2) return this.section.exact((stored - 1) / 2);
    const code = (this.numbers.get(slot) ?? 0) + unzigzag(stored / 2);
    this.numbers.set(slot, code);
    const steps = Math.abs(code);
    const size = steps < 1000 ? steps / 100 : steps < 1900 ? (steps - 900) / 10 : steps - 1800;
    return code < 0 ? -size : size;
  }
}
