/** Units on the field, with their bars, names and states. */

import { GOLD, INK, MANA, TEAMS } from "../art/palette.js";
import { disc, lettering, line, ring, stamp } from "../art/pen.js";
import { piece } from "../art/pieces.js";
import { portrait } from "../art/portraits.js";
import { clamp, distance, known, TAU } from "../game/numbers.js";

/** @import {Game} from "../game/game.js" */
/** @import {Figure, Scene} from "../game/scene.js" */
/** @import {Unit} from "../game/records.js" */
/** @import {Pen} from "../game/types.js" */
/** @import {Lens} from "./camera.js" */

/** The least radius, in CSS pixels, at which each kind still reads. @type {Record<string, number>} */
const LEAST = { hero: 13, tower: 9, core: 14, monster: 5.5 };

/** The radius at which a unit is drawn, in pixels.
 * @param {Game} game @param {Lens} lens @param {Unit} unit */
export function sizeOf(game, lens, unit) {
  const least = (Object.hasOwn(LEAST, unit.kind) ? LEAST[unit.kind] : 3.6) * lens.density;
  const radius = game.radiusOf(unit) * lens.scale * (unit.kind === "hero" ? 1.35 : 1);
  return clamp(radius, least, 250);
}

/** @param {Pen} pen @param {Lens} lens @param {Scene} scene @param {number} selected */
export function drawFigures(pen, lens, scene, selected) {
  const { game } = scene;
  /** @param {Figure} figure */
  const layer = ({ unit }) => (unit.id === selected ? 2 : unit.kind === "hero" ? 1 : 0);
  const shown = [...scene.figures.values()]
    .sort((a, b) => layer(a) - layer(b) || b.y - a.y)
    .map((figure) => ({ figure, at: lens.pixel(figure), size: sizeOf(game, lens, figure.unit) }))
    .filter(({ at, size }) => lens.shows(...at, size * 4));
  if (lens.isClose) drawTowerRanges(pen, lens, scene);
  const others = shown.filter(({ figure }) => figure.unit.kind !== "hero");
  for (const { figure, at, size } of others) {
    stamp(pen, piece(game, figure.unit, size, figure.heading), ...at);
  }
  for (const { figure, at, size } of others) drawHealth(pen, lens, game, figure.unit, at, size);
  const heroes = shown.filter(({ figure }) => figure.unit.kind === "hero");
  for (const { figure, at, size } of heroes) {
    drawHero(pen, lens, scene, figure, at, size, figure.unit.id === selected);
  }
  for (const { figure, at, size } of heroes) drawPlate(pen, lens, game, figure.unit, at, size);
}

/** A tower shows its reach to an enemy hero who comes near.
 * @param {Pen} pen @param {Lens} lens @param {Scene} scene */
function drawTowerRanges(pen, lens, { game, figures }) {
  const heroes = [...figures.values()].filter(({ unit }) => unit.kind === "hero");
  for (const tower of figures.values()) {
    if (tower.unit.kind !== "tower") continue;
    const range = game.rangeOf(tower.unit);
    const foes = heroes.filter(({ unit }) => unit.team !== tower.unit.team);
    const gap = Math.min(...foes.map((foe) => distance(foe, tower)));
    const strength = clamp((range * 1.5 - gap) / (range * 0.5), 0, 1);
    if (!strength || !lens.shows(...lens.pixel(tower), range * lens.scale)) continue;
    const { main } = TEAMS[tower.unit.team];
    pen.globalAlpha = strength * 0.5;
    ring(pen, ...lens.pixel(tower), range * lens.scale, main, 1.5 * lens.density);
    const victim = foes.find(({ unit }) => unit.id === tower.unit.target);
    if (victim) line(pen, [lens.pixel(tower), lens.pixel(victim)], main, 2 * lens.density);
    pen.globalAlpha = 1;
  }
}

/** @param {Pen} pen @param {Lens} lens @param {Scene} scene @param {Figure} figure
 * @param {[number, number]} at @param {number} size @param {boolean} selected */
