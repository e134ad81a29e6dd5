/** The value that each code in a row stands for. It follows `gankai.replay.row`. */

import { dequantize, memoize } from "./section.js";

/** @import {SectionReader} from "./section.js" */

/** How a replay's rows were written, as its header says.
 * @typedef {{length_steps: number, amount_steps: number, exact: boolean,
 *   columns: Record<string, string[]>}} RowFormat */

/** Today's columns of one kind of record. `at` says where each is among `values`, or is -1.
 * @template T
 * @typedef {{name: string, columns: string[],
 *   read: (row: RowReader, values: number[], at: number[]) => T}} Layout */

const MOMENT = 1000;
const FINE = 10_000;
/** What a word that the page does not know counts as. */
const CATCH_ALLS = new Set(["other", "unknown", "neutral"]);

/** Gives the value for each code in a row. */
export class RowReader {
  /** @param {SectionReader} section @param {RowFormat} format
   * @param {number} shift Seconds from the game's clock to the page's. */
  constructor(section, format, shift) {
    this.section = section;
    this.columns = format.columns;
    this.shift = shift;
    /** @type {(code: number) => number} */
    this.exact = (code) => section.exact(code);
    /** @type {(steps: number) => (code: number) => number} */
    const inSteps = (steps) => (format.exact ? this.exact : (code) => dequantize(code, steps));
    this.length = inSteps(format.length_steps);
    this.amount = inSteps(format.amount_steps);
    this.health = this.amount;
    this.moment = inSteps(MOMENT);
    this.fine = inSteps(FINE);
    this.flag = Boolean;
    this.strings = section.strings;
    /** @type {Record<string, (code: number) => unknown[]>} */
    this.lists = {};
  }

  /** @param {number} code */
  string(code) {
    return this.section.string(code);
  }

  /** @template {string} T @param {number} code @param {readonly T[]} words */
  term(code, words) {
    const word = /** @type {T} */ (this.string(code));
    return words.includes(word) ? word : (words.find((it) => CATCH_ALLS.has(it)) ?? words[0]);
  }

  /** The width of a record's stored rows, and what reads one.
   * @template T @param {Layout<T>} layout */
  stored(layout) {
    const columns = this.columns[layout.name] ?? [];
    const at = layout.columns.map((name) => columns.indexOf(name));
    /** @param {number[]} values */
    const read = (values) => layout.read(this, values, at);
    return { width: columns.length, read };
  }

  /** @template T @param {number} code @param {Layout<T>} layout */
  records(code, layout) {
    this.lists[layout.name] ??= memoize((index) => {
      const { width, read } = this.stored(layout);
      return this.section.bundle(index, (cursor) =>
        read(Array.from({ length: width }, () => cursor.varint())),
      );
    });
    return /** @type {T[]} */ (this.lists[layout.name](code));
  }
}
