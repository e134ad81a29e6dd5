/** What lingers after an event: casts, blows, deaths, gold and pings. Each is a function of the
 * event's age alone, so that a paused or rewound match looks as it did. */

import { glyphIcon } from "../art/icons.js";
import { GOLD, HEAL, hsl, INK, skillHue, TEAMS } from "../art/palette.js";
import { disc, lettering, line, ring, stamp } from "../art/pen.js";
import { distance, hashOf, TAU } from "../game/numbers.js";
import { shortNumber } from "../game/words.js";
import { sizeOf } from "./figures.js";

/** @import {GLYPHS} from "../art/icons.js" */
/** @import {Scene} from "../game/scene.js" */
/** @import {GameEvent} from "../game/records.js" */
/** @import {Pen} from "../game/types.js" */
/** @import {Lens} from "./camera.js" */

/** @type {Map<string, [keyof typeof GLYPHS, string]>} */
export const PINGS = new Map([
  ["attack", ["sword", "#ff8a5c"]],
  ["retreat", ["warning", GOLD]],
  ["gather", ["flag", HEAL]],
  ["defend", ["shield", "#7fd0ff"]],
  ["yes", ["tick", HEAL]],
  ["no", ["refusal", "#ff6b6b"]],
]);

/** @param {Pen} pen @param {Lens} lens @param {Scene} scene @param {number} selected */
export function drawEffects(pen, lens, scene, selected) {
  const brush = new Brush(pen, lens, scene, selected);
  for (const tick of scene.past) {
    for (const event of tick.events) {
      brush.age = Math.max(0, scene.time - tick.time);
      if (event.kind === "damage") brush.damage(event);
      else if (event.kind === "cast") brush.cast(event);
      else if (event.kind === "death") brush.death(event);
      else if (event.kind === "ping") brush.ping(event);
      else if (event.kind === "heal" && event.name) brush.number(event, "+", HEAL);
      else if (event.kind === "gold" && event.target === selected) brush.gold(event);
      else if (event.kind === "level_up") brush.halo(event, GOLD);
      else if (event.kind === "respawn" || event.kind === "recall") brush.halo(event, "#d8f3ff");
    }
  }
  pen.globalAlpha = 1;
}

class Brush {
  /** @param {Pen} pen @param {Lens} lens @param {Scene} scene @param {number} selected */
  constructor(pen, lens, scene, selected) {
    this.pen = pen;
    this.lens = lens;
    this.scene = scene;
    this.selected = selected;
    this.dot = lens.density;
    this.age = 0;
    /** How much of its life the effect in hand has had. */
    this.share = 0;
  }

  /** Whether an effect of so many seconds still shows. It fades as it ends. @param {number} seconds */
  lasts(seconds) {
    if (this.age >= seconds) return false;
    this.share = this.age / seconds;
    this.pen.globalAlpha = Math.min(1, 2 * (1 - this.share));
    return true;
  }

  /** Fast at first, as a blast is. */
  get spread() {
    return 1 - (1 - this.share) ** 3;
  }

  /** @param {GameEvent} event */
  damage(event) {
    if (!this.lens.isClose || this.age > 1) return;
    const { pen, lens, scene } = this;
    const [source, target] = [scene.figures.get(event.source), scene.figures.get(event.target)];
    if (!target) return;
    const byHero = source?.unit.kind === "hero";
    if (target.unit.kind === "hero" && (byHero || source?.unit.kind === "tower")) {
      const hue = skillHue(scene.game.skills.get(event.name));
      this.number(event, "", event.name ? hsl(hue, 100, 78) : "#fff");
    }
    const { game } = scene;
    const near =
      source &&
      game.rangeOf(source.unit) < 250 * game.pace &&
      distance(source, target) < 400 * game.pace;
    if (source && near && !event.name && this.lasts(0.22)) {
      const angle = Math.atan2(source.y - target.y, target.x - source.x) + (this.share - 0.5);
      const reach = Math.max(0, distance(source, target) * lens.scale - 20 * lens.unit);
      pen.beginPath();
      pen.arc(...lens.pixel(source), reach, angle - 0.3, angle + 0.3);
      pen.strokeStyle = "#fff";
      pen.lineWidth = (byHero ? 12 : 5) * lens.unit;
      pen.stroke();
    }
  }

  /** @param {GameEvent} event @param {string} sign @param {string} colour */
  number(event, sign, colour) {
    const { game, figures } = this.scene;
    const target = figures.get(event.target);
    if (!target || !this.lens.isClose || !this.lasts(0.9)) return;
    if (!(event.amount >= game.fullHealth(target.unit) * 0.025)) return;
    const [x, y] = this.lens.pixel(target);
    const side = hashOf(`${event.source} ${event.name} ${event.amount}`) % 2 ? 1 : -1;
    const out = side * (sizeOf(game, this.lens, target.unit) + (14 + 16 * this.spread) * this.dot);
    const amount = event.amount >= 10 ? Math.round(event.amount) : shortNumber(event.amount);
    const words = lettering(`${sign}${amount}`, (event.name ? 15 : 12) * this.dot, colour);
    stamp(this.pen, words, x + out, y + (12 - 34 * this.share) * this.dot);
  }

