/** The reasons of one chunk. It follows `gankai.replay.reasons`. */

import { Cursor, damaged, entry, once, restored, Section, unzigzag } from "./section.js";

/** @import {Mark, Outline, Point, Ranking, Reason, Trace} from "../game/types.js" */

const STATUSES = ["halted", "running", "success", "failure", "skipped"];
/** The memory for a reason without its parts, rounded up. */
const REASON_BYTES = 400;

export class Reasons {
  /** @param {Uint8Array} data @param {Outline[]} outlines @param {number} lengthSteps
   * @param {number} shift Seconds from the game's clock to the page's.
   * @param {number} memory The most bytes that decoding may take. */
  constructor(data, outlines, lengthSteps, shift, memory) {
    this.shift = shift;
    this.section = new Section(data, 1, memory);
    /** A way through a tree, by its bundle. */
    this.path = once((index) => {
      const steps = this.section.bundle(index, (cursor) => cursor.take());
      return {
        nodes: steps.map((step) => Math.floor(step / 8)),
        statuses: steps.map((step) => entry(STATUSES, step % 8)),
      };
    });
    this.outlines = outlines;
    this.lengthSteps = lengthSteps;
    /** @type {Reason[][]} */
    this.voices = [];
  }

  /** One speaker's reasons, in the order given.
   * @param {number} voice @param {{hero: number, team: string, count: number}} speaker */
  of(voice, { hero, team, count }) {
    if (!this.voices[voice]) {
      this.section.reserve(count * REASON_BYTES);
      const reader = new Voice(this, new Cursor(entry(this.section.groups[0], voice)));
      this.voices[voice] = Array.from({ length: count }, () => reader.reason(hero, team));
    }
    return this.voices[voice];
  }
}

class Voice {
  /** @param {Reasons} chunk @param {Cursor} cursor */
  constructor(chunk, cursor) {
    this.chunk = chunk;
    this.section = chunk.section;
    this.cursor = cursor;
    this.time = 0;
    /** Each number is stored as its change since it was last compared. @type {Map<number, number>} */
    this.numbers = new Map();
  }

  /** @param {number} hero @param {string} team @returns {Reason} */
  reason(hero, team) {
    const { cursor, section } = this;
    this.time += cursor.signed();
    const order = this.text();
    const notes = section.strings(cursor.take());
    const tree = cursor.take();
    const outline = tree ? entry(this.chunk.outlines, tree - 1) : null;
    const path = cursor.take();
    const trace = path ? this.trace(path - 1) : null;
    if (outline && trace?.nodes.some((node) => node >= outline.nodes.length)) {
      throw damaged("a reason visits a node that its tree does not have");
    }
    const rankings = section.list(cursor, () => this.ranking());
    const marks = section.list(cursor, () => this.mark());
    const time = section.exact(this.time) + this.chunk.shift;
    return { time, hero, team, order, notes, outline, trace, rankings, marks };
  }

  /** @param {number} path @returns {Trace} */
  trace(path) {
    const section = this.section;
    const notes = section.bundle(this.cursor.take(), (wording) => {
      const node = wording.signed();
      const label = wording.take();
      const slot = (node * 2 ** 20 + label) * 8;
      return {
        node,
        label: section.string(label),
        operator: section.string(wording.take()),
        other_label: section.string(wording.take()),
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
    const layer = cursor.take();
    const extent = () => restored(cursor.signed(), this.chunk.lengthSteps);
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
    return this.section.string(this.cursor.take());
  }

  /** Hundredths up to 10, tenths up to 100, then wholes. @param {number} slot */
  number(slot) {
    const stored = this.cursor.take();
    if (stored % 2) return this.section.exact((stored - 1) / 2);
    const code = (this.numbers.get(slot) ?? 0) + unzigzag(stored / 2);
    this.numbers.set(slot, code);
    const steps = Math.abs(code);
    const size = steps < 1000 ? steps / 100 : steps < 1900 ? (steps - 900) / 10 : steps - 1800;
    return code < 0 ? -size : size;
  }
}
