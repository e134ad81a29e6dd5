/** Turns the mouse and the keys into commands. */

import { isForPage, showKeys } from "../ui/page.js";
import { itemSlots, mayAim, skillSlots } from "./kit.js";

/** @import {Spot} from "../game/types.js" */
/** @import {Slot} from "./kit.js" */
/** @import {Play} from "./play.js" */

/** @type {[string, string][]} */
export const KEYS = [
  ["Right click", "Walk there, or attack that enemy; on the minimap too. Hold it to steer"],
  ["Q W E", "Hold to aim a skill, and let go to cast it at the pointer"],
  ["Shift Q W E", "Spend a skill point"],
  ["1 to 6", "Use an item"],
  ["A S", "Attack the nearest enemy, or stop"],
  ["B", "Recall to the fountain"],
  ["P Tab", "The shop, and while held the scoreboard"],
  ["G V H T", "Ping at the pointer: attack, retreat, gather, defend"],
  ["Alt click", "Ping attack on an enemy, and gather anywhere else"],
  ["Wheel", "Zoom. Hold the left button on the minimap to look there"],
  ["Space", "Pause"],
  ["Esc", "Cancel aiming, or close the shop"],
];

const PING_KEYS = new Map([
  ["G", "attack"],
  ["V", "retreat"],
  ["H", "gather"],
  ["T", "defend"],
]);
/** Milliseconds for which the right button is held before it steers, and then between commands. */
const STEER_EVERY = 180;

export class Hands {
  /** @param {Play} play */
  constructor(play) {
    this.play = play;
    const { stage } = play;
    this.pointer = { clientX: innerWidth / 2, clientY: innerHeight / 2 };
    this.overMinimap = false;
    /** The skill that is being aimed. @type {Slot | null} */
    this.aiming = null;
    /** Where the camera is while it is off the hero. @type {Spot | null} */
    this.peeking = null;
    /** The last place that was clicked. @type {(Spot & {at: number, hostile: boolean}) | null} */
    this.clicked = null;
    this.steering = false;
    stage.zoomByWheel(() => true);
    addEventListener("contextmenu", (event) => event.preventDefault());
    addEventListener("mousemove", (event) => this.track(event));
    addEventListener("mouseup", (event) => this.track(event));
    addEventListener("keydown", (event) => this.press(event));
    addEventListener("keyup", (event) => this.release(event));
    addEventListener("blur", () => {
      this.aiming = this.peeking = null;
      this.steering = play.showsScores = false;
    });
    stage.canvas.onmousedown = stage.minimap.canvas.onmousedown = (event) => this.click(event);
  }

  /** The place under the pointer. */
  get spot() {
    const { stage } = this.play;
    return this.overMinimap ? stage.minimap.place(this.pointer) : stage.place(this.pointer);
  }

  /** The unit under the pointer that the skill in hand, or else an attack, could be aimed at. */
  get victim() {
    const { scene, stage, me } = this.play;
    if (!scene || !me || this.overMinimap) return undefined;
    const sheet = this.aiming?.sheet;
    return stage.pick(scene, this.spot, (unit) =>
      sheet ? mayAim(me, sheet, unit) : unit.team !== me.team,
    );
  }

  /** @param {MouseEvent} event */
  track(event) {
    this.pointer = { clientX: event.clientX, clientY: event.clientY };
    this.overMinimap = event.target === this.play.stage.minimap.canvas;
    if (!(event.buttons & 2)) this.steering = false;
    if (!(event.buttons & 1)) this.peeking = null;
    else if (this.peeking && this.overMinimap) this.peeking = this.spot;
  }

  /** @param {MouseEvent} event */
  click(event) {
    event.preventDefault();
    this.track(event);
    if (event.button === 2) {
      this.aiming = null;
      this.order();
      this.steering = !this.victim && !this.overMinimap;
    } else if (event.button !== 0) return;
    else if (event.altKey) this.ping(this.victim ? "attack" : "gather");
    else if (this.aiming) this.cast();
    else if (this.overMinimap) this.peeking = this.spot;
  }

  /** Once a frame. */
  steer() {
    if (this.steering && performance.now() > (this.clicked?.at ?? 0) + STEER_EVERY)
      this.order(false);
  }

  order(mayAttack = true) {
    const victim = mayAttack ? this.victim : undefined;
    const { x, y } = victim ?? this.spot;
    this.clicked = { x, y, at: performance.now(), hostile: Boolean(victim) };
    this.play.act(victim ? { kind: "attack", target: victim.unit.id } : { kind: "move", x, y });
  }

  /** @param {string} name */
  ping(name) {
    const { victim } = this;
    this.play.act({ kind: "ping", name, ...(victim ? { target: victim.unit.id } : this.spot) });
  }

  /** Starts to aim, or casts at once what needs no aim and has no area to show.
   * @param {Slot} slot @param {boolean} held Whether by a key, whose release will cast it. */
  ready(slot, held) {
    this.aiming = slot;
    if (slot.sheet.targeting === "self" && !(held && slot.sheet.radius > 0)) this.cast();
  }

  cast() {
    const { aiming, victim, play } = this;
    this.aiming = null;
    if (!aiming) return;
    const cast = /** @type {const} */ ({ kind: "cast", name: aiming.ability.id });
    const { targeting, hits } = aiming.sheet;
    if (targeting === "self") play.act(cast);
    else if (targeting !== "unit") play.act({ ...cast, ...this.spot });
    else if (victim || hits === "allies")
      play.act({ ...cast, target: victim?.unit.id ?? play.hero });
    else play.announce(hits === "enemy_heroes" ? "Point at an enemy hero" : "Point at an enemy");
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const { play } = this;
    const key = keyOf(event);
    if (!isForPage(event) || !play.me) return;
    const slots = [...skillSlots(play.game, play.me), ...itemSlots(play.game, play.me)];
    const slot = slots.find((it) => it?.key === key);
    const ping = PING_KEYS.get(key);
    /** @type {Record<string, () => unknown>} */
    const others = {
      A: () => play.act({ kind: "attack_nearest" }),
      S: () => play.act({ kind: "stop" }),
      B: () => play.act({ kind: "recall" }),
      P: () => play.shop.toggle(),
      Tab: () => Object.assign(play, { showsScores: true }),
      Space: () => play.togglePause(),
      Escape: () => (this.aiming ? Object.assign(this, { aiming: null }) : play.shop.toggle(false)),
    };
    const other = event.key === "?" ? () => showKeys(KEYS) : others[key];
    if (!slot && !ping && !other) return;
    event.preventDefault();
    if (event.repeat) return;
    if (slot && event.shiftKey) play.act({ kind: "learn", name: slot.ability.id });
    else if (slot) this.ready(slot, true);
    else if (ping) this.ping(ping);
    else other();
  }

  /** @param {KeyboardEvent} event */
  release(event) {
    if (keyOf(event) === this.aiming?.key) this.cast();
    if (keyOf(event) === "Tab") this.play.showsScores = false;
  }
}

/** By its place on the keyboard, so that Q W E stay in a row in any layout.
 * @param {KeyboardEvent} event */
function keyOf({ code }) {
  return code.replace(/^(Key|Digit)/, "");
}
