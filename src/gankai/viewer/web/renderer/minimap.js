/** The whole map in small, with the camera's frame on it. */

import { contextOf, drawCentred, mapCanvas, ring } from "../art/canvas.js";
import { HEAL, INK, TEAMS } from "../art/palette.js";
import { portrait } from "../art/portraits.js";
import { capturePoints } from "../game/objectives.js";
import { PINGS } from "./effects.js";
import { drawPoint } from "./objectives.js";

/** @import {Game} from "../game/game.js" */
/** @import {Scene} from "../game/scene.js" */
/** @import {Vec2} from "../game/types.js" */
/** @import {Viewport} from "./camera.js" */

/** Its longer side, in CSS pixels. */
const SIDE = 190;

/** Draws the minimap, and maps clicks on it to places. */
export class Minimap {
  /** @param {HTMLCanvasElement} canvas @param {Game} game @param {HTMLCanvasElement} overview */
  constructor(canvas, game, overview) {
    this.canvas = canvas;
    this.game = game;
    this.dpr = Math.min(2, devicePixelRatio);
    const { canvas: ground, ctx, scale } = mapCanvas(game, SIDE * this.dpr);
    this.scale = scale;
    this.ground = ground;
    const { width, height } = this.ground;
    Object.assign(canvas, { width, height });
    canvas.style.width = `${width / this.dpr}px`;
    ctx.resetTransform();
    ctx.imageSmoothingQuality = "high";
    ctx.drawImage(overview, 0, 0, width, height);
  }

  /** @param {{clientX: number, clientY: number}} event @returns {Vec2} */
  place(event) {
    const box = this.canvas.getBoundingClientRect();
    const { left, bottom, right, top } = this.game.bounds;
    return {
      x: left + ((event.clientX - box.left) / box.width) * (right - left),
      y: top - ((event.clientY - box.top) / box.height) * (top - bottom),
    };
  }

  /** @param {Vec2} point @returns {[number, number]} */
  pixel({ x, y }) {
    return [(x - this.game.bounds.left) * this.scale, (this.game.bounds.top - y) * this.scale];
  }

  /** @param {Scene} scene @param {Viewport} viewport @param {HTMLCanvasElement | null} fog */
  draw(scene, viewport, fog) {
    const { game, dpr, canvas } = this;
    const ctx = contextOf(canvas);
    ctx.clearRect(0, 0, canvas.width, canvas.height);
    ctx.drawImage(this.ground, 0, 0);
    if (fog) ctx.drawImage(fog, 0, 0, canvas.width, canvas.height);
    for (const point of capturePoints(scene)) {
      drawPoint(
        ctx,
        point,
        ...this.pixel(point.unit),
        Math.max(6 * dpr, point.radius * this.scale),
        dpr,
      );
    }
    const actors = [...scene.actors.values()];
    for (const actor of actors) {
      const { kind, team } = actor.unit;
      const [x, y] = this.pixel(actor).map(Math.round);
      const half = (kind === "core" ? 4 : kind === "tower" || kind === "pickup" ? 2 : 1) * dpr;
      ctx.fillStyle = INK;
      if (half > dpr) ctx.fillRect(x - half - 1, y - half - 1, half * 2 + 2, half * 2 + 2);
      ctx.fillStyle = kind === "pickup" ? HEAL : TEAMS[team].main;
      ctx.fillRect(x - half, y - half, half * 2, half * 2);
    }
    for (const actor of actors) {
      const participant = actor.unit.kind === "hero" && game.participants.get(actor.unit.id);
      if (!participant) continue;
      drawCentred(
        ctx,
        portrait(game, participant.sheet, participant.team, 18 * dpr),
        ...this.pixel(actor),
      );
    }
    for (const tick of scene.past) {
      for (const event of tick.events) {
        if (event.kind !== "ping") continue;
        const radius = (3 + 12 * ((scene.time - tick.time) % 1)) * dpr;
        ring(ctx, ...this.pixel(event), radius, PINGS.get(event.name)?.[1] ?? "#fff", 2 * dpr);
      }
    }
    const size = this.scale / viewport.scale;
    ctx.strokeStyle = "#ffffffcc";
    ctx.lineWidth = dpr;
    ctx.strokeRect(
      ...this.pixel(viewport.place(0, 0)),
      viewport.width * size,
      viewport.height * size,
    );
  }
}