function drawHero(pen, lens, { game, time }, { unit, heading }, [x, y], size, selected) {
  const dot = lens.density;
  disc(pen, x + size * 0.1, y + size * 0.22, size, "#00000055");
  if (unit.hero?.activity === "recalling") {
    for (const lag of [0, 0.5]) {
      const share = (((time + lag) % 1) + 1) % 1;
      pen.globalAlpha = share;
      ring(pen, x, y, size * (2.4 - 1.3 * share), TEAMS[unit.team].light, 2.5 * dot);
    }
    pen.globalAlpha = 1;
  }
  if (selected) ring(pen, x, y, size + 2.5 * dot, GOLD, 2.5 * dot);
  if (!Number.isNaN(heading)) {
    pen.beginPath();
    pen.arc(x, y, size * 0.95, heading - 0.4, heading + 0.4);
    pen.lineTo(x + Math.cos(heading) * size * 1.4, y + Math.sin(heading) * size * 1.4);
    pen.fillStyle = selected ? GOLD : TEAMS[unit.team].main;
    pen.fill();
  }
  const sheet = game.members.get(unit.id)?.sheet ?? unit.name;
  stamp(pen, portrait(game, sheet, unit.team, size * 2), x, y);
  if (unit.shield > 0) {
    disc(pen, x, y, size * 1.25, "#d8f3ff33");
    ring(pen, x, y, size * 1.25, "#d8f3ffcc", 1.5 * dot);
  }
  const statuses = game.statusesOf(unit);
  let radius = size + 6 * dot;
  for (const { look, colour } of statuses) {
    if (look !== "ring") continue;
    pen.setLineDash([4 * dot, 4 * dot]);
    ring(pen, x, y, radius, colour, 2 * dot);
    pen.setLineDash([]);
    radius += 3 * dot;
  }
  const stars = statuses.find(({ look }) => look === "stars");
  for (let star = 0; stars && star < 3; star++) {
    const angle = time * 6 + (star * TAU) / 3;
    const [starX, starY] = [
      x + Math.cos(angle) * size * 0.9,
      y + (Math.sin(angle) * 0.3 - 0.6) * size,
    ];
    disc(pen, starX, starY, 4.5 * dot, INK);
    disc(pen, starX, starY, 3 * dot, stars.colour);
  }
}

/** A hero's health, mana, level and name.
 * @param {Pen} pen @param {Lens} lens @param {Game} game @param {Unit} unit
 * @param {[number, number]} at @param {number} size */
function drawPlate(pen, lens, game, unit, [x, y], size) {
  const dot = lens.density;
  const [width, height] = lens.isClose ? [56 * dot, 6 * dot] : [28 * dot, 3 * dot];
  const [left, top] = [
    Math.round(x - width / 2),
    Math.round(y - size - height - (lens.isClose ? 11 : 4) * dot),
  ];
  const shield = known(unit.shield, 0);
  const full = Math.max(game.fullHealth(unit), unit.hp + shield);
  bar(pen, left, top, width, height, (unit.hp + shield) / full, "#eef4fa");
  pen.fillStyle = TEAMS[unit.team].main;
  pen.fillRect(left, top, Math.ceil(width * clamp(unit.hp / full, 0, 1)), height);
  if (!lens.isClose) return;
  const { hero } = unit;
  if (hero && hero.max_mana > 0) {
    bar(pen, left, top + height + 1, width, 2 * dot, hero.mana / hero.max_mana, MANA);
  }
  const name = `${hero?.level ? `${hero.level} ` : ""}${game.nameOf(unit)}`;
  stamp(pen, lettering(name, 11 * dot, TEAMS[unit.team].light), x, top - 9 * dot);
}

/** @param {Pen} pen @param {Lens} lens @param {Game} game @param {Unit} unit
 * @param {[number, number]} at @param {number} size */
function drawHealth(pen, lens, game, unit, [x, y], size) {
  const share = unit.hp / game.fullHealth(unit);
  const built = unit.kind === "tower" || unit.kind === "core";
  if (built ? share >= 1 && !lens.isClose : share >= 1 || !lens.isClose) return;
  const width = Math.round(Math.max(size * 2, 22 * lens.density));
  const height = (!lens.isClose ? 3 : built ? 5 : 4) * lens.density;
  const top = Math.round(y - size * (built ? 2.1 : 1.3) - height);
  bar(pen, Math.round(x - width / 2), top, width, height, share, TEAMS[unit.team].main);
}

/** @param {Pen} pen @param {number} left @param {number} top @param {number} width
 * @param {number} height @param {number} share @param {string} colour */
function bar(pen, left, top, width, height, share, colour) {
  pen.fillStyle = INK;
  pen.fillRect(left - 1, top - 1, width + 2, height + 2);
  pen.fillStyle = colour;
  pen.fillRect(left, top, Math.ceil(width * clamp(share, 0, 1)), height);
}
