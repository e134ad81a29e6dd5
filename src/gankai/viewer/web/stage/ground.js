/** The terrain, kept as tiles at the present scale. Until one is painted, an overview stands in. */

import { blank, penOf } from "../art/pen.js";
import { Terrain } from "../art/terrain.js";

/** @import {Game} from "../game/game.js" */
/** @import {Pen} from "../game/types.js" */
/** @import {Lens} from "./camera.js" */

const TILE = 256;
const OVERVIEW = 1024;
/** New tiles in one frame. */
const MOST_AT_ONCE = 3;

/** The whole map, with its longer side so many pixels. @param {Game} game @param {number} pixels */
export function overview(game, pixels, terrain = new Terrain(game)) {
  const { left, bottom, right, top } = game.bounds;
  const scale = pixels / Math.max(right - left, top - bottom);
  const canvas = blank((right - left) * scale, (top - bottom) * scale);
  const pen = penOf(canvas);
  pen.setTransform(scale, 0, 0, -scale, -left * scale, top * scale);
  terrain.paint(pen, game.bounds);
  return canvas;
}

export class Ground {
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

  /** @param {Pen} pen @param {Lens} lens */
  draw(pen, lens) {
    const { scale, originX, originY } = lens;
    const zooming = scale !== this.scale;
    if (zooming) this.tiles.clear();
    this.scale = scale;
    this.isSharp = true;
    const [left, top] = lens.pixel({ x: this.bounds.left, y: this.bounds.top });
    const [right, bottom] = lens.pixel({ x: this.bounds.right, y: this.bounds.bottom });
    /** @param {number} margin In pixels, round the view. */
    const cells = (margin) => {
      const rows = spanned(Math.max(-margin, top), Math.min(lens.height + margin, bottom), originY);
      const columns = spanned(
        Math.max(-margin, left),
        Math.min(lens.width + margin, right),
        originX,
      );
      return rows.flatMap((row) =>
        columns.map((column) => ({ row, column, key: `${column} ${row}` })),
      );
    };
    const shown = cells(0);
    const lacking = (/** @type {{key: string}} */ { key }) => !this.tiles.has(key);
    const urgent = shown.filter(lacking).slice(0, MOST_AT_ONCE);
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
        pen.drawImage(tile, x, y);
      } else {
        this.isSharp = false;
        missing.rect(x, y, TILE, TILE);
      }
    }
    if (!this.isSharp) {
      pen.save();
      pen.clip(missing);
      pen.drawImage(this.overview, left, top, right - left, bottom - top);
      pen.restore();
    }
    for (const key of this.tiles.keys()) {
      if (this.tiles.size <= 16 + shown.length * 4) break;
      this.tiles.delete(key);
    }
  }

  /** @param {number} column @param {number} row */
  paint(column, row) {
    const tile = blank(TILE, TILE);
    const pen = penOf(tile);
    const side = TILE / this.scale;
    pen.setTransform(this.scale, 0, 0, -this.scale, -column * TILE, -row * TILE);
    const [left, top] = [column * side, -row * side];
    this.terrain.paint(pen, { left, top, right: left + side, bottom: top - side });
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
