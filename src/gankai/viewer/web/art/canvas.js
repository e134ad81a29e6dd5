/** Drawing primitives in pixels, and a cache of sprites. */

import { clamp, TAU } from "../game/math.js";
import { FONT, INK } from "./palette.js";

/** @import {Game} from "../game/game.js" */
/** @import {Context2D} from "../game/types.js" */

const MAX_SPRITES = 1500;

/** The canvas's 2D context. @param {HTMLCanvasElement} canvas */
export function contextOf(canvas, alpha = true) {
  const ctx = canvas.getContext("2d", { alpha });
  if (!ctx) throw new Error("This browser cannot draw on a canvas.");
  return ctx;
}

/** An off-screen canvas of at least one pixel. @param {number} width @param {number} height */
export function createCanvas(width, height) {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.ceil(width));
  canvas.height = Math.max(1, Math.ceil(height));
  return canvas;
}

/** A canvas the shape of the map, with a context that draws in the game's lengths.
 * @param {Game} game @param {number} pixels Of its longer side. */
export function mapCanvas({ bounds: { left, bottom, right, top } }, pixels) {
  const scale = pixels / Math.max(right - left, top - bottom);
  const canvas = createCanvas((right - left) * scale, (top - bottom) * scale);
  const ctx = contextOf(canvas);
  ctx.setTransform(scale, 0, 0, -scale, -left * scale, top * scale);
  return { canvas, ctx, scale };
}

/** Fills a circle. @param {Context2D} ctx @param {number} x @param {number} y
 * @param {number} radius @param {string | CanvasGradient} colour */
export function disc(ctx, x, y, radius, colour) {
  ctx.beginPath();
  ctx.arc(x, y, Math.max(0, radius), 0, TAU);
  ctx.fillStyle = colour;
  ctx.fill();
}

/** Strokes a circle. @param {Context2D} ctx @param {number} x @param {number} y
 * @param {number} radius @param {string} colour @param {number} width */
export function ring(ctx, x, y, radius, colour, width) {
  ctx.beginPath();
  ctx.arc(x, y, Math.max(0, radius), -TAU / 4, TAU * 0.75);
  ctx.strokeStyle = colour;
  ctx.lineWidth = width;
  ctx.stroke();
}

/** Strokes a polyline with round ends. @param {Context2D} ctx @param {number[][]} points
 * @param {string | CanvasGradient} colour @param {number} width */
export function line(ctx, points, colour, width) {
  ctx.beginPath();
  ctx.moveTo(points[0][0], points[0][1]);
  // One point makes a disc, if it goes somewhere.
  if (points.length === 1) ctx.lineTo(points[0][0] + width / 1000, points[0][1]);
  for (const [x, y] of points.slice(1)) ctx.lineTo(x, y);
  ctx.lineCap = ctx.lineJoin = "round";
  ctx.strokeStyle = colour;
  ctx.lineWidth = width;
  ctx.stroke();
}

/** A bar on a dark ground, filled to `share`. @param {Context2D} ctx @param {number} left
 * @param {number} top @param {number} width @param {number} height @param {number} share
 * @param {string} colour */
export function bar(ctx, left, top, width, height, share, colour) {
  ctx.fillStyle = INK;
  ctx.fillRect(left - 1, top - 1, width + 2, height + 2);
  ctx.fillStyle = colour;
  ctx.fillRect(left, top, Math.ceil(width * clamp(share, 0, 1)), height);
}

/** Fills an SVG path. @param {Context2D} ctx @param {string} path @param {string} colour */
export function fillPath(ctx, path, colour) {
  ctx.fillStyle = colour;
  ctx.fill(new Path2D(path));
}

/** Strokes an SVG path.
 * @param {Context2D} ctx @param {string} path @param {string} colour @param {number} width */
export function strokePath(ctx, path, colour, width) {
  ctx.lineCap = ctx.lineJoin = "round";
  ctx.strokeStyle = colour;
  ctx.lineWidth = width;
  ctx.stroke(new Path2D(path));
}

/** A disc that fades from one colour at its centre to another.
 * @param {Context2D} ctx @param {number} x @param {number} y @param {number} radius
 * @param {string} inner @param {string} outer */
export function glow(ctx, x, y, radius, inner, outer) {
  const fade = ctx.createRadialGradient(x, y, 0, x, y, radius);
  fade.addColorStop(0, inner);
  fade.addColorStop(1, outer);
  disc(ctx, x, y, radius, fade);
}

/** @type {Map<string, HTMLCanvasElement>} */
const sprites = new Map();

/** @param {string} key @param {() => HTMLCanvasElement} make */
function cached(key, make) {
  let canvas = sprites.get(key);
  if (!canvas) {
    if (sprites.size >= MAX_SPRITES) sprites.clear();
    canvas = make();
    sprites.set(key, canvas);
  }
  return canvas;
}

/** A square picture, drawn once. `paint` works from -50 to 50.
 * @param {string} key @param {number} pixels @param {(ctx: Context2D) => void} paint */
export function sprite(key, pixels, paint) {
  const size = Math.min(1024, Math.ceil(pixels));
  return cached(`${size} ${key}`, () => {
    const canvas = createCanvas(size, size);
    const ctx = contextOf(canvas);
    ctx.setTransform(size / 100, 0, 0, size / 100, size / 2, size / 2);
    paint(ctx);
    return canvas;
  });
}

/** Text that is `pixels` high, outlined, or boxed in the colour `plate`. @param {string} text
 * @param {number} pixels @param {string} colour */
export function textSprite(text, pixels, colour, plate = "") {
  const size = Math.round(pixels);
  const shown = text.length > 60 ? `${text.slice(0, 59)}…` : text;
  return cached(`${size} ${colour} ${plate} "${shown}`, () => {
    const canvas = createCanvas(1, size * 1.6);
    const ctx = contextOf(canvas);
    const font = `600 ${size}px ${FONT}`;
    ctx.font = font;
    canvas.width = Math.ceil(ctx.measureText(shown).width + size);
    Object.assign(ctx, { font, textAlign: "center", textBaseline: "middle", lineJoin: "round" });
    const [x, y] = [canvas.width / 2, canvas.height * 0.54];
    if (plate) {
      ctx.roundRect(0.5, 0.5, canvas.width - 1, canvas.height - 1, size / 3);
      ctx.fillStyle = "#0a0f14dd";
      ctx.fill();
      ctx.strokeStyle = plate;
      ctx.stroke();
    } else {
      ctx.strokeStyle = "#06090ccc";
      ctx.lineWidth = size / 3.5;
      ctx.strokeText(shown, x, y);
    }
    ctx.fillStyle = colour;
    ctx.fillText(shown, x, y);
    return canvas;
  });
}

/** Draws a sprite centred on whole pixels, which is sharp and fast. @param {Context2D} ctx
 * @param {HTMLCanvasElement} picture @param {number} x @param {number} y */
export function drawCentred(ctx, picture, x, y) {
  ctx.drawImage(picture, Math.round(x - picture.width / 2), Math.round(y - picture.height / 2));
}
