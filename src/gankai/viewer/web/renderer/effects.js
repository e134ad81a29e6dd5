/** What lingers after an event: casts, blows, deaths, gold and pings. Each is a function of the
 * event's age alone, so that a paused or rewound match looks as it did. */

import { disc, drawCentred, line, ring, textSprite } from "../art/canvas.js";
import { glyphIcon } from "../art/icons.js";
import { abilityHue, GOLD, HEAL, hsl, INK, TEAMS } from "../art/palette.js";
import { shortNumber } from "../game/format.js";
import { areasOf, facedBy, rankOf } from "../game/kits.js";
import { distance, hashOf, TAU } from "../game/math.js";
import { drawArea, grown } from "./areas.js";
import { LabelLayout, nudges } from "./labels.js";
import { sizeOf } from "./units.js";

/** @import {GLYPHS} from "../art/icons.js" */
/** @import {Scene} from "../game/scene.js" */
/** @import {GameEvent} from "../game/records.js" */
/** @import {Context2D} from "../game/types.js" */
/** @import {Viewport} from "./camera.js" */

const TEXT_MOVES = nudges([0, 16, 34], [0, -12, 12, -26, 26]);

/** @type {Map<string, [keyof typeof GLYPHS, string]>} */
export const PINGS = new Map([
  ["attack", ["sword", "#ff8a5c"]],
  ["retreat", ["warning", GOLD]],
  ["gather", ["flag", HEAL]],
  ["defend", ["shield", "#7fd0ff"]],
  ["yes", ["tick", HEAL]],
  ["no", ["refusal", "#ff6b6b"]],
]);

/** Draws the flashes of recent casts, which lie under the units. @param {Context2D} ctx
 * @param {Viewport} viewport @param {Scene} scene */
export function drawCastFlashes(ctx, viewport, scene) {
  const painter = new EffectPainter(ctx, viewport, scene, -1, new LabelLayout(viewport.dpr));
  for (const tick of scene.past) {
    painter.age = Math.max(0, scene.time - tick.time);
    for (const event of tick.events) if (event.kind === "cast") painter.castFlash(event);
  }
  ctx.globalAlpha = 1;
}

/** Draws the other events of the scene's recent ticks. @param {Context2D} ctx @param {Viewport} viewport
 * @param {Scene} scene @param {number} selected @param {LabelLayout} layout */
export function drawEffects(ctx, viewport, scene, selected, layout) {
  const painter = new EffectPainter(ctx, viewport, scene, selected, layout);
  /** Each caster's newest, since the names of a combo would cover each other.
   * @type {Map<number, [GameEvent, number]>} */
  const casts = new Map();
  for (const tick of scene.past) {
    for (const event of tick.events) {
      painter.age = Math.max(0, scene.time - tick.time);
      if (event.kind === "damage") painter.damage(event);
      else if (event.kind === "cast") casts.set(event.source, [event, painter.age]);
      else if (event.kind === "death") painter.death(event);
      else if (event.kind === "ping") painter.ping(event);
      else if (event.kind === "heal" && event.name) painter.number(event, "+", HEAL);
      else if (event.kind === "gold" && event.target === selected) painter.gold(event);
      else if (event.kind === "level_up") painter.halo(event, GOLD);
      else if (event.kind === "respawn" || event.kind === "recall") painter.halo(event, "#d8f3ff");
    }
  }
  for (const [event, age] of casts.values()) {
    painter.age = age;
    painter.castName(event);
  }
  ctx.globalAlpha = 1;
}

/** Draws one event at a time, as it looks `age` seconds after it happened. */
class EffectPainter {
  /** @param {Context2D} ctx @param {Viewport} viewport @param {Scene} scene
   * @param {number} selected @param {LabelLayout} layout */
  constructor(ctx, viewport, scene, selected, layout) {
    this.layout = layout;
    this.ctx = ctx;
    this.viewport = viewport;
    this.scene = scene;
    this.selected = selected;
    this.dpr = viewport.dpr;
    this.age = 0;
    /** How much of its life the effect in hand has had. */
    this.progress = 0;
  }

  /** Whether an effect of so many seconds still shows. It fades as it ends.
   * @param {number} seconds */
  isShowing(seconds) {
    if (this.age >= seconds) return false;
    this.progress = this.age / seconds;
    this.ctx.globalAlpha = Math.min(1, 2 * (1 - this.progress));
    return true;
  }

