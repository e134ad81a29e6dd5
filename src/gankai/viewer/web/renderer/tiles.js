/** The terrain, kept as tiles at the present scale. Until one is painted, an overview stands in. */

import { contextOf, createCanvas, mapCanvas } from "../art/canvas.js";
import { Terrain } from "../art/terrain.js";

/** @import {Game} from "../game/game.js" */
/** @import {Context2D} from "../game/types.js" */
/** @import {Viewport} from "./camera.js" */

const TILE = 256;
const OVERVIEW = 1024;
/** New tiles in one frame. */
const MAX_AT_ONCE = 3;

/** The whole map, with its longer side so many pixels. @param {Game} game @param {number} pixels */
export function overview(game, pixels, terrain = new Terrain(game)) {
  const { canvas, ctx } = mapCanvas(game, pixels);
  terrain.paint(ctx, game.bounds);
  return canvas;
}

/** A least-recently-used cache of the terrain's tiles. */
export class TerrainTiles {
  /** @param {Game} game */
  constructor(game) {
    this.bounds = game.bounds;
    this.terrain = new Terrain(game);
    this.overview = overview(game, OVERVIEW, this.terrain);
    /** The least recently shown first. @type {Map<string, HTMLCanvasElement>} */
    this.tiles = new Map();
    this.scale = 0;
    /** Whether the last frame had all its tiles. */
    this.isSharp = false;
  }

  /** @param {Context2D} ctx @param {Viewport} viewport */
  draw(ctx, viewport) {
    const { scale, originX, originY } = viewport;
    const zooming = scale !== this.scale;
    if (zooming) this.tiles.clear();
    this.scale = scale;
    this.isSharp = true;
    const [left, top] = viewport.pixel({ x: this.bounds.left, y: this.bounds.top });
    const [right, bottom] = viewport.pixel({ x: this.bounds.right, y: this.bounds.bottom });
    /** @param {number} margin In pixels, round the view. */
    const cells = (margin) => {
      const rows = spanned(
        Math.max(-margin, top),
        Math.min(viewport.height + margin, bottom),
        originY,
      );
      const columns = spanned(
        Math.max(-margin, left),
        Math.min(viewport.width + margin, right),
        originX,
      );
      return rows.flatMap((row) =>
        columns.map((column) => ({ row, column, key: `${column} ${row}` })),
      );
    };
    const shown = cells(0);
    const lacking = (/** @type {{key: string}} */ { key }) => !this.tiles.has(key);
    const urgent = shown.filter(lacking).slice(0, MAX_AT_ONCE);
    // With time to spare, one just out of view, so that a moving camera finds it ready.
    const due = urgent.length
      ? urgent
      : cells(TILE / 2)
          .filter(lacking)
          .slice(0, 1);
    for (const { row, column, key } of zooming ? [] : due)
      this.tiles.set(key, this.paint(column, row));
    const missing = new Path2D();
    for (const { row, column, key } of shown) {
      const [x, y] = [originX + column * TILE, originY + row * TILE];
      const tile = this.tiles.get(key);
      if (tile) {
        this.tiles.delete(key);
        this.tiles.set(key, tile);
        ctx.drawImage(tile, x, y);
      } else {
        this.isSharp = false;
        missing.rect(x, y, TILE, TILE);
      }
    }
    if (!this.isSharp) {
      ctx.save();
      ctx.clip(missing);
      ctx.drawImage(this.overview, left, top, right - left, bottom - top);
      ctx.restore();
    }
    for (const key of this.tiles.keys()) {
      if (this.tiles.size <= 16 + shown.length * 4) break;
      this.tiles.delete(key);
    }
  }

  /** @param {number} column @param {number} row */
  paint(column, row) {
    const tile = createCanvas(TILE, TILE);
    const ctx = contextOf(tile);
    const side = TILE / this.scale;
    ctx.setTransform(this.scale, 0, 0, -this.scale, -column * TILE, -row * TILE);
    const [left, top] = [column * side, -row * side];
    this.terrain.paint(ctx, { left, top, right: left + side, bottom: top - side });
    return tile;
  }
}

/** The numbers of the tiles between two pixels.
 * @param {number} from @param {number} to @param {number} origin */
function spanned(from, to, origin) {
  const first = Math.floor((from - origin) / TILE);
  const count = Math.ceil((to - origin) / TILE) - first;
  return Array.from({ length: Math.max(0, count) }, (_, at) => first + at);
}
