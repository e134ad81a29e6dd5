/** Skills that last: zones, auras, walls, traps and tethers.
 *
 * The edge has the team's colour, and is dashed until the zone begins. So that a fight stays
 * readable, only a zone that can hurt the team whose view it is has a strong fill. */

import { disc, drawCentred, fillPath, line, sprite, strokePath } from "../art/canvas.js";
import { glyphIcon } from "../art/icons.js";
import { abilityHue, hsl, INK, TEAMS } from "../art/palette.js";
import { areaOfShot, isZone, rankOf } from "../game/kits.js";
import { atRank, clamp, distance, TAU } from "../game/math.js";
import { drawArea, grown } from "./areas.js";

/** @import {Area} from "../game/kits.js" */
/** @import {Scene} from "../game/scene.js" */
/** @import {Shot} from "../game/records.js" */
/** @import {Context2D} from "../game/types.js" */
/** @import {Viewport} from "./camera.js" */

const STONE = "#77838f";
/** Seconds for which a zone brightens after each pulse, and fades before its end. */
const FLASH = 0.25;

/** Which way a zone is drawn. @param {Scene} scene @param {Shot} zone */
function lookOf({ game, now, time }, zone) {
  const sheet = game.abilities.get(zone.ability);
  if (time < zone.lands_at) return "pending";
  if (sheet?.wall) return "wall";
  if (sheet?.trap) return "trap";
  if (sheet?.targeting === "passive" && zone.until === Infinity) return "aura";
  const helps = sheet?.hits === "allies" || sheet?.hits === "allied_units";
  return helps || zone.team === now.team ? "friendly" : "hostile";
}

/** Draws the zones on the ground, with walls on top. @param {Context2D} ctx
 * @param {Viewport} viewport @param {Scene} scene */
export function drawZones(ctx, viewport, scene) {
  const zones = scene.now.shots.filter(isZone).map((zone) => ({ zone, look: lookOf(scene, zone) }));
  zones.sort((a, b) => Number(a.look === "wall") - Number(b.look === "wall"));
  for (const { zone, look } of zones) {
    drawTether(ctx, viewport, scene, zone);
    ctx.globalAlpha = clamp(0.4 + (zone.until - scene.time) / FLASH, 0.4, 1);
    drawZone(ctx, viewport, scene, zone, look);
    ctx.globalAlpha = 1;
  }
}

/** @param {Context2D} ctx @param {Viewport} viewport @param {Scene} scene @param {Shot} zone
 * @param {string} look */
function drawZone(ctx, viewport, scene, zone, look) {
  const area = areaOfShot(scene, zone);
  if (!area.radius && !distance(area.from, area.to)) return;
  const sheet = scene.game.abilities.get(zone.ability);
  const hue = abilityHue(sheet);
  const { main, light } = TEAMS[zone.team];
  const age = scene.time - zone.lands_at;
  if (look === "pending") {
    const share = clamp((scene.time - zone.started_at) / (zone.lands_at - zone.started_at), 0, 1);
    drawArea(ctx, viewport, area, { fill: hsl(hue, 90, 60, 0.1), edge: main, dash: [7, 6] });
    drawArea(ctx, viewport, grown(area, share), { fill: hsl(hue, 90, 60, 0.18) });
  } else if (look === "wall") {
    drawArea(ctx, viewport, area, { edge: INK, width: 6 });
    drawArea(ctx, viewport, area, { fill: masonry(ctx, viewport, area), edge: main, width: 2.5 });
  } else if (look === "trap") {
    drawArea(ctx, viewport, area, { fill: `${main}14`, edge: main, width: 1.5, dash: [2, 5] });
    const [x, y] = viewport.pixel(area.from);
    const size = (viewport.isClose ? 20 : 9) * viewport.dpr;
    disc(ctx, x, y, size * 0.62, `${INK}aa`);
    drawCentred(ctx, glyphIcon("jaws", light, size), x, y);
  } else if (look === "aura") {
    if (viewport.isClose) drawArea(ctx, viewport, area, { edge: `${light}40`, width: 1 });
  } else {
    // Quicker pulses would only flicker.
    const flash = sheet && sheet.interval >= 0.4 ? 1 - (age % sheet.interval) / FLASH : 0;
    const alpha = (look === "hostile" ? 0.19 : 0.09) + 0.1 * Math.max(0, flash);
    const width = look === "hostile" ? 2.5 : 1.5;
    drawArea(ctx, viewport, area, { fill: hsl(hue, 90, 60, alpha), edge: main, width });
  }
}

/** Courses of stone, laid along the area's line.
 * @param {Context2D} ctx @param {Viewport} viewport @param {Area} area */
function masonry(ctx, viewport, { from, to }) {
  const stones = sprite("masonry", Math.max(4, 90 * viewport.unit), (tile) => {
    fillPath(tile, "M-50-50H50V50H-50Z", STONE);
    fillPath(tile, "M-25-25H25V25H-25Z", "#8b97a3");
    strokePath(tile, "M-50-25H50M-50 25H50M-25-25V25M25-25V25M0-50V-25M0 25V50", "#3c444c", 5);
  });
  const pattern = ctx.createPattern(stones, "repeat");
  const degrees = (Math.atan2(from.y - to.y, to.x - from.x) * 360) / TAU;
  pattern?.setTransform(new DOMMatrix().translate(...viewport.pixel(from)).rotate(degrees));
  return pattern ?? STONE;
}

/** Whether a zone joins its caster to another unit. An aura round a summon does not.
 * @param {Scene} scene @param {Shot} zone */
function isTether({ game }, zone) {
  const sheet = game.abilities.get(zone.ability);
  const joins = !sheet || sheet.channel || sheet.toggle || sheet.leash.some(Boolean);
  return joins && zone.follows >= 0 && zone.follows !== zone.source;
}

/** A cord, which thins as it nears its leash. Before it holds, it reaches out.
 * @param {Context2D} ctx @param {Viewport} viewport @param {Scene} scene @param {Shot} zone */
function drawTether(ctx, viewport, scene, zone) {
  const [source, end] = [scene.actors.get(zone.source), scene.actors.get(zone.follows)];
  if (!source || !end || !isTether(scene, zone)) return;
  const { dpr } = viewport;
  const sheet = scene.game.abilities.get(zone.ability);
  const leash = atRank(sheet?.leash ?? [], rankOf(source.unit, zone.ability));
  const slack = leash ? clamp(3 * (1 - distance(source, end) / leash), 0.3, 1) : 1;
  const flight = zone.lands_at - zone.started_at;
  const share = flight > 0 ? clamp((scene.time - zone.started_at) / flight, 0, 1) : 1;
  const tip = {
    x: source.x + (end.x - source.x) * share,
    y: source.y + (end.y - source.y) * share,
  };
  const points = [viewport.pixel(source), viewport.pixel(tip)];
  line(ctx, points, `${TEAMS[zone.team].main}88`, 7 * slack * dpr);
  if (viewport.shows(...points[0], 5000) && viewport.shows(...points[1], 5000)) {
    ctx.setLineDash([9 * dpr, 7 * dpr]);
  }
  ctx.lineDashOffset = -((scene.time * 60) % 16) * dpr;
  line(ctx, points, hsl(abilityHue(sheet), 100, 78), 3 * slack * dpr);
  ctx.lineDashOffset = 0;
  ctx.setLineDash([]);
}
