/** The page on which a replay is watched. */

import { LAYER_HUES } from "../art/palette.js";
import { Game } from "../game/game.js";
import { clamp, EPSILON } from "../game/math.js";
import { Scene, unitsById } from "../game/scene.js";
import { GoldLead } from "../panels/gold.js";
import { FIGHT_ZOOM } from "../renderer/camera.js";
import { Renderer } from "../renderer/renderer.js";
import { byId } from "../ui/dom.js";
import { everyFrame, showError } from "../ui/page.js";
import { bindKeys } from "./controls.js";
import { bindGestures } from "./gestures.js";
import { renderLayout, renderPanels } from "./layout.js";
import { openLink, saveLink } from "./link.js";
import { Timeline } from "./timeline.js";

/** @import {Team} from "../game/records.js" */
/** @import {Death} from "../game/types.js" */
/** @import {Replay} from "../replay/replay.js" */
/** @import {LinkNote} from "./link.js" */

/** Milliseconds between updates of the panels while it plays. */
const PANELS_EVERY = 100;
const MAX_LAYERS = 24;
/** Seconds. Bots think several times a second. */
const STALE_AFTER = 3;

/** The replay page's state (time, view and selection) and its frame loop. */
export class ReplayApp {
  /** @param {Replay} replay */
  constructor(replay) {
    const { manifest } = replay;
    renderLayout(manifest);
    this.replay = replay;
    this.game = new Game(manifest.description);
    for (const hero of manifest.heroes) this.game.addHero(...hero);
    this.renderer = new Renderer(this.game, byId("map"), byId("minimap"));
    this.gold = new GoldLead(replay);
    this.time = replay.start;
    this.playing = false;
    this.speed = 2;
    this.view = manifest.view;
    /** Whose director is shown. @type {Team} */
    this.side = manifest.view === "red" ? "red" : "blue";
    this.selected = -1;
    this.following = false;
    this.tab = "why";
    this.wholeTree = false;
    /** The layers of marks that have been met. @type {Set<string>} */
    this.layers = new Set();
    /** @type {Set<string>} */
    this.hiddenLayers = new Set();
    /** On a phone, their list would cover a third of the map's width. */
    this.layersFolded = matchMedia("(width < 600px)").matches;
    /** @type {LinkNote | null} */
    this.linkNote = null;
    this.notice = "";
    /** The last one drawn. @type {Scene | null} */
    this.scene = null;
    this.changed = true;
    this.panelsDrawnAt = -Infinity;
    this.timers = { link: 0, notice: 0 };
    this.timeline = new Timeline(this);
  }

  /** Shows the moment in the address, or else plays from the start. */
  async begin() {
    await this.replay.load(this.time);
    this.draw();
    await openLink(this);
    this.playing = !location.hash;
    bindKeys(this);
    bindGestures(this);
    addEventListener("hashchange", () => openLink(this));
    everyFrame((seconds) => this.advance(Math.min(seconds, 0.25)));
    return this;
  }

  /** One frame. @param {number} seconds Since the last. */
  advance(seconds) {
    const { replay } = this;
    if (!replay.isLoaded(this.time)) return;
    if (this.playing) {
      this.time = Math.min(replay.end, this.time + seconds * this.speed);
      if (this.time >= replay.end) this.change(() => this.toggle());
      if (!replay.isLoaded(this.time)) this.load();
    }
    if (!(this.playing || this.changed || this.renderer.isStale)) return;
    try {
      this.draw();
    } catch (error) {
      this.playing = this.changed = this.renderer.isStale = false;
      showError(error);
    }
  }

  draw() {
    const { replay, renderer, time } = this;
    const ticks = replay.ticks(time, this.view);
    const scene = new Scene(
      this.game,
      time,
      ticks.length ? ticks : replay.ticks(time, replay.manifest.view),
      replay.deaths,
    );
    this.scene = scene;
    const followed = this.following && this.followed();
    if (followed) renderer.camera.lookAt(followed);
    const marks = [replay.reason(time, -1, this.side), this.reason(time)].flatMap(
      (it) => it?.marks ?? [],
    );
    for (const { layer } of marks) {
      if (this.layers.has(layer) || this.layers.size >= MAX_LAYERS) continue;
      // The director's layers appear together, so that their buttons do not move about.
      const met = LAYER_HUES.has(layer) ? LAYER_HUES.keys() : [layer];
      for (const name of met) this.layers.add(name);
    }
    renderer.draw(
      scene,
      this.selected,
      marks.filter(({ layer }) => this.layers.has(layer) && !this.hiddenLayers.has(layer)),
    );
    if (this.changed || performance.now() > this.panelsDrawnAt + PANELS_EVERY) {
      this.panelsDrawnAt = performance.now();
      renderPanels(this, scene);
      // A forecast in a panel may have reached past what is loaded.
      if (!replay.isLoaded(time)) this.load();
    }
    this.changed = false;
  }