  /** @param {GameEvent} event */
  cast(event) {
    const { pen, lens, scene, dot } = this;
    const caster = scene.figures.get(event.source);
    if (!caster || this.age > 1.3) return;
    const skill = scene.game.skills.get(event.name);
    const hue = skillHue(skill);
    const from = lens.pixel(caster);
    const size = sizeOf(scene.game, lens, caster.unit);
    const aim = scene.figures.get(event.target) ?? (Number.isFinite(event.x) ? event : caster);
    if (this.lasts(0.6)) {
      const aimed = skill && skill.targeting !== "self" && skill.targeting !== "passive";
      const flies = skill && skill.projectile_speed > 0;
      const centre = aimed && !flies && skill.targeting !== "direction" ? lens.pixel(aim) : from;
      const round = skill && !flies && skill.targeting !== "direction" ? skill.radius : 0;
      const radius = Math.max(round * lens.scale, size * 1.8) * (0.4 + 0.6 * this.spread);
      if (aimed && !flies) {
        const width = skill.targeting === "direction" ? skill.radius * 2 * lens.scale : 3 * dot;
        line(pen, [from, lens.pixel(aim)], hsl(hue, 95, 70, 0.55), width);
      }
      disc(pen, ...centre, radius, hsl(hue, 95, 62, 0.22));
      ring(pen, ...centre, radius, hsl(hue, 100, 74), (skill?.ultimate ? 4 : 2.5) * dot);
    }
    if (lens.isClose && this.lasts(1.3)) {
      const name = scene.game.skillName(event.name);
      const words = lettering(name, (skill?.ultimate ? 14 : 11) * dot, hsl(hue, 100, 80));
      stamp(pen, words, from[0], from[1] - size - (40 + 26 * this.share) * dot);
    }
  }

  /** @param {GameEvent} event */
  death(event) {
    if (this.age > 1.6) return;
    const unit = this.scene.lastSeen(event.target);
    if (!unit) return;
    const great = unit.kind === "hero" || unit.kind === "tower" || unit.kind === "core";
    if (!(great || this.lens.isClose) || !this.lasts(great ? 1.6 : 0.4)) return;
    const [x, y] = this.lens.pixel(Number.isFinite(event.x) ? event : unit);
    const size = sizeOf(this.scene.game, this.lens, unit);
    const { main, light } = TEAMS[unit.team];
    const reach = size * (0.6 + (great ? 2.6 : 1) * this.spread);
    if (great) ring(this.pen, x, y, reach, main, 4 * this.dot * (1 - this.share));
    for (let shard = 0; shard < (great ? 10 : 5); shard++) {
      const angle = unit.id + (shard * TAU) / (great ? 10 : 5);
      const [right, down] = [Math.cos(angle) * reach * 0.8, Math.sin(angle) * reach * 0.8];
      disc(this.pen, x + right, y + down, size * 0.2 * (1 - this.share), light);
    }
  }

  /** @param {GameEvent} event */
  gold(event) {
    const where = this.scene.lastSeen(event.source) ?? this.scene.figures.get(event.target);
    if (!where || !this.lens.isClose || !(event.amount >= 1) || !this.lasts(1.2)) return;
    const [x, y] = this.lens.pixel(where);
    const words = lettering(`+${Math.round(event.amount)}`, 14 * this.dot, GOLD);
    stamp(this.pen, words, x, y - 34 * this.spread * this.dot);
  }

  /** @param {GameEvent} event @param {string} colour */
  halo(event, colour) {
    const hero = this.scene.figures.get(event.source) ?? this.scene.figures.get(event.target);
    if (!hero || !this.lasts(0.8)) return;
    const size = sizeOf(this.scene.game, this.lens, hero.unit);
    ring(this.pen, ...this.lens.pixel(hero), size * (1 + this.spread), colour, 3 * this.dot);
  }

  /** @param {GameEvent} event */
  ping(event) {
    const where = this.scene.figures.get(event.target) ?? event;
    if (!Number.isFinite(where.x) || !this.lasts(2.4)) return;
    const [glyph, colour] = PINGS.get(event.name) ?? ["flag", "#fff"];
    const [x, y] = this.lens.pixel(where);
    if (event.name === "yes" || event.name === "no") {
      // An answer has the place of its question, whose own mark is still there.
      const speaker = this.scene.figures.get(event.source);
      for (const [left, top] of speaker ? [[x, y], this.lens.pixel(speaker)] : [[x, y]]) {
        const [across, down] = [left + 30 * this.dot, top - 16 * this.dot];
        disc(this.pen, across, down, 13 * this.dot, INK);
        stamp(this.pen, glyphIcon(glyph, colour, 18 * this.dot), across, down);
      }
      return;
    }
    ring(this.pen, x, y, (10 + 34 * ((this.age * 1.25) % 1)) * this.dot, colour, 2.5 * this.dot);
    stamp(this.pen, glyphIcon(glyph, colour, 26 * this.dot), x, y);
  }
}
