/** Arithmetic that tolerates the numbers a game leaves out. */

/** @import {Vec2} from "./types.js" */

export const TAU = 2 * Math.PI;

/** A time asked for finds a frame so much later, since three ticks of 0.1 s make more than 0.3. */
export const EPSILON = 1e-6;

/** NaN becomes `low`. @param {number} value @param {number} low @param {number} high */
export function clamp(value, low, high) {
  return value > low ? Math.min(value, high) : low;
}

/** Interpolates linearly. @param {number} from @param {number} to @param {number} share */
export function lerp(from, to, share) {
  return from + (to - from) * share;
}

/** Euclidean. @param {Vec2} a @param {Vec2} b */
export function distance(a, b) {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

/** The value, unless it is NaN or infinite. @param {number} value @param {number} otherwise */
export function finiteOr(value, otherwise) {
  return Number.isFinite(value) ? value : otherwise;
}

/** A sheet's value at a rank, from 1. The last serves every higher one. @param {number[]} values
 * @param {number} rank */
export function atRank(values, rank) {
  return values[clamp(rank - 1, 0, values.length - 1)] ?? 0;
}

/** The 32-bit FNV-1a hash. @param {string} text */
export function hashOf(text) {
  let hash = 2166136261;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 16777619);
  return hash >>> 0;
}

/** A generator of numbers from 0 to 1, the same for one seed. @param {number} seed */
export function seededRandom(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return (Math.imul(state ^ (state >>> 15), 2246822507) >>> 0) / 2 ** 32;
  };
}
