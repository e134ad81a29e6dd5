/** A record as it changes through a chunk, and the list of those that one view shows. */

import { Cursor, damaged } from "./section.js";

const END = 0;
const DROP = 2;
const ADD = 3;
const MOST_RECORDS = 20_000;

/** A stream of changes, each after a gap in frames. Going back means starting again. */
class Changes {
  /** @param {Uint8Array} stream */
  constructor(stream) {
    this.cursor = new Cursor(stream);
    this.changedIn = Infinity;
    this.changesIn = Infinity;
  }

  /** @param {number} frame */
  reach(frame) {
    const cursor = this.cursor;
    if (frame < this.changedIn) {
      cursor.at = 0;
      this.clear();
      this.changedIn = -1;
      this.changesIn = cursor.more() ? cursor.take() : Infinity;
    }
    while (this.changesIn <= frame) {
      this.change();
      this.changedIn = this.changesIn;
      this.changesIn = cursor.more() ? this.changedIn + 1 + cursor.take() : Infinity;
    }
  }

  clear() {}

  change() {}
}

/** @template T */
export class Track extends Changes {
  /** @param {Uint8Array} stream @param {number} width
   * @param {number} gliding So many of the first fields are expected to change as they last did.
   * @param {(row: number[]) => T} read */
  constructor(stream, width, gliding, read) {
    super(stream);
    this.row = new Array(width).fill(0);
    this.glides = new Array(gliding).fill(0);
    this.read = read;
    /** @type {T | null} */
    this.held = null;
  }

  /** @param {number} frame */
  record(frame) {
    this.reach(frame);
    this.held ??= this.read(this.row);
    return this.held;
  }

  clear() {
    this.row.fill(0);
    this.glides.fill(0);
    this.held = null;
  }

  change() {
    const { cursor, row, glides } = this;
    let mask = cursor.take();
    if (mask >= 2 ** row.length) throw damaged("a record has more fields than its kind");
    for (let field = 0; mask || field < glides.length; field++) {
      const bit = mask % 2;
      let step = bit ? cursor.signed() : 0;
      if (field < glides.length && this.changedIn >= 0) {
        step += glides[field];
        glides[field] = step;
      }
      row[field] += step;
      mask = (mask - bit) / 2;
    }
    this.held = null;
  }
}

export class Roster extends Changes {
  /** @type {number[]} */
  listed = [];

  /** @param {number} frame */
  tracks(frame) {
    this.reach(frame);
    return this.listed;
  }

  clear() {
    this.listed = [];
  }

  change() {
    const tracks = [];
    let at = 0;
    for (let action = ADD; action !== END; ) {
      const edit = this.cursor.take();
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
      if (tracks.length > MOST_RECORDS) throw damaged("a list is over the limit");
    }
    this.listed = tracks;
  }
}
