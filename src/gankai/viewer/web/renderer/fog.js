/**
 * Shades the ground that a team cannot see, from its units' sight and the walls. The shade is only
 * a guide: which units are shown is what the game said that the team saw.
 */

import { contextOf, createCanvas, line, mapCanvas } from "../art/canvas.js";
import { TAU } from "../game/math.js";

/** @import {Game} from "../game/game.js" */
/** @import {Observation} from "../game/records.js" */
/** @import {Context2D} from "../game/types.js" */
/** @import {Viewport} from "./camera.js" */

const CELLS = 200;
const RAYS = 96;
/** In bot units, for a unit whose sheet does not say. */
const SIGHT = 1200;
const NIGHT = [4, 8, 18];
const DARK = 150;
const MIXED = -1;
/** In pixels. */
const BLOCK = 32;
const DIRECTIONS = Array.from({ length: RAYS }, (_, ray) => [
  Math.cos((ray * TAU) / RAYS),
  Math.sin((ray * TAU) / RAYS),
]);

/** The fog of war: a coarse grid, lit by raycasts from a team's units. */
export class Fog {
  /** @param {Game} game */
  constructor(game) {
    const { canvas, ctx, scale } = mapCanvas(game, CELLS);
    const { width, height } = canvas;
    this.game = game;
    this.scale = scale;
    this.canvas = createCanvas(width, height);
    for (const wall of game.map.walls) line(ctx, wall.points, "#000", wall.radius * 2);
    this.walls = ctx.getImageData(0, 0, width, height).data;
    this.shade = new ImageData(width, height);
    for (let at = 0; at < this.shade.data.length; at += 4) this.shade.data.set(NIGHT, at);
    this.lit = new Uint8Array(width * height);
    /** @type {Observation | null} */
    this.observation = null;
  }

  /** A picture to lay over the whole map, or null where nothing is hidden.
   * @param {Observation} observation */
  over(observation) {
    if (observation.team === "neutral" || !this.game.description.fog) return null;
    if (observation === this.observation) return this.canvas;
    this.observation = observation;
    const { game, scale, lit } = this;
    lit.fill(0);
    for (const unit of observation.units) {
      if (unit.team !== observation.team || !(unit.hp > 0)) continue;
      if (unit.kind === "point" && !game.sheetOf(unit)?.sight) continue;
      const sight = (game.sheetOf(unit)?.sight || SIGHT * game.botUnit) * scale;
      this.light((unit.x - game.bounds.left) * scale, (game.bounds.top - unit.y) * scale, sight);
    }
    const { width, height, data } = this.shade;
    for (let y = 0; y < height; y++) {
      const [above, below] = [y > 0 ? -width : 0, y < height - 1 ? width : 0];
      for (let x = 0, at = y * width; x < width; x++, at++) {
        const beside = lit[x > 0 ? at - 1 : at] + lit[x < width - 1 ? at + 1 : at];
        const light = 2 * lit[at] + beside + lit[at + above] + lit[at + below];
        data[at * 4 + 3] = DARK - (DARK * light) / 6;
      }
    }
    contextOf(this.canvas).putImageData(this.shade, 0, 0);
    return this.canvas;
  }

  /** Lays the last picture from `over` on the map. Stretching it is slow without a GPU, so only
   * the blocks that hold an edge are stretched. @param {Context2D} ctx
   * @param {Viewport} viewport */
  draw(ctx, viewport) {
    const [left, top] = viewport.pixel({ x: this.game.bounds.left, y: this.game.bounds.top });
    const cell = viewport.scale / this.scale;
    const side = BLOCK / cell;
    ctx.fillStyle = `rgb(${NIGHT.join(" ")} / ${DARK / 255})`;
    for (let y = 0; y < viewport.height; y += BLOCK) {
      const row = (y - top) / cell;
      let from = 0;
      let run = this.shadeOf(-left / cell, row, side);
      for (let x = BLOCK; from < viewport.width; x += BLOCK) {
        const shade = x < viewport.width ? this.shadeOf((x - left) / cell, row, side) : Number.NaN;
        if (shade === run) continue;
        const width = x - from;
        if (run === DARK) ctx.fillRect(from, y, width, BLOCK);
        else if (run)
          ctx.drawImage(
            this.canvas,
            (from - left) / cell,
            row,
            width / cell,
            side,
            from,
            y,
            width,
            BLOCK,
          );
        [from, run] = [x, shade];
      }
    }
  }

  /** The one shade of a square of cells and those round it, or `MIXED`. Off the map is unshaded.
   * @param {number} left @param {number} top @param {number} side */
  shadeOf(left, top, side) {
    const { width, height, data } = this.shade;
    let first = MIXED;
    for (let row = Math.floor(top - 0.5); row < top + side + 0.5; row++) {
      for (let column = Math.floor(left - 0.5); column < left + side + 0.5; column++) {
        const inside = row >= 0 && column >= 0 && row < height && column < width;
        const shade = inside ? data[(row * width + column) * 4 + 3] : 0;
        if (first === MIXED) first = shade;
        else if (shade !== first) return MIXED;
      }
    }
    return first;
  }

  /** @param {number} x @param {number} y @param {number} sight In cells. */
  light(x, y, sight) {
    const { width, height } = this.shade;
    const { lit, walls } = this;
    for (const [right, down] of DIRECTIONS) {
      // A ray goes a little way into a wall, so that the wall's own face is lit.
      for (let step = 0, blocked = 0; step < sight && blocked < 2; step++) {
        const column = Math.floor(x + right * step);
        const row = Math.floor(y + down * step);
        if (!(column >= 0 && row >= 0 && column < width && row < height)) break;
        lit[row * width + column] = 1;
        if (blocked || walls[(row * width + column) * 4 + 3] > 200) blocked++;
      }
    }
  }
}