  /** Where the selected hero is, even in fog, or else where it died. */
  followed() {
    const { scene, selected } = this;
    const shown = scene?.actors.get(selected) ?? scene?.unit(selected);
    if (shown) return shown;
    const widest = this.replay.widest(this.time);
    const hidden = widest && unitsById(widest).get(selected);
    if (hidden) return hidden;
    const death = scene?.stateOf(selected) === "dead" ? scene.lastDeath(selected) : undefined;
    return death && death.x !== null && death.y !== null ? { x: death.x, y: death.y } : undefined;
  }

  /** The selected hero's, unless it is too old to be about this moment. @param {number} time */
  reason(time) {
    const { selected, game, scene } = this;
    const reason = selected < 0 ? null : this.replay.reason(time, selected, this.side);
    const staleAfter = Math.max(STALE_AFTER, 2 * game.description.tick);
    if (!reason || time - reason.time > staleAfter) return null;
    const died = scene?.lastDeath(selected)?.time ?? -Infinity;
    return reason.time < died - EPSILON ? null : reason;
  }

  /** Does what the reader asked for, and then shows it. @param {() => unknown} act */
  change(act) {
    act();
    this.changed = true;
    clearTimeout(this.timers.link);
    this.timers.link = setTimeout(() => this.playing || saveLink(this), 300);
  }

  async load() {
    try {
      await this.replay.load(this.time);
    } catch (error) {
      this.playing = false;
      showError(error);
    }
    this.changed = true;
  }

  /** @param {number} time */
  seek(time) {
    this.change(() => {
      this.time = clamp(time, this.replay.start, this.replay.end);
    });
    return this.load();
  }

  toggle() {
    this.playing = !this.playing;
    if (this.playing && this.time >= this.replay.end) this.seek(this.replay.start);
  }

  /** @param {1 | -1} way */
  step(way) {
    this.playing = false;
    this.seek(this.replay.neighbour(this.time, way));
  }

  /** Goes to the place of a death, some seconds before it.
   * @param {Death} death @param {number} early */
  visit({ time, x, y }, early) {
    this.seek(time - early);
    if (x === null || y === null) return;
    this.following = false;
    this.renderer.camera.setZoom(Math.max(this.renderer.camera.zoom, FIGHT_ZOOM));
    this.renderer.camera.lookAt({ x, y });
  }

  /** Pauses on the last tick before a death, when its victim still has a reason to show.
   * @param {Death} death */
  inspect(death) {
    this.playing = false;
    this.visit(death, this.game.description.tick);
    if (!this.game.participants.has(death.id)) return;
    this.select(death.id);
    this.follow(true);
  }

  /** @param {1 | -1} way */
  nextFight(way) {
    const starts = this.timeline.fights.map((fight) => ({ ...fight, start: fight.start - 2 }));
    const fight =
      way > 0
        ? starts.find(({ start }) => start > this.time + EPSILON)
        : starts.findLast(({ start }) => start < this.time - 2);
    if (!fight) return this.showNotice(way > 0 ? "No fight follows" : "No fight came before");
    const death = this.replay.deaths.find(
      ({ time, kind }) => kind === "hero" && time >= fight.start && time < fight.end + 2,
    );
    if (death) return this.visit(death, death.time - fight.start);
    this.showAll();
    return this.seek(fight.start);
  }

  /** @param {number} id */
  select(id) {
    this.selected = id;
    this.following &&= id >= 0;
    const team = this.game.participants.get(id)?.team;
    if (team === "blue" || team === "red") this.side = team;
  }

  /** @param {boolean} on */
  follow(on) {
    const { camera } = this.renderer;
    this.following = on && this.selected >= 0;
    if (this.following && !camera.isClose) camera.setZoom(FIGHT_ZOOM);
  }

  showAll() {
    this.following = false;
    this.renderer.camera.setZoom(0);
  }

  /** @param {Team} view */
  setView(view) {
    this.view = view;
    if (view !== "neutral") this.side = view;
  }

  /** @param {string} notice */
  showNotice(notice) {
    this.change(() => Object.assign(this, { notice }));
    clearTimeout(this.timers.notice);
    if (notice) this.timers.notice = setTimeout(() => this.showNotice(""), 2500);
  }
}
