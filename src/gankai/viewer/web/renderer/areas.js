/** Outlines and fills the shapes that skills cover: discs, rings, lines and cones. */

import { distance, TAU } from "../game/math.js";

/** @import {Area} from "../game/kits.js" */
/** @import {Context2D} from "../game/types.js" */
/** @import {Viewport} from "./camera.js" */

/** Makes the area the context's path. @param {Context2D} ctx @param {Viewport} viewport
 * @param {number[]} ends Of its line, in pixels.
 * @param {Area} area */
function trace(ctx, { scale }, [x, y, toX, toY], area) {
  const heading = Math.atan2(toY - y, toX - x);
  const length = Math.hypot(toX - x, toY - y);
  const inner = area.inner * scale;
  ctx.beginPath();
  if (area.angle > 0 && length > 0) {
    const half = (area.angle * TAU) / 720;
    ctx.arc(x, y, length, heading - half, heading + half);
    ctx.arc(x, y, Math.min(inner, length), heading + half, heading - half, true);
    ctx.closePath();
    return;
  }
  /** @param {number} radius @param {number} endRadius */
  const capsule = (radius, endRadius) => {
    const start = heading + TAU / 4;
    ctx.moveTo(x + Math.cos(start) * radius, y + Math.sin(start) * radius);
    ctx.arc(x, y, radius, start, start + TAU / 2);
    ctx.arc(toX, toY, endRadius, start + TAU / 2, start + TAU);
    ctx.closePath();
  };
  capsule(Math.max(0, area.radius * scale), Math.max(0, area.endRadius * scale));
  if (inner > 0) capsule(inner, inner);
}

/** Draws an area, if any of it is in view. `width` and `dash` are in CSS pixels.
 * @param {Context2D} ctx @param {Viewport} viewport @param {Area} area
 * @param {{fill?: string | CanvasPattern, edge?: string, width?: number, dash?: number[]}} style */
export function drawArea(ctx, viewport, area, { fill, edge, width = 2, dash = [] }) {
  const from = viewport.pixel(area.from);
  const reach = distance(area.from, area.to) + Math.max(area.radius, area.endRadius);
  if (!viewport.shows(...from, reach * viewport.scale + 10)) return;
  trace(ctx, viewport, [...from, ...viewport.pixel(area.to)], area);
  if (fill) {
    ctx.fillStyle = fill;
    ctx.fill("evenodd");
  }
  if (!edge) return;
  Object.assign(ctx, { strokeStyle: edge, lineWidth: width * viewport.dpr, lineJoin: "round" });
  // A huge outline would have millions of dashes.
  if (reach * viewport.scale < 5000) ctx.setLineDash(dash.map((it) => it * viewport.dpr));
  ctx.stroke();
  ctx.setLineDash([]);
}

/** The part of an area that a front has covered, from its start or its middle.
 * @param {Area} area @param {number} share @returns {Area} */
export function grown(area, share) {
  const { from, to, radius, endRadius, inner, angle } = area;
  const length = distance(from, to);
  if (!angle && (radius === endRadius || !length)) {
    const outer = inner + (radius - inner) * share;
    return { ...area, radius: outer, endRadius: outer };
  }
  const front = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
  return { ...area, to: front, endRadius: radius + (endRadius - radius) * share };
}
