/** The field: draws a scene through a camera, and says what lies under the pointer. */

import { INK } from "../art/palette.js";
import { distance } from "../game/numbers.js";
import { Camera } from "./camera.js";
import { drawEffects } from "./effects.js";
import { drawFigures, sizeOf } from "./figures.js";
import { Fog } from "./fog.js";
import { Ground } from "./ground.js";
import { drawCaptions, drawMarks } from "./marks.js";
import { Minimap } from "./minimap.js";
import { drawAreas, drawShots } from "./shots.js";

/** @import {Game} from "../game/game.js" */
/** @import {Figure, Scene} from "../game/scene.js" */
/** @import {Unit} from "../game/records.js" */
/** @import {Mark, Pen, Spot} from "../game/types.js" */
/** @import {Lens} from "./camera.js" */

export class Stage {
  /** @param {Game} game @param {HTMLElement} canvas @param {HTMLElement} minimap */
  constructor(game, canvas, minimap) {
    this.game = game;
    this.canvas = /** @type {HTMLCanvasElement} */ (canvas);
    const pen = this.canvas.getContext("2d", { alpha: false });
    if (!pen) throw new Error("This browser cannot draw on a canvas.");
    this.pen = pen;
    this.camera = new Camera(game);
    this.ground = new Ground(game);
    this.fog = new Fog(game);
    const small = /** @type {HTMLCanvasElement} */ (minimap);
    this.minimap = new Minimap(small, game, this.ground.overview);
    /** Whether the picture is out of date, although the scene is the same. */
    this.isStale = true;
    this.measure();
    this.lens = this.camera.settle();
    new ResizeObserver(() => this.measure()).observe(canvas);
  }

  measure() {
    const { camera, canvas } = this;
    camera.density = Math.min(2, devicePixelRatio);
    camera.width = Math.max(1, Math.round(canvas.clientWidth * camera.density));
    camera.height = Math.max(1, Math.round(canvas.clientHeight * camera.density));
    this.isStale = true;
  }

  /** @param {Scene} scene @param {number} selected @param {Mark[]} marks
   * @param {(pen: Pen, lens: Lens) => void} [underfoot] Draws on the ground. */
  draw(scene, selected, marks, underfoot) {
    const { pen, canvas } = this;
    const lens = this.camera.settle();
    this.lens = lens;
    if (canvas.width !== lens.width || canvas.height !== lens.height) {
      Object.assign(canvas, { width: lens.width, height: lens.height });
    }
    pen.fillStyle = INK;
    pen.fillRect(0, 0, lens.width, lens.height);
    this.ground.draw(pen, lens);
    const fog = this.fog.over(scene.now);
    if (fog) this.fog.draw(pen, lens);
    drawAreas(pen, lens, scene);
    underfoot?.(pen, lens);
    const captions = drawMarks(pen, lens, scene, marks);
    drawFigures(pen, lens, scene, selected);
    drawShots(pen, lens, scene);
    drawEffects(pen, lens, scene, selected);
    drawCaptions(pen, lens, scene, captions);
    const whole = this.camera.zoom <= this.camera.widest;
    this.minimap.canvas.hidden = whole;
    if (!whole) this.minimap.draw(scene, lens, fog);
    this.isStale = !this.ground.isSharp;
  }

  /** The place on the map under a point of the window. @param {{clientX: number, clientY: number}} at */
  place({ clientX, clientY }) {
    const box = this.canvas.getBoundingClientRect();
    const { density } = this.lens;
    return this.lens.place((clientX - box.left) * density, (clientY - box.top) * density);
  }

  /** The unit drawn at a place. A hero wins over what it stands on.
   * @param {Scene} scene @param {Spot} spot @param {(unit: Unit) => boolean} wanted */
  pick(scene, spot, wanted) {
    /** @type {Figure | undefined} */
    let best;
    let least = Infinity;
    for (const figure of scene.figures.values()) {
      if (!wanted(figure.unit)) continue;
      const size = sizeOf(this.game, this.lens, figure.unit);
      const gap = distance(figure, spot) * this.lens.scale;
      const score = figure.unit.kind === "hero" && gap < size ? gap - size : gap;
      if (gap < size + 8 * this.lens.density && score < least) [best, least] = [figure, score];
    }
    return best;
  }

  /** Makes the wheel zoom. @param {() => boolean} centred Whether to zoom on the middle. */
  zoomByWheel(centred) {
    /** @param {WheelEvent} event */
    const zoom = (event) => {
      event.preventDefault();
      const notches = Math.max(-2, Math.min(2, event.deltaY / (event.deltaMode ? 3 : 100)));
      this.camera.magnify(1.25 ** -notches, centred() ? undefined : this.place(event));
      this.lens = this.camera.settle();
      this.isStale = true;
    };
    this.canvas.addEventListener("wheel", zoom, { passive: false });
  }
}
