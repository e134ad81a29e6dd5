/** The whole map in small, with the camera's frame on it. */

import { INK, TEAMS } from "../art/palette.js";
import { blank, penOf, ring, stamp } from "../art/pen.js";
import { portrait } from "../art/portraits.js";
import { PINGS } from "./effects.js";

/** @import {Game} from "../game/game.js" */
/** @import {Scene} from "../game/scene.js" */
/** @import {Spot} from "../game/types.js" */
/** @import {Lens} from "./camera.js" */

/** Its longer side, in CSS pixels. */
const SIDE = 190;

export class Minimap {
  /** @param {HTMLCanvasElement} canvas @param {Game} game @param {HTMLCanvasElement} overview */
  constructor(canvas, game, overview) {
    const { left, bottom, right, top } = game.bounds;
    this.canvas = canvas;
    this.game = game;
    this.dot = Math.min(2, devicePixelRatio);
    this.scale = (SIDE * this.dot) / Math.max(right - left, top - bottom);
    this.ground = blank((right - left) * this.scale, (top - bottom) * this.scale);
    const { width, height } = this.ground;
    Object.assign(canvas, { width, height });
    canvas.style.width = `${width / this.dot}px`;
    const pen = penOf(this.ground);
    pen.imageSmoothingQuality = "high";
    pen.drawImage(overview, 0, 0, width, height);
  }

  /** @param {{clientX: number, clientY: number}} event @returns {Spot} */
  place(event) {
    const box = this.canvas.getBoundingClientRect();
    const { left, bottom, right, top } = this.game.bounds;
    return {
      x: left + ((event.clientX - box.left) / box.width) * (right - left),
      y: top - ((event.clientY - box.top) / box.height) * (top - bottom),
    };
  }

  /** @param {Spot} spot @returns {[number, number]} */
  pixel({ x, y }) {
    return [(x - this.game.bounds.left) * this.scale, (this.game.bounds.top - y) * this.scale];
  }

  /** @param {Scene} scene @param {Lens} lens @param {HTMLCanvasElement | null} fog */
  draw(scene, lens, fog) {
    const { game, dot, canvas } = this;
    const pen = penOf(canvas);
    pen.clearRect(0, 0, canvas.width, canvas.height);
    pen.drawImage(this.ground, 0, 0);
    if (fog) pen.drawImage(fog, 0, 0, canvas.width, canvas.height);
    const figures = [...scene.figures.values()];
    for (const figure of figures) {
      const { kind, team } = figure.unit;
      const [x, y] = this.pixel(figure).map(Math.round);
      const half = (kind === "core" ? 4 : kind === "tower" ? 2 : 1) * dot;
      pen.fillStyle = INK;
      if (half > dot) pen.fillRect(x - half - 1, y - half - 1, half * 2 + 2, half * 2 + 2);
      pen.fillStyle = TEAMS[team].main;
      pen.fillRect(x - half, y - half, half * 2, half * 2);
    }
    for (const figure of figures) {
      const member = figure.unit.kind === "hero" && game.members.get(figure.unit.id);
      if (!member) continue;
      stamp(pen, portrait(game, member.sheet, member.team, 18 * dot), ...this.pixel(figure));
    }
    for (const tick of scene.past) {
      for (const event of tick.events) {
        if (event.kind !== "ping") continue;
        const radius = (3 + 12 * ((scene.time - tick.time) % 1)) * dot;
        ring(pen, ...this.pixel(event), radius, PINGS.get(event.name)?.[1] ?? "#fff", 2 * dot);
      }
    }
    const size = this.scale / lens.scale;
    pen.strokeStyle = "#ffffffcc";
    pen.lineWidth = dot;
    pen.strokeRect(...this.pixel(lens.place(0, 0)), lens.width * size, lens.height * size);
  }
}
