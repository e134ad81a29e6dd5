/** Arithmetic that tolerates the numbers a game leaves out. */

/** @import {Spot} from "./types.js" */

export const TAU = 2 * Math.PI;

/** A time asked for finds a frame so much later, since three ticks of 0.1 s make more than 0.3. */
export const SLACK = 1e-6;

/** NaN becomes `low`. @param {number} value @param {number} low @param {number} high */
export function clamp(value, low, high) {
  return value > low ? Math.min(value, high) : low;
}

/** @param {number} from @param {number} to @param {number} share */
export function blend(from, to, share) {
  return from + (to - from) * share;
}

/** @param {Spot} a @param {Spot} b */
export function distance(a, b) {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

/** @param {number} value @param {number} otherwise */
export function known(value, otherwise) {
  return Number.isFinite(value) ? value : otherwise;
}

/** The last number listed serves every higher rank. @param {number[]} values @param {number} rank */
export function atRank(values, rank) {
  return values[clamp(rank - 1, 0, values.length - 1)] ?? 0;
}

/** @param {string} text */
export function hashOf(text) {
  let hash = 2166136261;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 16777619);
  return hash >>> 0;
}

/** Numbers from 0 to 1 that are the same on every visit. @param {number} seed */
export function dice(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return (Math.imul(state ^ (state >>> 15), 2246822507) >>> 0) / 2 ** 32;
  };
}
