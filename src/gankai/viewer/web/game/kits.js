/** What a skill's sheet means on the ground: its area at a rank, and the zones in a scene. */

import { atRank, distance, finiteOr, lerp, TAU } from "./math.js";

/** @import {Actor, Scene} from "./scene.js" */
/** @import {Shot, Unit} from "./records.js" */
/** @import {SkillSheet, Vec2} from "./types.js" */

/** All within `radius` of a line, which may have no length, as in `gankai.game.kits.areas`.
 * With an `angle`, in degrees, it is a cone that opens from `from`. With `inner`, it has a hole.
 * @typedef {{from: Vec2, to: Vec2, radius: number, endRadius: number, inner: number,
 *   angle: number}} Area */

/** @param {SkillSheet | undefined} sheet @param {Vec2} from @param {Vec2} to
 * @param {number} radius @param {number} rank @returns {Area} */
function areaBetween(sheet, from, to, radius, rank) {
  const isLine = sheet?.targeting === "direction";
  // A ring that grows keeps its thickness.
  const inner = sheet?.inner_radius ? sheet.inner_radius + radius - atRank(sheet.radius, rank) : 0;
  const endRadius = isLine ? (sheet.end_radius ?? radius) : radius;
  return { from, to, radius, endRadius, inner: Math.max(0, inner), angle: sheet?.angle ?? 0 };
}

/** Where a cast at a point goes off: within its limits, and for a line at the end of that.
 * @param {SkillSheet} sheet @param {number} range @param {Vec2} caster @param {Vec2} point */
export function aimOf(sheet, range, caster, point) {
  const gap = distance(caster, point);
  const heading = Math.atan2(point.y - caster.y, point.x - caster.x);
  if (sheet.targeting === "direction") {
    return towards(caster, heading, sheet.offset + lengthOf(sheet, range, gap));
  }
  return towards(caster, heading, Math.max(sheet.min_range, Math.min(range, gap)));
}

/** A point that a unit faces, which is known only while it walks or has a target.
 * @param {Actor} actor */
export function facedBy(actor) {
  return Number.isNaN(actor.heading) ? null : towards(actor, -actor.heading, 1);
}

/** That of a line. @param {SkillSheet} sheet @param {number} range
 * @param {number} gap From its caster to the point aimed at. */
function lengthOf({ ends_at_aim, offset }, range, gap) {
  return ends_at_aim ? Math.max(0, Math.min(range, gap - offset)) : range;
}

/** What a cast from one place at another covers: one area, or one for each shot of a fan.
 * For a `self` skill, `aim` is any point that its caster faces.
 * @param {SkillSheet} sheet @param {number} rank @param {Vec2} caster @param {Vec2} aim */
export function areasOf(sheet, rank, caster, aim) {
  const radius = atRank(sheet.radius, rank);
  const heading = Math.atan2(aim.y - caster.y, aim.x - caster.x);
  if (sheet.targeting !== "direction") {
    const isAimed = sheet.targeting === "point" || sheet.targeting === "unit";
    const centre = towards(isAimed ? aim : caster, heading, sheet.offset);
    const [from, to] = [1, -1].map((side) =>
      towards(centre, heading + (side * TAU) / 4, sheet.across / 2),
    );
    return [areaBetween(sheet, from, to, radius + sheet.scatter, rank)];
  }
  const shots = Math.max(1, atRank(sheet.shots, rank));
  const step = sheet.spread >= 360 ? 360 / shots : sheet.spread / Math.max(1, shots - 1);
  const first = sheet.spread >= 360 ? 0 : (-step * (shots - 1)) / 2;
  const start = towards(caster, heading, sheet.offset);
  const length = lengthOf(sheet, atRank(sheet.range, rank), distance(caster, aim));
  return Array.from({ length: shots }, (_, index) => {
    const turn = ((first + step * index) * TAU) / 360;
    return areaBetween(sheet, start, towards(start, heading + turn, length), radius, rank);
  });
}

/** @param {Vec2} from @param {number} heading Anticlockwise, in radians. @param {number} length */
function towards({ x, y }, heading, length) {
  return { x: x + Math.cos(heading) * length, y: y + Math.sin(heading) * length };
}

/** The rank at which a unit has a skill, or 1 where this view does not tell.
 * @param {Unit | undefined} unit @param {string} id */
export function rankOf(unit, id) {
  return unit?.hero?.abilities?.find((ability) => ability.id === id)?.rank || 1;
}

/** Whether it stays in play after it lands. @param {Shot} shot */
export function isZone(shot) {
  return !Number.isNaN(shot.until);
}

/** The ground that a shot covers. A zone moves and grows smoothly between two ticks.
 * @param {Scene} scene @param {Shot} shot */
export function areaOfShot(scene, shot) {
  const sheet = scene.game.abilities.get(shot.ability);
  const next = (isZone(shot) && sameZone(scene.next.shots, shot)) || shot;
  const carrier = scene.actors.get(shot.follows);
  const dx = carrier ? carrier.x - carrier.unit.x : (next.x - shot.x) * scene.share;
  const dy = carrier ? carrier.y - carrier.unit.y : (next.y - shot.y) * scene.share;
  // The far end of a line that orbits moves otherwise than its start.
  const swingX = (next.to_x - next.x - (shot.to_x - shot.x)) * scene.share;
  const swingY = (next.to_y - next.y - (shot.to_y - shot.y)) * scene.share;
  return areaBetween(
    sheet,
    { x: shot.x + dx, y: shot.y + dy },
    { x: shot.to_x + dx + swingX, y: shot.to_y + dy + swingY },
    finiteOr(lerp(shot.radius, next.radius, scene.share), 0) + (sheet?.scatter ?? 0),
    rankOf(scene.unit(shot.source), shot.ability),
  );
}

/** The zone a tick later, unless others of the same cast could be taken for it.
 * @param {Shot[]} shots @param {Shot} zone */
function sameZone(shots, { ability, source, lands_at }) {
  const alike = shots.filter(
    (it) => it.ability === ability && it.source === source && it.lands_at === lands_at,
  );
  return alike.length === 1 && alike[0];
}

/** The skill that a hero is channelling and the share of its time that is left, if it is.
 * @param {Scene} scene @param {Unit} unit */
export function channelOf({ game, time }, unit) {
  const id = unit.hero?.channel;
  if (!id || !unit.hero) return null;
  const durations = game.abilities.get(id)?.duration ?? [];
  const whole = unit.hero.abilities ? atRank(durations, rankOf(unit, id)) : Math.max(...durations);
  const left = Math.min(1, finiteOr((unit.hero.channel_until - time) / whole, 1));
  return { name: game.abilityName(id), left };
}

/** How many stacks a unit has gained for good from each skill's buffs. @param {Unit} unit */
export function permanentStacks({ statuses }) {
  const lasting = statuses.filter((it) => it.kind === "buff" && it.until === Infinity);
  return new Map(lasting.filter((it) => it.stacks > 1).map((it) => [it.name, it.stacks]));
}

/** A hero's resources, in its sheet's order. One with no limit has a `most` of 0.
 * @param {Scene} scene @param {Unit} unit */
export function resourcesOf({ game }, unit) {
  const sheets = game.heroes.get(unit.name)?.resources ?? {};
  return (unit.hero?.resources ?? []).map(({ id, amount }) => ({
    name: game.resourceName(unit, id),
    amount,
    most: (Object.hasOwn(sheets, id) && sheets[id].most) || 0,
  }));
}
