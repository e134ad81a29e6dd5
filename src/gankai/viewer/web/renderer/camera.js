/** Which part of the map is in view. Pixels are the canvas's own, not CSS pixels. */

import { clamp } from "../game/math.js";

/** @import {Game} from "../game/game.js" */
/** @import {Vec2} from "../game/types.js" */

/** CSS pixels to a bot unit: the most, and what suits a fight. */
export const MAX_ZOOM = 1.2;
export const FIGHT_ZOOM = 0.3;

/** The centre and zoom of the view, in the game's lengths. */
export class Camera {
  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    this.width = 1;
    this.height = 1;
    /** Pixels to a CSS pixel. */
    this.dpr = 1;
    this.x = 0;
    this.y = 0;
    /** As `FIGHT_ZOOM`. Anything less than the whole map needs shows the whole map. */
    this.zoom = 0;
  }

  /** Pixels to one of the game's lengths. */
  get scale() {
    return (Math.max(this.zoom, this.minZoom) * this.dpr) / this.game.botUnit;
  }

  get minZoom() {
    const { left, bottom, right, top } = this.game.bounds;
    const fit = Math.min(this.width / (right - left), this.height / (top - bottom));
    return Math.min(MAX_ZOOM, (0.97 * fit * this.game.botUnit) / this.dpr);
  }

  /** Whether there is room for names and numbers. */
  get isClose() {
    return Math.max(this.zoom, this.minZoom) > 0.16;
  }

  /** Keeps the map in view, and fixes where its origin falls: on a whole pixel, so that the
   * ground can be copied without resampling. */
  snapshot() {
    const { left, bottom, right, top } = this.game.bounds;
    const scale = this.scale;
    /** @param {number} at @param {number} low @param {number} high @param {number} pixels */
    const held = (at, low, high, pixels) => {
      const slack = (high - low) * (1 - (this.minZoom * this.dpr) / this.game.botUnit / scale);
      const reach = Math.min(slack, (high - low) / 2 - (0.3 * pixels) / scale);
      return (
        (low + high) / 2 + clamp(at - (low + high) / 2, -Math.max(0, reach), Math.max(0, reach))
      );
    };
    this.x = held(this.x, left, right, this.width);
    this.y = held(this.y, bottom, top, this.height);
    return new Viewport(
      scale,
      Math.round(this.width / 2 - this.x * scale),
      Math.round(this.height / 2 + this.y * scale),
      this,
    );
  }

  /** @param {Vec2} point */
  lookAt({ x, y }) {
    this.x = x;
    this.y = y;
  }

  /** @param {number} right @param {number} down In pixels. */
  pan(right, down) {
    this.x += right / this.scale;
    this.y -= down / this.scale;
  }

  /** @param {number} factor @param {Vec2} [pivot] The place that stays where it is. */
  zoomBy(factor, pivot = this) {
    const before = this.scale;
    this.zoom = clamp(Math.max(this.zoom, this.minZoom) * factor, this.minZoom, MAX_ZOOM);
    const kept = before / this.scale;
    this.lookAt({ x: pivot.x + (this.x - pivot.x) * kept, y: pivot.y + (this.y - pivot.y) * kept });
  }

  /** @param {number} zoom */
  setZoom(zoom) {
    this.zoom = clamp(zoom, 0, MAX_ZOOM);
  }
}

/** A camera's transform for one frame, between the game's lengths and pixels. */
export class Viewport {
  /** @param {number} scale @param {number} originX @param {number} originY
   * @param {Camera} camera */
  constructor(scale, originX, originY, camera) {
    this.scale = scale;
    this.originX = originX;
    this.originY = originY;
    this.width = camera.width;
    this.height = camera.height;
    this.dpr = camera.dpr;
    this.isClose = camera.isClose;
    /** Pixels to a bot unit. */
    this.unit = scale * camera.game.botUnit;
  }

  /** From the map to the canvas. @param {Vec2} point @returns {[number, number]} */
  pixel({ x, y }) {
    return [this.originX + x * this.scale, this.originY - y * this.scale];
  }

  /** From the canvas to the map. @param {number} x @param {number} y @returns {Vec2} */
  place(x, y) {
    return { x: (x - this.originX) / this.scale, y: (this.originY - y) / this.scale };
  }

  /** @param {number} x @param {number} y @param {number} margin */
  shows(x, y, margin) {
    return x > -margin && y > -margin && x < this.width + margin && y < this.height + margin;
  }
}
