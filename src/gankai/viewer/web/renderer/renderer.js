/** The map's canvas. */

import { contextOf } from "../art/canvas.js";
import { INK } from "../art/palette.js";
import { clamp, distance } from "../game/math.js";
import { isObjective } from "../game/objectives.js";
import { Camera } from "./camera.js";
import { drawCastFlashes, drawEffects } from "./effects.js";
import { Fog } from "./fog.js";
import { LabelLayout } from "./labels.js";
import { drawCaptions, drawMarks } from "./marks.js";
import { Minimap } from "./minimap.js";
import { drawObjectives } from "./objectives.js";
import { drawAreas, drawShots } from "./shots.js";
import { TerrainTiles } from "./tiles.js";
import { drawUnits, sizeOf } from "./units.js";
import { drawZones } from "./zones.js";

/** @import {Game} from "../game/game.js" */
/** @import {Actor, Scene} from "../game/scene.js" */
/** @import {Unit} from "../game/records.js" */
/** @import {Mark, Context2D, Vec2} from "../game/types.js" */
/** @import {Viewport} from "./camera.js" */

/** Draws a scene through a camera, and picks the unit under the pointer. */
export class Renderer {
  /** @param {Game} game @param {HTMLElement} canvas @param {HTMLElement} minimap */
  constructor(game, canvas, minimap) {
    this.game = game;
    this.canvas = /** @type {HTMLCanvasElement} */ (canvas);
    this.ctx = contextOf(this.canvas, false);
    this.camera = new Camera(game);
    this.ground = new TerrainTiles(game);
    this.fog = new Fog(game);
    const small = /** @type {HTMLCanvasElement} */ (minimap);
    this.minimap = new Minimap(small, game, this.ground.overview);
    /** Whether the picture is out of date, although the scene is the same. */
    this.isStale = true;
    this.measure();
    this.viewport = this.camera.snapshot();
    new ResizeObserver(() => this.measure()).observe(canvas);
  }

  measure() {
    const { camera, canvas } = this;
    camera.dpr = Math.min(2, devicePixelRatio);
    camera.width = Math.max(1, Math.round(canvas.clientWidth * camera.dpr));
    camera.height = Math.max(1, Math.round(canvas.clientHeight * camera.dpr));
    this.isStale = true;
  }

  /** @param {Scene} scene @param {number} selected @param {Mark[]} marks
   * @param {(ctx: Context2D, viewport: Viewport) => void} [drawOnGround] Draws on the ground. */
  draw(scene, selected, marks, drawOnGround) {
    const { ctx, canvas } = this;
    const viewport = this.camera.snapshot();
    this.viewport = viewport;
    if (canvas.width !== viewport.width || canvas.height !== viewport.height) {
      Object.assign(canvas, { width: viewport.width, height: viewport.height });
    }
    ctx.fillStyle = INK;
    ctx.fillRect(0, 0, viewport.width, viewport.height);
    this.ground.draw(ctx, viewport);
    const fog = this.fog.over(scene.now);
    if (fog) this.fog.draw(ctx, viewport);
    drawObjectives(ctx, viewport, scene);
    drawZones(ctx, viewport, scene);
    drawAreas(ctx, viewport, scene);
    drawCastFlashes(ctx, viewport, scene);
    drawOnGround?.(ctx, viewport);
    const captions = drawMarks(ctx, viewport, scene, marks);
    const layout = new LabelLayout(viewport.dpr);
    drawUnits(ctx, viewport, scene, selected, layout);
    drawShots(ctx, viewport, scene);
    drawEffects(ctx, viewport, scene, selected, layout);
    drawCaptions(ctx, viewport, captions, layout);
    const whole = this.camera.zoom <= this.camera.minZoom;
    this.minimap.canvas.hidden = whole;
    if (!whole) this.minimap.draw(scene, viewport, fog);
    this.isStale = !this.ground.isSharp;
  }

  /** The place on the map under a point of the window.
   * @param {{clientX: number, clientY: number}} at */
  place({ clientX, clientY }) {
    const box = this.canvas.getBoundingClientRect();
    const { dpr } = this.viewport;
    return this.viewport.place((clientX - box.left) * dpr, (clientY - box.top) * dpr);
  }

  /** The unit drawn at a place. A hero wins over what it stands on.
   * @param {Scene} scene @param {Vec2} point @param {(unit: Unit) => boolean} wanted */
  pick(scene, point, wanted) {
    /** @type {Actor | undefined} */
    let best;
    let least = Infinity;
    for (const actor of scene.actors.values()) {
      if (isObjective(actor.unit) || !wanted(actor.unit)) continue;
      const size = sizeOf(this.game, this.viewport, actor.unit);
      const gap = distance(actor, point) * this.viewport.scale;
      const score = actor.unit.kind === "hero" && gap < size ? gap - size : gap;
      if (gap < size + 8 * this.viewport.dpr && score < least) [best, least] = [actor, score];
    }
    return best;
  }

  /** Makes the wheel zoom. @param {() => boolean} centred Whether to zoom on the middle. */
  zoomByWheel(centred) {
    /** @param {WheelEvent} event */
    const zoom = (event) => {
      event.preventDefault();
      const notches = clamp(event.deltaY / (event.deltaMode ? 3 : 100), -2, 2);
      this.camera.zoomBy(1.25 ** -notches, centred() ? undefined : this.place(event));
      this.viewport = this.camera.snapshot();
      this.isStale = true;
    };
    this.canvas.addEventListener("wheel", zoom, { passive: false });
  }
}
