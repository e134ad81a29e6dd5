/** The view as the part of an address after `#`: `t=7:32&hero=Teska&view=blue`. */

import { LAYER_HUES } from "../art/palette.js";
import { formatTenths, formatTime } from "../game/format.js";
import { FIGHT_ZOOM, MAX_ZOOM } from "../renderer/camera.js";

/** @import {ReplayApp} from "./app.js" */

/** What a link had to tell its reader: the fault that it names, and what it could not show.
 * @typedef {{fault: string, hero: number, time: number, problems: string[]}} LinkNote */

export const TABS = ["why", "director", "scores"];
const KEYS = ["t", "hero", "view", "side", "tab", "tree", "hide", "zoom", "x", "y", "fault"];
const MAX_PROBLEMS = 12;
const MAX_QUOTED = 40;

/** A link's values. One that makes no sense is undefined, and adds to `problems`. */
class LinkReader {
  /** @param {string} hash */
  constructor(hash) {
    this.given = new URLSearchParams(hash.replace(/^#/, ""));
    /** @type {string[]} */
    this.problems = [];
    for (const key of new Set(this.given.keys())) {
      if (!KEYS.includes(key)) this.refuse(key, `the keys are ${KEYS.join(", ")}`);
    }
  }

  /** @param {string} key @param {string} why */
  refuse(key, why, value = this.given.get(key)) {
    this.problems.push(`Ignored ${`${key}=${value}`.slice(0, MAX_QUOTED)}: ${why}.`);
  }

  /** @template T @param {string} key @param {(word: string) => T | undefined} parse
   * @param {string} hint What to say if `parse` gives undefined. */
  read(key, parse, hint) {
    const word = this.given.get(key)?.normalize("NFKC").trim().toLowerCase();
    const value = word ? parse(word) : undefined;
    if (word !== undefined && value === undefined) this.refuse(key, hint);
    return value;
  }

  /** @template {string} T @param {string} key @param {readonly T[]} choices */
  choice(key, choices) {
    const hint = `give ${choices.join(" or ")}`;
    return this.read(key, (word) => choices.find((it) => it === word), hint);
  }

  /** @param {string} key */
  number(key, least = -Number.MAX_VALUE, most = Number.MAX_VALUE, hint = "give a number") {
    return this.read(key, (word) => (+word >= least && +word <= most ? +word : undefined), hint);
  }
}

/** The time on the page's clock, though a link may give the game's own.
 * @param {string} word @param {ReplayApp["replay"]} replay */
function parseTime(word, { start, end, manifest }) {
  const [, sign, minutes, seconds] = /^(-?)(?:(\d+):)?(\d+(?:\.\d+)?)$/.exec(word) ?? [];
  const time = (sign ? -1 : 1) * (Number(minutes ?? 0) * 60 + Number(seconds));
  if (Number.isNaN(time)) return undefined;
  return [time - manifest.origin, time].find((it) => it > start - 1 && it < end + 1) ?? time;
}

/** @param {string} word @param {ReplayApp["game"]} game */
function parseHero(word, game) {
  const all = [...game.participants.values()];
  const hero =
    all.find(({ id }) => String(id) === word) ??
    all.find(({ name, sheet }) => [name, sheet].some((it) => it.toLowerCase() === word));
  return hero?.id;
}

/** Shows what the address names, and leaves a note of what it could not. @param {ReplayApp} app */
export async function openLink(app) {
  const { replay, game } = app;
  const link = new LinkReader(location.hash);
  const span = `${formatTime(replay.start)} to ${formatTime(replay.end)}`;
  const time = link.read("t", (word) => parseTime(word, replay), `give a time from ${span}`);
  if (time !== undefined && (time <= replay.start - 1 || time >= replay.end + 1)) {
    link.problems.push(`The replay runs from ${span}, so this is the nearest moment.`);
  }
  app.playing = false;
  app.setView(link.choice("view", replay.views) ?? replay.manifest.view);
  app.select(link.read("hero", (word) => parseHero(word, game), "no such hero plays here") ?? -1);
  app.side = link.choice("side", /** @type {const} */ (["blue", "red"])) ?? app.side;
  app.tab = link.choice("tab", TABS) ?? "why";
  app.wholeTree = link.choice("tree", ["brief", "whole"]) === "whole";
  app.hiddenLayers = new Set(link.given.getAll("hide"));
  aimCamera(app, link);
  const fault = link.read("fault", (word) => /^\w{1,40}$/.exec(word)?.[0], "give a fault's name");
  await app.seek(time ?? replay.start);
  app.advance(0);
  for (const layer of app.hiddenLayers) {
    if (app.layers.has(layer) || LAYER_HUES.has(layer)) continue;
    link.refuse("hide", "nothing here is in that layer", layer);
  }
  if (app.following && app.scene?.stateOf(app.selected) === "unseen") {
    const where = app.followed() ? "The camera is where it stands." : "Its place is not recorded.";
    link.problems.push(`${game.uniqueName(app.selected)} is out of sight in this view. ${where}`);
  }
  const problems = link.problems.slice(0, MAX_PROBLEMS);
  const note = { fault: fault ?? "", hero: app.selected, time: app.time, problems };
  const next = fault || problems.length ? note : null;
  app.changed ||= next !== app.linkNote;
  app.linkNote = next;
  clearTimeout(app.timers.link);
  if (app.changed) app.advance(0);
}

/** @param {ReplayApp} app @param {LinkReader} link */
function aimCamera(app, link) {
  const { camera } = app.renderer;
  const zoom = link.number("zoom", 0, MAX_ZOOM, `give a number from 0 to ${MAX_ZOOM}`);
  const [x, y] = [link.number("x"), link.number("y")];
  const place = x !== undefined && y !== undefined && { x, y };
  if (!place && (x ?? y) !== undefined) link.refuse(x === undefined ? "y" : "x", "give x and y");
  camera.setZoom(place ? FIGHT_ZOOM : 0);
  app.follow(!place && zoom !== 0);
  if (zoom !== undefined) camera.setZoom(zoom);
  if (place) camera.lookAt(place);
}

/** Puts the view in the address. @param {ReplayApp} app */
export function saveLink(app) {
  const { replay, scene, linkNote: note } = app;
  const { camera } = app.renderer;
  const zoomed = camera.zoom > camera.minZoom;
  const free = zoomed && !(app.following && app.followed());
  const time = scene && replay.isLoaded(app.time) && !app.changed ? scene.now.time : app.time;
  // Tenths read well, but a game with faster ticks needs more to name the same frame.
  const tenths = Math.abs(time * 10 - Math.round(time * 10)) < 1e-5;
  const values = {
    t: tenths ? formatTenths(time) : (Math.ceil(time * 1000) / 1000).toFixed(3),
    hero: app.selected >= 0 && app.selected,
    view: app.view !== replay.manifest.view && app.view,
    side: app.side,
    tab: app.tab !== "why" && app.tab,
    tree: app.wholeTree && "whole",
    zoom: zoomed ? Number(camera.zoom.toPrecision(3)) : 0,
    x: free && Number(camera.x.toPrecision(5)),
    y: free && Number(camera.y.toPrecision(5)),
    fault: (note?.time === app.time && note.hero === app.selected && note.fault) || false,
  };
  const parts = Object.entries(values)
    .filter(([, value]) => value !== false)
    .map(([key, value]) => `${key}=${value}`);
  const hidden = [...app.hiddenLayers].map((hide) => new URLSearchParams({ hide }));
  history.replaceState(null, "", `#${[...parts, ...hidden].join("&")}`);
}
