/** The streams of one block, and the tables that they refer to. See docs/replays.md. */

const MAX_ENTRIES = 200_000;
const MAX_TEXT = 100_000;
/** The memory for one entry of a table or a list, rounded up. */
const ENTRY_BYTES = 160;
const MEBIBYTE = 1024 * 1024;

/** The error for a replay that cannot be decoded. @param {string} cause */
export function damaged(cause) {
  return new Error(`The replay is damaged: ${cause}. Copy it again, or record the match again.`);
}

/** A table's entry, with the index checked. @template T @param {T[]} table @param {number} index
 * @returns {T} */
export function entry(table, index) {
  if (!(index >= 0 && index < table.length)) {
    throw damaged(`it refers to entry ${index} of a table of ${table.length}`);
  }
  return table[index];
}

/** Reads each bundle once, however many records share it.
 * @template T @param {(index: number) => T} read @returns {(index: number) => T} */
export function memoize(read) {
  /** @type {T[]} */
  const known = [];
  return (index) => {
    known[index] ??= read(index);
    return known[index];
  };
}

/** Maps 0, 1, 2, 3 to 0, -1, 1, -2. @param {number} value */
export function unzigzag(value) {
  return value % 2 ? -(value + 1) / 2 : value / 2;
}

/** 0 is unknown, 1 infinite, and 2 upwards the steps from zero.
 * @param {number} code @param {number} steps */
export function dequantize(code, steps) {
  if (code >= 2) return (code - 2) / steps;
  if (code <= -2) return (code + 2) / steps;
  return code === 0 ? Number.NaN : code * Infinity;
}

/** Reads varints and bytes from a stream. */
export class Cursor {
  /** @param {Uint8Array} data */
  constructor(data) {
    this.data = data;
    this.at = 0;
  }

  hasMore() {
    return this.at < this.data.length;
  }

  varint() {
    let value = 0;
    for (let weight = 1; this.at < this.data.length; weight *= 128) {
      const byte = this.data[this.at++];
      value += (byte & 127) * weight;
      if (!(value <= Number.MAX_SAFE_INTEGER)) {
        throw new Error("This replay has ids above 2^51, which the page cannot tell apart.");
      }
      if (byte < 128) return value;
    }
    throw damaged("a number has no end");
  }

  signed() {
    return unzigzag(this.varint());
  }

  /** @param {number} size */
  readBytes(size) {
    if (size > this.data.length - this.at) throw damaged("a stream runs past the end of its block");
    this.at += size;
    return this.data.subarray(this.at - size, this.at);
  }
}

/** Reads a block's tables, and keeps count of the memory that decoding the block takes. */
export class SectionReader {
  /** @param {Uint8Array} data @param {number} groups @param {number} memory The most bytes.
   * @param {number} required The block may end after that many groups, and the rest are empty. */
  constructor(data, groups, memory, required = groups) {
    this.memory = memory;
    this.reserved = 0;
    const cursor = new Cursor(data);
    this.texts = readTexts(cursor);
    const view = new DataView(data.buffer, data.byteOffset, data.length);
    this.numbers = this.list(cursor, () => {
      cursor.readBytes(8);
      return view.getFloat64(cursor.at - 8, true);
    });
    const group = () =>
      this.list(cursor, () => cursor.varint()).map((size) => cursor.readBytes(size));
    this.bundles = group();
    this.groups = Array.from({ length: groups }, (_, at) =>
      at < required || cursor.hasMore() ? group() : [],
    );
    /** A list of strings, by its bundle. */
    this.strings = memoize((index) => this.readStrings(index));
  }

  /** Counts bytes of memory, and refuses the block past the limit. @param {number} size */
  reserve(size) {
    this.reserved += size;
    if (this.reserved > this.memory) {
      const most = Math.floor(this.memory / MEBIBYTE);
      throw damaged(`decoding it would go over the limit of ${most} MiB of memory`);
    }
  }

  /** A count, and then that many things. @template T @param {Cursor} cursor
   * @param {() => T} read */
  list(cursor, read) {
    const length = cursor.varint();
    if (length > MAX_ENTRIES) throw damaged(`a count of ${length} is over the limit`);
    this.reserve(length * ENTRY_BYTES);
    return Array.from({ length }, read);
  }

  /** @param {number} index */
  string(index) {
    return entry(this.texts, index);
  }

  /** @param {number} index */
  exact(index) {
    return entry(this.numbers, index);
  }

  /** Everything in a bundle. @template T @param {number} index
   * @param {(cursor: Cursor) => T} read */
  bundle(index, read) {
    const cursor = new Cursor(entry(this.bundles, index));
    const found = [];
    while (cursor.hasMore()) {
      this.reserve(ENTRY_BYTES);
      if (found.push(read(cursor)) > MAX_ENTRIES) throw damaged("a list is over the limit");
    }
    return found;
  }

  /** @param {number} index */
  readStrings(index) {
    const texts = this.bundle(index, (cursor) => this.string(cursor.varint()));
    if (texts.reduce((size, text) => size + text.length + 1, 0) > 2 * MAX_TEXT) {
      throw damaged("a list of words is over the limit");
    }
    return texts;
  }
}

/** @param {Cursor} cursor @returns {string[]} */
function readTexts(cursor) {
  const json = new TextDecoder().decode(cursor.readBytes(cursor.varint()));
  try {
    // The parser builds whatever it meets, so the text between the strings is checked first.
    const between = json.replace(/\\./g, "").replace(/"[^"]*"/g, "");
    if (between.length <= MAX_ENTRIES + 1 && /^\[,*\]$/.test(between)) return JSON.parse(json);
  } catch {
    // Reported below.
  }
  throw damaged("its strings are not a JSON array of strings");
}
