/** Where each field of a record is in its row. It follows `gankai.replay.layouts`. */

import { restored } from "./section.js";

/** @import {Section} from "./section.js" */
/** @import {GameEvent, Player, Shot, Team, Unit} from "../game/types.js" */

const MOMENT = 1000;
const FINE = 10_000;

export class Rows {
  /** @param {Section} section @param {number} lengthSteps @param {number} amountSteps */
  constructor(section, lengthSteps, amountSteps) {
    this.section = section;
    this.length = lengthSteps;
    this.amount = amountSteps;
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
      x: restored(row[0], length),
      y: restored(row[1], length),
      hp: restored(row[4], amount),
      target: row[6],
      shield: restored(row[7], amount),
      statuses: section.bundle(row[8], (cursor) => ({
        kind: section.string(cursor.take()),
        name: section.string(cursor.take()),
        amount: restored(cursor.signed(), FINE),
        until: restored(cursor.signed(), MOMENT),
      })),
      move_speed: restored(row[9], length),
      id: row[10],
      kind: section.string(row[11]),
      team: this.team(row[12]),
      name: section.string(row[13]),
      max_hp: restored(row[14], amount),
      radius: restored(row[15], length),
      attack_damage: restored(row[16], amount),
      attack_range: restored(row[17], length),
      attack_speed: restored(row[18], FINE),
      physical_resist: restored(row[19], FINE),
      magic_resist: restored(row[20], FINE),
      hero: row[23] === 0 ? null : this.hero(row),
    };
  }

  /** @param {number[]} row */
  hero(row) {
    const { section, amount } = this;
    return {
      activity: section.string(row[23]),
      mana: restored(row[24], amount),
      gold: restored(row[25], amount),
      experience: restored(row[26], FINE),
      abilities: row[27] === 0 ? null : this.abilities(row[27] - 1),
      level: row[28],
      max_mana: restored(row[29], amount),
      ability_power: restored(row[30], amount),
      skill_points: row[32],
      items: section.strings(row[33]),
    };
  }

  /** @param {number} index */
  abilities(index) {
    return this.section.bundle(index, (cursor) => ({
      id: this.section.string(cursor.take()),
      rank: cursor.signed(),
      castable: cursor.take() !== 0,
      cost: restored(cursor.signed(), this.amount),
      range: restored(cursor.signed(), this.length),
      damage: restored(cursor.signed(), this.amount),
      ready_at: restored(cursor.signed(), MOMENT),
    }));
  }

  /** @param {number[]} row @returns {Player} */
  player(row) {
    return {
      gold_earned: restored(row[0], this.amount),
      last_hits: row[1],
      level: row[2],
      kills: row[3],
      deaths: row[4],
      assists: row[5],
      respawn_at: restored(row[6], MOMENT),
      hero: row[7],
      team: this.team(row[8]),
      name: this.section.string(row[9]),
      seat: this.section.string(row[10]),
    };
  }

  /** @param {number[]} row @returns {Shot} */
  shot(row) {
    return {
      started_at: restored(row[0], MOMENT),
      lands_at: restored(row[1], MOMENT),
      x: restored(row[2], this.length),
      y: restored(row[3], this.length),
      to_x: restored(row[4], this.length),
      to_y: restored(row[5], this.length),
      target: row[6],
      source: row[8],
      team: this.team(row[9]),
      ability: this.section.string(row[10]),
      radius: restored(row[11], this.length),
    };
  }

  /** @param {number[]} row @returns {GameEvent} */
  event(row) {
    return {
      time: restored(row[0], MOMENT),
      target: row[1],
      amount: restored(row[2], this.amount),
      x: restored(row[3], this.length),
      y: restored(row[4], this.length),
      kind: this.section.string(row[5]),
      name: this.section.string(row[6]),
      source: row[7],
    };
  }
}
