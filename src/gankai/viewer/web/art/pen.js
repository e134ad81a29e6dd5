/** Strokes that all the art is made of, and a store of pictures that are costly to draw. */

import { TAU } from "../game/numbers.js";
import { FONT } from "./palette.js";

/** @import {Pen} from "../game/types.js" */

const MOST_SPRITES = 1500;

/** @param {HTMLCanvasElement} canvas */
export function penOf(canvas) {
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("This browser cannot draw on a canvas.");
  return pen;
}

/** @param {number} width @param {number} height */
export function blank(width, height) {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.ceil(width));
  canvas.height = Math.max(1, Math.ceil(height));
  return canvas;
}

/** @param {Pen} pen @param {number} x @param {number} y @param {number} radius
 * @param {string | CanvasGradient} colour */
export function disc(pen, x, y, radius, colour) {
  pen.beginPath();
  pen.arc(x, y, Math.max(0, radius), 0, TAU);
  pen.fillStyle = colour;
  pen.fill();
}

/** Clockwise from the top, for `share` of the way round.
 * @param {Pen} pen @param {number} x @param {number} y @param {number} radius
 * @param {string} colour @param {number} width */
export function ring(pen, x, y, radius, colour, width, share = 1) {
  pen.beginPath();
  pen.arc(x, y, Math.max(0, radius), -TAU / 4, TAU * (share - 0.25));
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}

/** @param {Pen} pen @param {number[][]} points @param {string | CanvasGradient} colour
 * @param {number} width */
export function line(pen, points, colour, width) {
  pen.beginPath();
  pen.moveTo(points[0][0], points[0][1]);
  // One point makes a disc, if it goes somewhere.
  if (points.length === 1) pen.lineTo(points[0][0] + width / 1000, points[0][1]);
  for (const [x, y] of points.slice(1)) pen.lineTo(x, y);
  pen.lineCap = pen.lineJoin = "round";
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}

/** Fills an SVG path. @param {Pen} pen @param {string} path @param {string} colour */
export function shape(pen, path, colour) {
  pen.fillStyle = colour;
  pen.fill(new Path2D(path));
}

/** Strokes an SVG path.
 * @param {Pen} pen @param {string} path @param {string} colour @param {number} width */
export function trace(pen, path, colour, width) {
  pen.lineCap = pen.lineJoin = "round";
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke(new Path2D(path));
}

/** A disc that fades from one colour at its centre to another.
 * @param {Pen} pen @param {number} x @param {number} y @param {number} radius
 * @param {string} inner @param {string} outer */
export function glow(pen, x, y, radius, inner, outer) {
  const fade = pen.createRadialGradient(x, y, 0, x, y, radius);
  fade.addColorStop(0, inner);
  fade.addColorStop(1, outer);
  disc(pen, x, y, radius, fade);
}

/** @type {Map<string, HTMLCanvasElement>} */
const sprites = new Map();

/** @param {string} key @param {() => HTMLCanvasElement} make */
function kept(key, make) {
  let canvas = sprites.get(key);
  if (!canvas) {
    if (sprites.size >= MOST_SPRITES) sprites.clear();
    canvas = make();
    sprites.set(key, canvas);
  }
  return canvas;
}

/** A square picture, drawn once. `paint` works from -50 to 50.
 * @param {string} key @param {number} pixels @param {(pen: Pen) => void} paint */
export function sprite(key, pixels, paint) {
  const size = Math.min(1024, Math.ceil(pixels));
  return kept(`${size} ${key}`, () => {
    const canvas = blank(size, size);
    const pen = penOf(canvas);
    pen.setTransform(size / 100, 0, 0, size / 100, size / 2, size / 2);
    paint(pen);
    return canvas;
  });
}

/** Words with a dark edge, or on a plate, which read on any ground.
 * @param {string} words @param {number} pixels @param {string} colour */
export function lettering(words, pixels, colour, plate = "") {
  const size = Math.round(pixels);
  const text = words.length > 60 ? `${words.slice(0, 59)}…` : words;
  return kept(`${size} ${colour} ${plate} "${text}`, () => {
    const canvas = blank(1, size * 1.6);
    const pen = penOf(canvas);
    const font = `600 ${size}px ${FONT}`;
    pen.font = font;
    canvas.width = Math.ceil(pen.measureText(text).width + size);
    Object.assign(pen, { font, textAlign: "center", textBaseline: "middle", lineJoin: "round" });
    const [x, y] = [canvas.width / 2, canvas.height * 0.54];
    if (plate) {
      pen.roundRect(0.5, 0.5, canvas.width - 1, canvas.height - 1, size / 3);
      pen.fillStyle = "#0a0f14dd";
      pen.fill();
      pen.strokeStyle = plate;
      pen.stroke();
    } else {
      pen.strokeStyle = "#06090ccc";
      pen.lineWidth = size / 3.5;
      pen.strokeText(text, x, y);
    }
    pen.fillStyle = colour;
    pen.fillText(text, x, y);
    return canvas;
  });
}

/** Centred on whole pixels, which is sharp and fast.
 * @param {Pen} pen @param {HTMLCanvasElement} picture @param {number} x @param {number} y */
export function stamp(pen, picture, x, y) {
  pen.drawImage(picture, Math.round(x - picture.width / 2), Math.round(y - picture.height / 2));
}
