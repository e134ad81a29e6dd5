/** Formats numbers, times and ids as text. */

/** @import {Note} from "./types.js" */

/** "7:32". @param {number} seconds */
export function formatTime(seconds) {
  const whole = Math.floor(Math.abs(seconds) + 1e-6);
  const sign = seconds < -1e-6 ? "-" : "";
  return `${sign}${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/** "7:32.5". @param {number} seconds */
export function formatTenths(seconds) {
  const tenths = Math.floor(Math.abs(seconds) * 10 + 1e-5);
  return `${formatTime(seconds)}.${tenths % 10}`;
}

/** 612, 12.5 or 0.35, as `gankai explain` writes them. @param {number} value */
export function shortNumber(value, extraDecimals = 0) {
  if (!Number.isFinite(value)) return Number.isNaN(value) ? "nan" : value > 0 ? "inf" : "-inf";
  const size = Math.abs(value);
  const text = value.toFixed(extraDecimals + (size >= 100 ? 0 : size >= 10 ? 1 : 2));
  return text.includes(".") ? text.replace(/\.?0+$/, "") : text;
}

/** "1.2k" or "612", and a dash for an unknown number. @param {number} value */
export function formatThousands(value) {
  if (!Number.isFinite(value)) return "–";
  return Math.abs(value) >= 1000 ? `${(value / 1000).toFixed(1)}k` : String(Math.round(value));
}

/** "combo 612 < health 740", with decimals enough to tell the two apart. @param {Note} note */
export function noteText(note) {
  if (!note.operator) return note.label;
  let extra = 0;
  const alike = () => shortNumber(note.value, extra) === shortNumber(note.other, extra);
  while (extra < 6 && note.value !== note.other && alike()) extra++;
  const [value, other] = [shortNumber(note.value, extra), shortNumber(note.other, extra)];
  return [note.label, value, note.operator, note.other_label, other].filter(Boolean).join(" ");
}

/** "outer_tower" becomes "Outer tower". @param {string} id */
export function titleCase(id) {
  return id.charAt(0).toUpperCase() + id.slice(1).replaceAll("_", " ");
}

/** "PickLastHit" becomes "Pick last hit". @param {string} tag */
export function splitCamelCase(tag) {
  return tag.replace(/(?<=[a-z0-9])[A-Z](?![A-Z])/g, (capital) => ` ${capital.toLowerCase()}`);
}
