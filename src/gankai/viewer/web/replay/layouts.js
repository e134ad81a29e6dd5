/** Where each field of a record is in its row. It follows `gankai.replay.layouts`. */

import { once, restored } from "./section.js";

/** @import {Section} from "./section.js" */
/** @import {GameEvent, Player, Shot, Team, Unit} from "../game/types.js" */

/** @typedef {{length_steps: number, amount_steps: number, exact: boolean}} Precision */

const MOMENT = 1000;
const FINE = 10_000;

export class Rows {
  /** @param {Section} section @param {Precision} precision
   * @param {number} shift Seconds from the game's clock to the page's. */
  constructor(section, precision, shift) {
    this.section = section;
    this.length = precision.length_steps;
    this.amount = precision.amount_steps;
    /** @type {(code: number, steps: number) => number} */
    this.number = precision.exact ? (code) => section.exact(code) : restored;
    /** @param {number} code */
    this.moment = (code) => this.number(code, MOMENT) + shift;
    this.statuses = once((index) => this.readStatuses(index));
    this.abilities = once((index) => this.readAbilities(index));
  }

  /** @param {number} index @returns {Team} */
  team(index) {
    const word = this.section.string(index);
    return word === "blue" || word === "red" ? word : "neutral";
  }

  /** @param {number[]} row @returns {Unit} */
  unit(row) {
    const { section, length, amount } = this;
    return {
      x: this.number(row[0], length),
      y: this.number(row[1], length),
      hp: this.number(row[4], amount),
      target: row[6],
      shield: this.number(row[7], amount),
      statuses: this.statuses(row[8]),
      move_speed: this.number(row[9], length),
      id: row[10],
      kind: section.string(row[11]),
      team: this.team(row[12]),
      name: section.string(row[13]),
      max_hp: this.number(row[14], amount),
      radius: this.number(row[15], length),
      attack_damage: this.number(row[16], amount),
      attack_range: this.number(row[17], length),
      attack_speed: this.number(row[18], FINE),
      physical_resist: this.number(row[19], FINE),
      magic_resist: this.number(row[20], FINE),
      owner: row[21],
      hero: row[23] === 0 ? null : this.hero(row),
    };
  }

  /** @param {number[]} row */
  hero(row) {
    const { section, amount } = this;
    return {
      activity: section.string(row[23]),
      mana: this.number(row[24], amount),
      gold: this.number(row[25], amount),
      experience: this.number(row[26], FINE),
      abilities: row[27] === 0 ? null : this.abilities(row[27] - 1),
      level: row[28],
      max_mana: this.number(row[29], amount),
      ability_power: this.number(row[30], amount),
      skill_points: row[32],
      items: section.strings(row[33]),
    };
  }

  /** @param {number} index */
  readStatuses(index) {
    return this.section.bundle(index, (cursor) => ({
      kind: this.section.string(cursor.take()),
      name: this.section.string(cursor.take()),
      amount: this.number(cursor.signed(), FINE),
      until: this.moment(cursor.signed()),
    }));
  }

  /** @param {number} index */
  readAbilities(index) {
    return this.section.bundle(index, (cursor) => ({
      id: this.section.string(cursor.take()),
      rank: cursor.signed(),
      castable: cursor.take() !== 0,
      cost: this.number(cursor.signed(), this.amount),
      range: this.number(cursor.signed(), this.length),
      damage: this.number(cursor.signed(), this.amount),
      ready_at: this.moment(cursor.signed()),
    }));
  }

  /** @param {number[]} row @returns {Player} */
  player(row) {
    return {
      gold_earned: this.number(row[0], this.amount),
      last_hits: row[1],
      level: row[2],
      kills: row[3],
      deaths: row[4],
      assists: row[5],
      respawn_at: this.moment(row[6]),
      hero: row[7],
      team: this.team(row[8]),
      name: this.section.string(row[9]),
      seat: this.section.string(row[10]),
    };
  }

  /** @param {number[]} row @returns {Shot} */
  shot(row) {
    return {
      started_at: this.moment(row[0]),
      lands_at: this.moment(row[1]),
      x: this.number(row[2], this.length),
      y: this.number(row[3], this.length),
      to_x: this.number(row[4], this.length),
      to_y: this.number(row[5], this.length),
      target: row[6],
      source: row[8],
      team: this.team(row[9]),
      ability: this.section.string(row[10]),
      radius: this.number(row[11], this.length),
    };
  }

  /** @param {number[]} row @returns {GameEvent} */
  event(row) {
    return {
      time: this.moment(row[0]),
      target: row[1],
      amount: this.number(row[2], this.amount),
      x: this.number(row[3], this.length),
      y: this.number(row[4], this.length),
      kind: this.section.string(row[5]),
      name: this.section.string(row[6]),
      source: row[7],
    };
  }
}
