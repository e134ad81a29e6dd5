/** Icons for abilities and items, chosen from what their sheets say that they do. */

import { hashOf } from "../game/math.js";
import { disc, fillPath, glow, sprite, strokePath } from "./canvas.js";
import { abilityHue, effectThat, GOLD, hsl, INK } from "./palette.js";

/** @import {Game} from "../game/game.js" */
/** @import {ItemSheet, Context2D, SkillSheet} from "../game/types.js" */

export const GLYPHS = {
  sword: "M34-34L30-16L-2 14L-14 2L16-30ZM-24 0L0 24L-6 28L-13 21L-27 35L-35 27L-21 13L-28 6Z",
  shield: "M0-34Q14-26 29-26Q32 18 0 36Q-32 18-29-26Q-14-26 0-34Z",
  cloak: "M-10-32H10Q22-6 32 30Q16 22 8 32L0-4L-8 32Q-16 22-32 30Q-22-6-10-32Z",
  heart: "M0 32Q-36 6-33-14Q-28-36 0-18Q28-36 33-14Q36 6 0 32Z",
  boot: "M-22-32H6V2L30 14Q36 28 28 30H-24L-18 0Z",
  spark: "M0-38Q5-5 38 0Q5 5 0 38Q-5 5-38 0Q-5-5 0-38Z",
  drop: "M0-36Q26 0 25 12Q22 34 0 34Q-22 34-25 12Q-26 0 0-36Z",
  flask: "M-11-34H11V-27H7V-10L27 22Q29 33 18 33H-18Q-29 33-27 22L-7-10V-27H-11Z",
  bolt: "M10-38L-24 6H-3L-10 38L24-8H3Z",
  arrow: "M35-35L26 0L17-9L-16 24V35H-26V26H-35V16H-24L9-17L0-26Z",
  dash: "M-34-26H-16L6 0L-16 26H-34L-12 0ZM-4-26H14L36 0L14 26H-4L18 0Z",
  cross: "M-10-32H10V-10H32V10H10V32H-10V10H-32V-10H-10Z",
  burst:
    "M0-38L8-18L27-27L18-8L38 0L18 8L27 27L8 18L0 38L-8 18L-27 27L-18 8L-38 0L-18-8L-27-27L-8-18Z",
  meteor: "M-36 22Q0 4 36 22Q0 42-36 22ZM0 14L-18-10H-7V-36H7V-10H18Z",
  sight: "M0-36L9-13H-9ZM36 0L13 9V-9ZM0 36L-9 13H9ZM-36 0L-13-9V9ZM0-6L6 0L0 6L-6 0Z",
  rise: "M0-36L28-8H12V10H-12V-8H-28ZM-12 16H12V23H-12ZM-12 28H12V34H-12Z",
  home: "M0-34L36 0H24V32H8V10H-8V32H-24V0H-36Z",
  tower: "M-26-34H-14V-24H-6V-34H6V-24H14V-34H26V-12L17-6L22 34H-22L-17-6L-26-12Z",
  coin: "M0-30A30 30 0 1 0 .1-30ZM0-17L13 0L0 17L-13 0Z",
  flag: "M-24-36H-17V-32L32-16L-17 4V36H-24Z",
  tick: "M-36 4L-24-8L-10 6L24-30L36-18L-10 30Z",
  refusal: "M-32-20L-20-32L0-12L20-32L32-20L12 0L32 20L20 32L0 12L-20 32L-32 20L-12 0Z",
  jaws: "M-36-4Q0-48 36-4L24-14L18-2L9-18L0-4L-9-18L-18-2L-24-14ZM-36 4Q0 48 36 4L24 14L18 6L9 20L0 8L-9 20L-18 6L-24 14Z",
  wall: "M-34-26H-3V-11H-34ZM3-26H34V-11H3ZM-34-7H-20V8H-34ZM-15-7H15V8H-15ZM20-7H34V8H20ZM-34 12H-3V27H-34ZM3 12H34V27H3Z",
  paw: "M0-4Q14-4 22 18Q24 32 10 31Q0 26-10 31Q-24 32-22 18Q-14-4 0-4ZM-28-16a8 11 0 1 0 .1 0ZM-11-35a8 12 0 1 0 .1 0ZM11-35a8 12 0 1 0 .1 0ZM28-16a8 11 0 1 0 .1 0Z",
  cone: "M0 36L-34-18Q-26-27-16-31L-3 14L-8-34Q0-36 8-34L3 14L16-31Q26-27 34-18Z",
  link: "M-22 8a14 14 0 1 0 .1 0ZM22-36a14 14 0 1 0 .1 0ZM-14 8L8-14L14-8L-8 14Z",
  hourglass: "M-26-34H26V-26Q22-8 6 0Q22 8 26 26V34H-26V26Q-22 8-6 0Q-22-8-26-26Z",
  veil: "M-38 0Q0-38 38 0Q0 38-38 0ZM0-12a12 12 0 1 0 .1 0ZM-34 28L28-34L34-28L-28 34Z",
  portal: "M0-36a36 36 0 1 0 .1 0ZM0-27a27 27 0 1 1-.1 0ZM0-20L6-6L20 0L6 6L0 20L-6 6L-20 0L-6-6Z",
  ripple:
    "M0-36a36 36 0 1 0 .1 0ZM0-29a29 29 0 1 1-.1 0ZM0-21a21 21 0 1 0 .1 0ZM0-14a14 14 0 1 1-.1 0ZM0-6a6 6 0 1 0 .1 0Z",
  zigzag: "M-38-18L-30-24L-14 10L2-22L20 8L25-4L17-8L37-22L37 2L32 0L21 28L3-2L-15 32Z",
  loop: "M-34 18H8a15 15 0 0 0 0-30H-10V0L-34-18L-10-36V-23H8a26 26 0 0 1 0 52H-34Z",
  warning: "M0-36L38 32H-38ZM-4-12V12H4V-12ZM-4 17V25H4V17Z",
};

