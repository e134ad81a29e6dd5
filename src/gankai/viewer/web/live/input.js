/** Turns the mouse and the keys into commands. */

import { isForPage, showKeys } from "../ui/page.js";
import { abilitySlots, itemSlots, mayAim } from "./slots.js";

/** @import {Description, Vec2} from "../game/types.js" */
/** @import {Slot} from "./slots.js" */
/** @import {LiveApp} from "./app.js" */

/** @type {[string, string][]} */
const KEYS = [
  ["Right click", "Walk there, or attack that enemy; on the minimap too. Hold it to steer"],
  ["Q W E", "Hold to aim an ability, and let go to cast it at the pointer"],
  ["Shift Q W E", "Spend a skill point"],
  ["1 to 6", "Use an item"],
  ["A S", "Attack the nearest enemy, or stop"],
  ["B", "Recall to the fountain"],
  ["P Tab", "The shop, and while held the scoreboard"],
  ["G V H T", "Ping at the pointer: attack, retreat, gather, defend"],
  ["Alt click", "Ping attack on an enemy, and gather anywhere else"],
  ["A portrait", "Click an ally's, at the top, to see why it does what it does"],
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

/** Those that mean something in this game. @param {Description} description */
export function keysFor({ recall }) {
  return KEYS.filter(([key]) => key !== "B" || recall !== null);
}

/** Listens to the mouse and the keyboard, and sends the player's commands. */
export class PlayerInput {
  /** @param {LiveApp} app */
  constructor(app) {
    this.app = app;
    const { renderer } = app;
    this.pointer = { clientX: innerWidth / 2, clientY: innerHeight / 2 };
    this.overMinimap = false;
    /** The ability that is being aimed. @type {Slot | null} */
    this.aiming = null;
    /** Where the camera is while it is off the hero. @type {Vec2 | null} */
    this.lookingAt = null;
    /** The last place that was clicked. @type {(Vec2 & {at: number, hostile: boolean}) | null} */
    this.clicked = null;
    this.isHoldingMove = false;
    renderer.zoomByWheel(() => true);
    addEventListener("contextmenu", (event) => event.preventDefault());
    addEventListener("mousemove", (event) => this.track(event));
    addEventListener("mouseup", (event) => this.track(event));
    addEventListener("keydown", (event) => this.press(event));
    addEventListener("keyup", (event) => this.release(event));
    addEventListener("blur", () => {
      this.aiming = this.lookingAt = null;
      this.isHoldingMove = app.showsScores = false;
    });
    renderer.canvas.onmousedown = renderer.minimap.canvas.onmousedown = (event) =>
      this.click(event);
  }

  /** The place under the pointer. */
  get point() {
    const { renderer } = this.app;
    return this.overMinimap ? renderer.minimap.place(this.pointer) : renderer.place(this.pointer);
  }

  /** The unit under the pointer that the aimed ability, or else an attack, could target. */
  get hovered() {
    const { scene, renderer, me } = this.app;
    if (!scene || !me || this.overMinimap) return undefined;
    const sheet = this.aiming?.sheet;
    return renderer.pick(scene, this.point, (unit) =>
      sheet ? mayAim(me, sheet, unit) : unit.team !== me.team,
    );
  }

  /** @param {MouseEvent} event */
  track(event) {
    this.pointer = { clientX: event.clientX, clientY: event.clientY };
    this.overMinimap = event.target === this.app.renderer.minimap.canvas;
    if (!(event.buttons & 2)) this.isHoldingMove = false;
    if (!(event.buttons & 1)) this.lookingAt = null;
    else if (this.lookingAt && this.overMinimap) this.lookingAt = this.point;
  }

  /** @param {MouseEvent} event */
  click(event) {
    event.preventDefault();
    this.track(event);
    if (event.button === 2) {
      this.aiming = null;
      this.order();
      this.isHoldingMove = !this.hovered && !this.overMinimap;
    } else if (event.button !== 0) return;
    else if (event.altKey) this.ping(this.hovered ? "attack" : "gather");
    else if (this.aiming) this.cast();
    else if (this.overMinimap) this.lookingAt = this.point;
  }

  /** Sends a move again while the right button is held. Call it every frame. */
  repeatMove() {
    if (this.isHoldingMove && performance.now() > (this.clicked?.at ?? 0) + STEER_EVERY)
      this.order(false);
  }

  order(mayAttack = true) {
    const hovered = mayAttack ? this.hovered : undefined;
    const { x, y } = hovered ?? this.point;
    this.clicked = { x, y, at: performance.now(), hostile: Boolean(hovered) };
    this.app.act(hovered ? { kind: "attack", target: hovered.unit.id } : { kind: "move", x, y });
  }

  /** @param {string} name */
  ping(name) {
    const { hovered } = this;
    this.app.act({ kind: "ping", name, ...(hovered ? { target: hovered.unit.id } : this.point) });
  }

  /** Starts to aim, or casts at once what needs no aim and has no area to show.
   * @param {Slot} slot @param {boolean} held Whether by a key, whose release will cast it. */
  startAiming(slot, held) {
    this.aiming = slot;
    if (slot.sheet.targeting === "self" && !(held && slot.sheet.radius > 0)) this.cast();
  }

  cast() {
    const { aiming, hovered, app } = this;
    this.aiming = null;
    if (!aiming) return;
    const cast = /** @type {const} */ ({ kind: "cast", name: aiming.ability.id });
    const { targeting, hits } = aiming.sheet;
    if (targeting === "self") app.act(cast);
    else if (targeting !== "unit") app.act({ ...cast, ...this.point });
    else if (hovered || hits === "allies")
      app.act({ ...cast, target: hovered?.unit.id ?? app.hero });
    else app.showNotice(hits === "enemy_heroes" ? "Point at an enemy hero" : "Point at an enemy");
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const { app } = this;
    const key = keyOf(event);
    if (!isForPage(event) || !app.me) return;
    const slots = [...abilitySlots(app.game, app.me), ...itemSlots(app.game, app.me)];
    const slot = slots.find((it) => it?.key === key);
    const ping = PING_KEYS.get(key);
    /** @type {Record<string, () => unknown>} */
    const others = {
      A: () => app.act({ kind: "attack_nearest" }),
      S: () => app.act({ kind: "stop" }),
      B: () => app.game.description.recall !== null && app.act({ kind: "recall" }),
      P: () => app.shop.toggle(),
      Tab: () => Object.assign(app, { showsScores: true }),
      Space: () => app.togglePause(),
      Escape: () => (this.aiming ? Object.assign(this, { aiming: null }) : app.shop.toggle(false)),
    };
    const other = event.key === "?" ? () => showKeys(keysFor(app.game.description)) : others[key];
    if (!slot && !ping && !other) return;
    event.preventDefault();
    if (event.repeat) return;
    if (slot && event.shiftKey) app.act({ kind: "learn", name: slot.ability.id });
    else if (slot) this.startAiming(slot, true);
    else if (ping) this.ping(ping);
    else other();
  }

  /** @param {KeyboardEvent} event */
  release(event) {
    if (keyOf(event) === this.aiming?.key) this.cast();
    if (keyOf(event) === "Tab") this.app.showsScores = false;
  }
}

/** By its place on the keyboard, so that Q W E stay in a row in any layout.
 * @param {KeyboardEvent} event */
function keyOf({ code }) {
  return code.replace(/^(Key|Digit)/, "");
}
