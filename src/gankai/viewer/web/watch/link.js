/** A moment as the part of an address after `#`: `t=7:32&hero=Teska&view=blue`. */

import { formatTenths } from "../game/format.js";

/** @import {Game} from "../game/game.js" */

/** @typedef {{time?: number, hero?: number, view?: string, side?: string, tab?: string,
 *   zoom?: number, x?: number, y?: number}} Moment */

/** Parses a link, and leaves out what makes no sense. @param {string} hash @param {Game} game
 * @returns {Moment} */
export function readLink(hash, game) {
  const given = new URLSearchParams(hash.replace(/^#/, ""));
  /** @param {string} key */
  const word = (key) => given.get(key)?.normalize("NFKC").trim().toLowerCase() || undefined;
  /** @param {string} key */
  const number = (key) => (Number.isFinite(Number(word(key))) ? Number(word(key)) : undefined);
  const [, sign, minutes, seconds] = /^(-?)(?:(\d+):)?(\d+(?:\.\d+)?)$/.exec(word("t") ?? "") ?? [];
  const participants = [...game.participants.values()];
  const hero =
    participants.find(({ id }) => String(id) === word("hero")) ??
    participants.find(({ name, sheet }) =>
      [name, sheet].some((it) => it.toLowerCase() === word("hero")),
    );
  return {
    time: seconds ? (sign ? -1 : 1) * (Number(minutes ?? 0) * 60 + Number(seconds)) : undefined,
    hero: hero?.id,
    view: word("view"),
    side: word("side"),
    tab: word("tab"),
    zoom: number("zoom"),
    x: number("x"),
    y: number("y"),
  };
}

/** The inverse of `readLink`. @param {Moment} moment */
export function writeLink({ time = 0, ...rest }) {
  // Tenths read well, but a game with faster ticks needs more to name the same frame.
  const tenths = Math.abs(time * 10 - Math.round(time * 10)) < 1e-5;
  const t = tenths ? formatTenths(time) : (Math.ceil(time * 1000) / 1000).toFixed(3);
  const parts = Object.entries({ t, ...rest }).filter(([, value]) => value !== undefined);
  return `#${parts.map(([key, value]) => `${key}=${value}`).join("&")}`;
}