/** For each stat: its glyph, its hue, and how much of it is worth about the same. */
const STATS = /** @type {const} */ ([
  ["move_speed", "boot", 35, 3],
  ["attack_damage", "sword", 12, 10],
  ["ability_power", "spark", 280, 17],
  ["attack_haste", "bolt", 52, 0.12],
  ["crit_chance", "sight", 0, 0.1],
  ["armour", "shield", 205, 17],
  ["magic_resist", "cloak", 175, 17],
  ["health", "heart", 125, 130],
  ["mana", "drop", 228, 250],
]);

/** @param {SkillSheet | undefined} ability */
function abilityGlyph(ability) {
  if (!ability) return GLYPHS.spark;
  const has = (/** @type {string} */ kind) => ability.effects.some((it) => it.kind === kind);
  if (ability.wall) return GLYPHS.wall;
  if (ability.trap) return GLYPHS.jaws;
  if (has("summon")) return GLYPHS.paw;
  if (effectThat(ability, "invisible")) return GLYPHS.veil;
  if (has("teleport")) return GLYPHS.portal;
  if (ability.dash_speed > 0) return GLYPHS.dash;
  if (ability.leash.some(Boolean)) return GLYPHS.link;
  if (ability.channel) return GLYPHS.hourglass;
  if (ability.bounce_range > 0) return GLYPHS.zigzag;
  if (ability.returns) return GLYPHS.loop;
  if (ability.angle > 0 || ability.spread > 0) return GLYPHS.cone;
  if (ability.lasts && ability.radius.some(Boolean)) return GLYPHS.ripple;
  if (ability.targeting === "direction") return GLYPHS.arrow;
  if (!effectThat(ability, "damages") && effectThat(ability, "heals")) return GLYPHS.cross;
  if (!effectThat(ability, "damages") && effectThat(ability, "shields")) return GLYPHS.shield;
  if (ability.targeting === "point") return GLYPHS.meteor;
  if (ability.targeting === "unit") return GLYPHS.sight;
  if (ability.targeting === "passive") return GLYPHS.spark;
  return ability.radius.some(Boolean) ? GLYPHS.burst : GLYPHS.rise;
}

/** What an item gives, the most valuable first. @param {ItemSheet | undefined} item */
function itemLooks(item) {
  if (item?.consumable) return [{ glyph: GLYPHS.flask, hue: 345 }];
  const looks = STATS.map(([stat, glyph, hue, amount]) => ({
    glyph: GLYPHS[glyph],
    hue,
    worth: (item?.stats[stat] ?? 0) / amount,
  }));
  const given = looks.filter(({ worth }) => worth > 0).sort((a, b) => b.worth - a.worth);
  return given.length ? given : [{ glyph: GLYPHS.coin, hue: 45 }];
}

/** @param {Context2D} ctx @param {string} glyph @param {number} hue @param {number} depth */
function tile(ctx, glyph, hue, depth) {
  glow(ctx, -12, -16, 100, hsl(hue, depth, 44), hsl(hue, depth, 9));
  ctx.translate(2, 4);
  fillPath(ctx, glyph, "#00000066");
  ctx.translate(-2, -4);
  fillPath(ctx, glyph, hsl(hue, 90, 86));
}

/** An ability's square icon. @param {Game} game @param {string} id @param {number} pixels */
export function abilityIcon(game, id, pixels) {
  const ability = game.abilities.get(id);
  return sprite(`ability ${id}`, pixels, (ctx) => {
    tile(ctx, abilityGlyph(ability), abilityHue(ability), 65);
    if (ability?.ultimate) strokePath(ctx, "M-47-47H47V47H-47Z", GOLD, 6);
  });
}

/** An item's square icon, framed in gold if it is finished. @param {Game} game @param {string} id
 * @param {number} pixels */
export function itemIcon(game, id, pixels) {
  const item = game.items.get(id);
  return sprite(`item ${id}`, pixels, (ctx) => {
    const [{ glyph, hue }, second] = itemLooks(item);
    const isPart = [...game.items.values()].some((other) => other.parts.includes(id));
    const finished = !isPart && Boolean(item?.parts.length);
    tile(ctx, glyph, hue + (hashOf(id) % 37) - 18, finished ? 70 : 32);
    if (finished) strokePath(ctx, "M-47-47H47V47H-47Z", "#d9b45c", 6);
    if (!second) return;
    disc(ctx, 25, 25, 22, INK);
    ctx.transform(0.48, 0, 0, 0.48, 25, 25);
    fillPath(ctx, second.glyph, hsl(second.hue, 90, 72));
  });
}

/** One of `GLYPHS` on no background. @param {keyof typeof GLYPHS} name @param {string} colour
 * @param {number} pixels */
export function glyphIcon(name, colour, pixels) {
  return sprite(`glyph ${name} ${colour}`, pixels, (ctx) => {
    ctx.scale(1.25, 1.25);
    fillPath(ctx, GLYPHS[name], colour);
  });
}
