/** Units on the map, with their bars, names and states. */

import { bar, disc, drawCentred, line, ring } from "../art/canvas.js";
import { GOLD, TEAMS } from "../art/palette.js";
import { portrait } from "../art/portraits.js";
import { unitSprite } from "../art/sprites.js";
import { clamp, distance } from "../game/math.js";
import { isObjective } from "../game/objectives.js";
import { drawPlates } from "./plates.js";
import { drawStatusBadges, drawStatusLabel, drawStatusRings } from "./statuses.js";

/** @import {Game} from "../game/game.js" */
/** @import {Actor, Scene} from "../game/scene.js" */
/** @import {Unit} from "../game/records.js" */
/** @import {Context2D} from "../game/types.js" */
/** @import {Viewport} from "./camera.js" */
/** @import {LabelLayout} from "./labels.js" */

/** The least radius, in CSS pixels, at which each kind still reads.
 * @type {Record<string, number>} */
const MIN_RADII = { hero: 13, tower: 9, core: 14, monster: 5.5, summon: 5 };
const HIDDEN_ALPHA = 0.45;

/** The radius at which a unit is drawn, in pixels.
 * @param {Game} game @param {Viewport} viewport @param {Unit} unit */
export function sizeOf(game, viewport, unit) {
  const least = (Object.hasOwn(MIN_RADII, unit.kind) ? MIN_RADII[unit.kind] : 3.6) * viewport.dpr;
  const boost = unit.kind === "hero" ? 1.35 : unit.kind === "summon" ? 1.15 : 1;
  const radius = game.radiusOf(unit) * viewport.scale * boost;
  return clamp(radius, least, 250);
}

/** Draws every actor in view, with the selected hero on top. @param {Context2D} ctx
 * @param {Viewport} viewport @param {Scene} scene @param {number} selected
 * @param {LabelLayout} layout */
export function drawUnits(ctx, viewport, scene, selected, layout) {
  const { game } = scene;
  /** @param {Actor} actor */
  const layer = ({ unit }) => (unit.id === selected ? 2 : unit.kind === "hero" ? 1 : 0);
  const shown = [...scene.actors.values()]
    .filter(({ unit }) => !isObjective(unit))
    .sort((a, b) => layer(a) - layer(b) || b.y - a.y)
    .map((actor) => ({
      actor,
      at: viewport.pixel(actor),
      size: sizeOf(game, viewport, actor.unit),
    }))
    .filter(({ at, size }) => viewport.shows(...at, size * 4));
  if (viewport.isClose) drawTowerRanges(ctx, viewport, scene);
  const others = shown.filter(({ actor }) => actor.unit.kind !== "hero");
  for (const { actor, at, size } of others) {
    ctx.globalAlpha = opacityOf(game, actor.unit);
    drawCentred(ctx, unitSprite(game, actor.unit, size, actor.heading), ...at);
    if (actor.unit.kind === "summon") {
      const passing = game.statusesOf(actor.unit).filter(({ until }) => until !== Infinity);
      drawStatusRings(ctx, viewport, scene.time, passing, at, size);
    }
  }
  ctx.globalAlpha = 1;
  for (const { actor, at, size } of others) drawHealth(ctx, viewport, game, actor.unit, at, size);
  const heroes = shown.filter(({ actor }) => actor.unit.kind === "hero");
  for (const { actor, at, size } of heroes) {
    drawHero(ctx, viewport, scene, actor, at, size, actor.unit.id === selected);
  }
  for (const { at, size } of heroes) {
    layout.faces.push({ x: at[0], y: at[1], width: size * 1.7, height: size * 1.7 });
  }
  for (const { actor, at, size } of viewport.isClose ? shown : []) {
    drawStatusBadges(ctx, viewport, scene, actor.unit, at, size, layout);
  }
  // By id, so that two plates do not swap places whenever their heroes pass each other.
  heroes.sort(({ actor: a }, { actor: b }) => layer(b) - layer(a) || a.unit.id - b.unit.id);
  drawPlates(ctx, viewport, scene, heroes, layout);
  for (const { actor, at, size } of viewport.isClose ? heroes : []) {
    drawStatusLabel(ctx, viewport, scene, actor.unit, at, size, layout);
  }
}