  /** Fast at first, as a blast is. */
  get easeOut() {
    return 1 - (1 - this.progress) ** 3;
  }

  /** @param {GameEvent} event */
  damage(event) {
    if (!this.viewport.isClose || this.age > 1) return;
    const { ctx, viewport, scene } = this;
    const [source, target] = [scene.actors.get(event.source), scene.actors.get(event.target)];
    if (!target) return;
    const byHero = source?.unit.kind === "hero";
    if (target.unit.kind === "hero" && (byHero || source?.unit.kind === "tower")) {
      const hue = abilityHue(scene.game.abilities.get(event.name));
      this.number(event, "", event.name ? hsl(hue, 100, 78) : "#fff");
    }
    const { game } = scene;
    const near =
      source &&
      game.rangeOf(source.unit) < 250 * game.botUnit &&
      distance(source, target) < 400 * game.botUnit;
    if (source && near && !event.name && this.isShowing(0.22)) {
      const angle = Math.atan2(source.y - target.y, target.x - source.x) + (this.progress - 0.5);
      const reach = Math.max(0, distance(source, target) * viewport.scale - 20 * viewport.unit);
      ctx.beginPath();
      ctx.arc(...viewport.pixel(source), reach, angle - 0.3, angle + 0.3);
      ctx.strokeStyle = "#fff";
      ctx.lineWidth = (byHero ? 12 : 5) * viewport.unit;
      ctx.stroke();
    }
  }

  /** @param {GameEvent} event @param {string} sign @param {string} colour */
  number(event, sign, colour) {
    const { game, actors } = this.scene;
    const target = actors.get(event.target);
    if (!target || !this.viewport.isClose || !this.isShowing(0.9)) return;
    if (!(event.amount >= game.maxHealth(target.unit) * 0.025)) return;
    const [x, y] = this.viewport.pixel(target);
    const side = hashOf(`${event.source} ${event.name} ${event.amount}`) % 2 ? 1 : -1;
    const out =
      side * (sizeOf(game, this.viewport, target.unit) + (14 + 16 * this.easeOut) * this.dpr);
    const amount = event.amount >= 10 ? Math.round(event.amount) : shortNumber(event.amount);
    const text = textSprite(`${sign}${amount}`, (event.name ? 15 : 12) * this.dpr, colour);
    this.layout.draw(this.ctx, text, x + out, y + (12 - 34 * this.progress) * this.dpr, TEXT_MOVES);
  }

  /** A flash over the ground that a cast hits at once. @param {GameEvent} event */
  castFlash(event) {
    const { ctx, viewport, scene, dpr } = this;
    const caster = scene.actors.get(event.source);
    if (!caster || !this.isShowing(0.6)) return;
    const ability = scene.game.abilities.get(event.name);
    const hue = abilityHue(ability);
    const aim = scene.actors.get(event.target) ?? (Number.isFinite(event.x) ? event : caster);
    const [fill, edge] = [hsl(hue, 95, 62, 0.22), hsl(hue, 100, 74)];
    const width = ability?.ultimate ? 4 : 2.5;
    const growth = 0.4 + 0.6 * this.easeOut;
    // A shot or a zone shows its own ground, and a trap must not be given away.
    const isInstant = ability && !ability.projectile_speed && !ability.delay && !ability.lasts;
    const rank = rankOf(caster.unit, event.name);
    const faced = ability?.targeting === "self" && ability.offset ? facedBy(caster) : aim;
    const areas = isInstant && faced ? areasOf(ability, rank, caster, faced) : [];
    const covering = areas.filter((area) => area.radius > 0 || area.angle > 0);
    for (const area of covering)
      drawArea(ctx, viewport, grown(area, growth), { fill, edge, width });
    const isAimed = isInstant && (ability.targeting === "unit" || ability.targeting === "point");
    const centre = viewport.pixel(isAimed ? aim : caster);
    if (isAimed) line(ctx, [viewport.pixel(caster), centre], hsl(hue, 95, 70, 0.55), 3 * dpr);
    if (covering.length) return;
    const radius = sizeOf(scene.game, viewport, caster.unit) * 1.8 * growth;
    disc(ctx, ...centre, radius, fill);
    ring(ctx, ...centre, radius, edge, width * dpr);
  }

