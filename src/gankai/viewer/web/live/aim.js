/** What is drawn on the ground for the player alone: aim, the last click, and whom it is on. */

import { GOLD, HEAL } from "../art/palette.js";
import { disc, line, ring } from "../art/pen.js";
import { distance } from "../game/numbers.js";
import { sizeOf } from "../stage/figures.js";
import { rangeOf } from "./kit.js";

/** @import {Figure, Scene} from "../game/scene.js" */
/** @import {Pen} from "../game/types.js" */
/** @import {Lens} from "../stage/camera.js" */
/** @import {Hands} from "./hands.js" */

const EDGE = "#a8ecff";
const FILL = "#7fdcff38";
const HOSTILE = "#ff7468";
/** Milliseconds. */
const CLICK_SHOWS = 350;

/** @param {Pen} pen @param {Lens} lens @param {Scene} scene @param {Figure} me @param {Hands} hands */
export function drawAim(pen, lens, scene, me, { aiming, clicked, victim, spot }) {
  const dot = lens.density;
  const from = lens.pixel(me);
  /** @param {Figure} figure @param {string} colour */
  const encircle = (figure, colour) => {
    const radius = sizeOf(scene.game, lens, figure.unit) * 1.2 + 5 * dot;
    ring(pen, ...lens.pixel(figure), radius, colour, 2 * dot);
  };
  const left = clicked ? 1 - (performance.now() - clicked.at) / CLICK_SHOWS : 0;
  if (clicked && left > 0) {
    ring(
      pen,
      ...lens.pixel(clicked),
      (4 + 16 * left) * dot,
      clicked.hostile ? HOSTILE : HEAL,
      2.5 * dot,
    );
  }
  const attacked = scene.figures.get(me.unit.target);
  if (attacked) encircle(attacked, GOLD);
  if (victim) encircle(victim, victim.unit.team === me.unit.team ? HEAL : HOSTILE);
  if (!aiming) {
    if (victim) ring(pen, ...from, scene.game.rangeOf(me.unit) * lens.scale, "#ffffff40", dot);
    return;
  }
  const { targeting } = aiming.sheet;
  const range = rangeOf(aiming);
  const radius = aiming.sheet.radius * lens.scale;
  const gap = distance(me, spot) || 1;
  const reach = (targeting === "direction" ? range : Math.min(range, gap)) / gap;
  const to = lens.pixel({ x: me.x + (spot.x - me.x) * reach, y: me.y + (spot.y - me.y) * reach });
  disc(pen, ...from, range * lens.scale, "#7fdcff10");
  ring(pen, ...from, range * lens.scale, `${EDGE}99`, 1.5 * dot);
  if (targeting === "direction") {
    line(pen, [from, to], FILL, Math.max(radius * 2, 8 * dot));
    line(pen, [from, to], EDGE, 1.5 * dot);
    disc(pen, ...to, 4 * dot, EDGE);
    return;
  }
  const centre =
    targeting === "point" ? to : targeting === "self" ? from : victim && lens.pixel(victim);
  if (!centre) return;
  disc(pen, ...centre, Math.max(radius, 5 * dot), FILL);
  ring(pen, ...centre, Math.max(radius, 5 * dot), EDGE, 2 * dot);
}
