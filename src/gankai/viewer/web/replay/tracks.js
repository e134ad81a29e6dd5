/** A record as it changes through a chunk, and the list of those that one view shows. */

import { Cursor, damaged } from "./section.js";

const END = 0;
const DROP = 2;
const ADD = 3;
const MAX_RECORDS = 20_000;

/** A stream of changes, each after a gap in frames. Going back means starting again. */
class ChangeStream {
  /** @param {Uint8Array} stream */
  constructor(stream) {
    this.cursor = new Cursor(stream);
    this.changedIn = Infinity;
    this.changesIn = Infinity;
  }

  /** @param {number} frame */
  seek(frame) {
    const cursor = this.cursor;
    if (frame < this.changedIn) {
      cursor.at = 0;
      this.clear();
      this.changedIn = -1;
      this.changesIn = cursor.hasMore() ? cursor.varint() : Infinity;
    }
    while (this.changesIn <= frame) {
      this.change();
      this.changedIn = this.changesIn;
      this.changesIn = cursor.hasMore() ? this.changedIn + 1 + cursor.varint() : Infinity;
    }
  }

  clear() {}

  change() {}
}

/** One delta-encoded record, in any frame. @template T */
export class Track extends ChangeStream {
  /** @param {Uint8Array} stream @param {number} width
   * @param {number} extrapolated So many of the first fields are expected to change as they last did.
   * @param {(row: number[]) => T} read */
  constructor(stream, width, extrapolated, read) {
    super(stream);
    this.row = new Array(width).fill(0);
    this.deltas = new Array(extrapolated).fill(0);
    this.read = read;
    /** @type {T | null} */
    this.held = null;
  }

  /** @param {number} frame */
  record(frame) {
    this.seek(frame);
    this.held ??= this.read(this.row);
    return this.held;
  }

  clear() {
    this.row.fill(0);
    this.deltas.fill(0);
    this.held = null;
  }

  change() {
    const { cursor, row, deltas } = this;
    let mask = cursor.varint();
    if (mask >= 2 ** row.length) throw damaged("a record has more fields than its kind");
    for (let field = 0; mask || field < deltas.length; field++) {
      const bit = mask % 2;
      let step = bit ? cursor.signed() : 0;
      if (field < deltas.length && this.changedIn >= 0) {
        step += deltas[field];
        deltas[field] = step;
      }
      row[field] += step;
      mask = (mask - bit) / 2;
    }
    this.held = null;
  }
}

/** The numbers of the tracks that one view shows, in any frame. */
export class TrackList extends ChangeStream {
  /** @type {number[]} */
  listed = [];

  /** @param {number} frame */
  tracks(frame) {
    this.seek(frame);
    return this.listed;
  }

  clear() {
    this.listed = [];
  }

  change() {
    const tracks = [];
    let at = 0;
    for (let action = ADD; action !== END; ) {
      const edit = this.cursor.varint();
      const number = Math.floor(edit / 4);
      action = edit % 4;
      if (action === ADD) {
        tracks.push(number);
      } else if (number > this.listed.length - at) {
        throw damaged("a list keeps or drops records that it does not have");
      } else {
        if (action !== DROP) tracks.push(...this.listed.slice(at, at + number));
        at += number;
      }
      if (tracks.length > MAX_RECORDS) throw damaged("a list is over the limit");
    }
    this.listed = tracks;
  }
}