  /** The skill's name, but for a channel, whose bar has it. @param {GameEvent} event */
  castName(event) {
    const { ctx, viewport, scene, dpr } = this;
    const caster = scene.actors.get(event.source);
    const ability = scene.game.abilities.get(event.name);
    if (!caster || ability?.channel || !viewport.isClose || !this.isShowing(1.3)) return;
    const [x, y] = viewport.pixel(caster);
    const size = sizeOf(scene.game, viewport, caster.unit);
    const name = scene.game.abilityName(event.name);
    const colour = hsl(abilityHue(ability), 100, 80);
    const text = textSprite(name, (ability?.ultimate ? 14 : 11) * dpr, colour);
    this.layout.draw(ctx, text, x, y - size - (44 + 22 * this.progress) * dpr, TEXT_MOVES);
  }

  /** @param {GameEvent} event */
  death(event) {
    if (this.age > 1.6) return;
    const unit = this.scene.lastSeen(event.target);
    if (!unit) return;
    const major = unit.kind === "hero" || unit.kind === "tower" || unit.kind === "core";
    if (!(major || this.viewport.isClose) || !this.isShowing(major ? 1.6 : 0.4)) return;
    const [x, y] = this.viewport.pixel(Number.isFinite(event.x) ? event : unit);
    const size = sizeOf(this.scene.game, this.viewport, unit);
    const { main, light } = TEAMS[unit.team];
    const reach = size * (0.6 + (major ? 2.6 : 1) * this.easeOut);
    if (major) ring(this.ctx, x, y, reach, main, 4 * this.dpr * (1 - this.progress));
    for (let shard = 0; shard < (major ? 10 : 5); shard++) {
      const angle = unit.id + (shard * TAU) / (major ? 10 : 5);
      const [right, down] = [Math.cos(angle) * reach * 0.8, Math.sin(angle) * reach * 0.8];
      disc(this.ctx, x + right, y + down, size * 0.2 * (1 - this.progress), light);
    }
  }

  /** @param {GameEvent} event */
  gold(event) {
    const where = this.scene.lastSeen(event.source) ?? this.scene.actors.get(event.target);
    if (!where || !this.viewport.isClose || !(event.amount >= 1) || !this.isShowing(1.2)) return;
    const [x, y] = this.viewport.pixel(where);
    const text = textSprite(`+${Math.round(event.amount)}`, 14 * this.dpr, GOLD);
    this.layout.draw(this.ctx, text, x, y - 34 * this.easeOut * this.dpr, TEXT_MOVES);
  }

  /** @param {GameEvent} event @param {string} colour */
  halo(event, colour) {
    const hero = this.scene.actors.get(event.source) ?? this.scene.actors.get(event.target);
    if (!hero || !this.isShowing(0.8)) return;
    const size = sizeOf(this.scene.game, this.viewport, hero.unit);
    ring(this.ctx, ...this.viewport.pixel(hero), size * (1 + this.easeOut), colour, 3 * this.dpr);
  }

  /** @param {GameEvent} event */
  ping(event) {
    const where = this.scene.actors.get(event.target) ?? event;
    if (!Number.isFinite(where.x) || !this.isShowing(2.4)) return;
    const [glyph, colour] = PINGS.get(event.name) ?? ["flag", "#fff"];
    const [x, y] = this.viewport.pixel(where);
    if (event.name === "yes" || event.name === "no") {
      // An answer has the place of its question, whose own mark is still there.
      const speaker = this.scene.actors.get(event.source);
      for (const [left, top] of speaker ? [[x, y], this.viewport.pixel(speaker)] : [[x, y]]) {
        const [across, down] = [left + 30 * this.dpr, top - 16 * this.dpr];
        disc(this.ctx, across, down, 13 * this.dpr, INK);
        drawCentred(this.ctx, glyphIcon(glyph, colour, 18 * this.dpr), across, down);
      }
      return;
    }
    ring(this.ctx, x, y, (10 + 34 * ((this.age * 1.25) % 1)) * this.dpr, colour, 2.5 * this.dpr);
    drawCentred(this.ctx, glyphIcon(glyph, colour, 26 * this.dpr), x, y);
  }
}
