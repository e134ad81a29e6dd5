/** Units on the map, with their bars, names and states. */

import { disc, drawCentred, line, ring, textSprite } from "../art/canvas.js";
import { GOLD, INK, MANA, TEAMS } from "../art/palette.js";
import { portrait } from "../art/portraits.js";
import { unitSprite } from "../art/sprites.js";
import { clamp, distance, finiteOr, TAU } from "../game/math.js";
import { isObjective } from "../game/objectives.js";

/** @import {Game} from "../game/game.js" */
/** @import {Actor, Scene} from "../game/scene.js" */
/** @import {Unit} from "../game/records.js" */
/** @import {Context2D} from "../game/types.js" */
/** @import {Viewport} from "./camera.js" */

/** The least radius, in CSS pixels, at which each kind still reads.
 * @type {Record<string, number>} */
const MIN_RADII = { hero: 13, tower: 9, core: 14, monster: 5.5 };

/** The radius at which a unit is drawn, in pixels.
 * @param {Game} game @param {Viewport} viewport @param {Unit} unit */
export function sizeOf(game, viewport, unit) {
  const least = (Object.hasOwn(MIN_RADII, unit.kind) ? MIN_RADII[unit.kind] : 3.6) * viewport.dpr;
  const radius = game.radiusOf(unit) * viewport.scale * (unit.kind === "hero" ? 1.35 : 1);
  return clamp(radius, least, 250);
}

/** Draws every actor in view, with the selected hero on top. @param {Context2D} ctx
 * @param {Viewport} viewport @param {Scene} scene @param {number} selected */
export function drawUnits(ctx, viewport, scene, selected) {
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
    drawCentred(ctx, unitSprite(game, actor.unit, size, actor.heading), ...at);
  }
  for (const { actor, at, size } of others) drawHealth(ctx, viewport, game, actor.unit, at, size);
  const heroes = shown.filter(({ actor }) => actor.unit.kind === "hero");
  for (const { actor, at, size } of heroes) {
    drawHero(ctx, viewport, scene, actor, at, size, actor.unit.id === selected);
  }
  for (const { actor, at, size } of heroes) drawPlate(ctx, viewport, game, actor.unit, at, size);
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
  if (!Number.isNaN(heading)) {
    ctx.beginPath();
    ctx.arc(x, y, size * 0.95, heading - 0.4, heading + 0.4);
    ctx.lineTo(x + Math.cos(heading) * size * 1.4, y + Math.sin(heading) * size * 1.4);
    ctx.fillStyle = selected ? GOLD : TEAMS[unit.team].main;
    ctx.fill();
  }
  const sheet = game.participants.get(unit.id)?.sheet ?? unit.name;
  drawCentred(ctx, portrait(game, sheet, unit.team, size * 2), x, y);
  if (unit.shield > 0) {
    disc(ctx, x, y, size * 1.25, "#d8f3ff33");
    ring(ctx, x, y, size * 1.25, "#d8f3ffcc", 1.5 * dpr);
  }
  const statuses = game.statusesOf(unit);
  let radius = size + 6 * dpr;
  for (const { look, colour } of statuses) {
    if (look !== "ring") continue;
    ctx.setLineDash([4 * dpr, 4 * dpr]);
    ring(ctx, x, y, radius, colour, 2 * dpr);
    ctx.setLineDash([]);
    radius += 3 * dpr;
  }
  const stars = statuses.find(({ look }) => look === "stars");
  for (let star = 0; stars && star < 3; star++) {
    const angle = time * 6 + (star * TAU) / 3;
    const [starX, starY] = [
      x + Math.cos(angle) * size * 0.9,
      y + (Math.sin(angle) * 0.3 - 0.6) * size,
    ];
    disc(ctx, starX, starY, 4.5 * dpr, INK);
    disc(ctx, starX, starY, 3 * dpr, stars.colour);
  }
}

/** A hero's health, mana, level and name.
 * @param {Context2D} ctx @param {Viewport} viewport @param {Game} game @param {Unit} unit
 * @param {[number, number]} at @param {number} size */
function drawPlate(ctx, viewport, game, unit, [x, y], size) {
  const dpr = viewport.dpr;
  const [width, height] = viewport.isClose ? [56 * dpr, 6 * dpr] : [28 * dpr, 3 * dpr];
  const [left, top] = [
    Math.round(x - width / 2),
    Math.round(y - size - height - (viewport.isClose ? 11 : 4) * dpr),
  ];
  const shield = finiteOr(unit.shield, 0);
  const full = Math.max(game.maxHealth(unit), unit.hp + shield);
  bar(ctx, left, top, width, height, (unit.hp + shield) / full, "#eef4fa");
  ctx.fillStyle = TEAMS[unit.team].main;
  ctx.fillRect(left, top, Math.ceil(width * clamp(unit.hp / full, 0, 1)), height);
  if (!viewport.isClose) return;
  const { hero } = unit;
  if (hero && hero.max_mana > 0) {
    bar(ctx, left, top + height + 1, width, 2 * dpr, hero.mana / hero.max_mana, MANA);
  }
  const name = `${hero?.level ? `${hero.level} ` : ""}${game.nameOf(unit)}`;
  drawCentred(ctx, textSprite(name, 11 * dpr, TEAMS[unit.team].light), x, top - 9 * dpr);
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

/** @param {Context2D} ctx @param {number} left @param {number} top @param {number} width
 * @param {number} height @param {number} share @param {string} colour */
function bar(ctx, left, top, width, height, share, colour) {
  ctx.fillStyle = INK;
  ctx.fillRect(left - 1, top - 1, width + 2, height + 2);
  ctx.fillStyle = colour;
  ctx.fillRect(left, top, Math.ceil(width * clamp(share, 0, 1)), height);
}