/** An invisible unit is faint, in any view that has it. @param {Game} game @param {Unit} unit */
function opacityOf(game, unit) {
  return game.hasTrait(unit, "invisible") ? HIDDEN_ALPHA : 1;
}

/** A tower shows its reach to an enemy hero who comes near.
 * @param {Context2D} ctx @param {Viewport} viewport @param {Scene} scene */
function drawTowerRanges(ctx, viewport, { game, actors }) {
  const heroes = [...actors.values()].filter(({ unit }) => unit.kind === "hero");
  for (const tower of actors.values()) {
    if (tower.unit.kind !== "tower") continue;
    const range = game.rangeOf(tower.unit);
    const foes = heroes.filter(({ unit }) => unit.team !== tower.unit.team);
    const gap = Math.min(...foes.map((foe) => distance(foe, tower)));
    const strength = clamp((range * 1.5 - gap) / (range * 0.5), 0, 1);
    if (!strength || !viewport.shows(...viewport.pixel(tower), range * viewport.scale)) continue;
    const { main } = TEAMS[tower.unit.team];
    ctx.globalAlpha = strength * 0.5;
    ring(ctx, ...viewport.pixel(tower), range * viewport.scale, main, 1.5 * viewport.dpr);
    const victim = foes.find(({ unit }) => unit.id === tower.unit.target);
    if (victim) line(ctx, [viewport.pixel(tower), viewport.pixel(victim)], main, 2 * viewport.dpr);
    ctx.globalAlpha = 1;
  }
}

/** @param {Context2D} ctx @param {Viewport} viewport @param {Scene} scene @param {Actor} actor
 * @param {[number, number]} at @param {number} size @param {boolean} selected */
function drawHero(ctx, viewport, { game, time }, { unit, heading }, [x, y], size, selected) {
  const dpr = viewport.dpr;
  disc(ctx, x + size * 0.1, y + size * 0.22, size, "#00000055");
  if (unit.hero?.activity === "recalling") {
    for (const lag of [0, 0.5]) {
      const share = (((time + lag) % 1) + 1) % 1;
      ctx.globalAlpha = share;
      ring(ctx, x, y, size * (2.4 - 1.3 * share), TEAMS[unit.team].light, 2.5 * dpr);
    }
    ctx.globalAlpha = 1;
  }
  if (selected) ring(ctx, x, y, size + 2.5 * dpr, GOLD, 2.5 * dpr);
  ctx.globalAlpha = opacityOf(game, unit);
  if (!Number.isNaN(heading)) {
    ctx.beginPath();
    ctx.arc(x, y, size * 0.95, heading - 0.4, heading + 0.4);
    ctx.lineTo(x + Math.cos(heading) * size * 1.4, y + Math.sin(heading) * size * 1.4);
    ctx.fillStyle = selected ? GOLD : TEAMS[unit.team].main;
    ctx.fill();
  }
  const sheet = game.participants.get(unit.id)?.sheet ?? unit.name;
  drawCentred(ctx, portrait(game, sheet, unit.team, size * 2), x, y);
  ctx.globalAlpha = 1;
  if (unit.shield > 0) {
    disc(ctx, x, y, size * 1.25, "#d8f3ff33");
    ring(ctx, x, y, size * 1.25, "#d8f3ffcc", 1.5 * dpr);
  }
  drawStatusRings(ctx, viewport, time, game.statusesOf(unit), [x, y], size);
}

/** @param {Context2D} ctx @param {Viewport} viewport @param {Game} game @param {Unit} unit
 * @param {[number, number]} at @param {number} size */
function drawHealth(ctx, viewport, game, unit, [x, y], size) {
  const share = unit.hp / game.maxHealth(unit);
  const built = unit.kind === "tower" || unit.kind === "core";
  if (built ? share >= 1 && !viewport.isClose : share >= 1 || !viewport.isClose) return;
  const width = Math.round(Math.max(size * 2, 22 * viewport.dpr));
  const height = (!viewport.isClose ? 3 : built ? 5 : 4) * viewport.dpr;
  const top = Math.round(y - size * (built ? 2.1 : 1.3) - height);
  bar(ctx, Math.round(x - width / 2), top, width, height, share, TEAMS[unit.team].main);
}
