/** The keys, the pointer and the buttons of the replay page. */

import { clock, exactClock, titled } from "../game/words.js";
import { layerStyle } from "../panels/director.js";
import { choice } from "../panels/parts.js";
import { h } from "../ui/dom.js";
import { isForPage, showKeys } from "../ui/page.js";

/** @import {Team} from "../game/records.js" */
/** @import {Watch} from "./watch.js" */

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];

/** @type {[string, string][]} */
const KEYS = [
  ["Space", "Play or pause"],
  ["← →", "Back or on 5 seconds; with Shift, 30"],
  [", .", "Back or on one tick"],
  ["↑ ↓", "Faster or slower"],
  ["N", "The next fight; with Shift, the last"],
  ["+ − 0", "Zoom in, out, or to the whole map; the wheel zooms too"],
  ["Click", "Select a hero; drag to move the map"],
  ["F", "Follow the selected hero"],
  ["V", "Change whose fog is shown"],
  ["Esc", "Select nobody"],
];

const ICONS = {
  play: "M7 4L20 12L7 20Z",
  pause: "M6 4H10V20H6ZM14 4H18V20H14Z",
  back: "M6 6H8V18H6ZM18 6V18L9 12Z",
  on: "M16 6H18V18H16ZM6 6V18L15 12Z",
};

/** @param {Watch} watch */
export function listen(watch) {
  const { stage } = watch;
  addEventListener("keydown", (event) => {
    const act = isForPage(event) && keyAction(watch, event);
    if (!act) return;
    event.preventDefault();
    watch.change(act);
  });
  stage.zoomByWheel(() => watch.following);
  let dragged = 0;
  stage.canvas.onpointerdown = (event) => {
    dragged = 0;
    stage.canvas.setPointerCapture(event.pointerId);
  };
  stage.canvas.onpointermove = (event) => {
    if (!event.buttons) {
      stage.canvas.style.cursor = heroUnder(watch, event) ? "pointer" : "";
      return;
    }
    dragged += Math.abs(event.movementX) + Math.abs(event.movementY);
    if (dragged < 5) return;
    const { density } = stage.camera;
    watch.change(() => {
      watch.following = false;
      stage.camera.pan(-event.movementX * density, -event.movementY * density);
    });
  };
  stage.canvas.onclick = (event) => {
    const hero = dragged < 5 && heroUnder(watch, event);
    if (hero) watch.change(() => watch.select(hero.unit.id));
  };
  stage.canvas.ondblclick = (event) => {
    if (heroUnder(watch, event)) watch.change(() => watch.follow(true));
  };
  const { minimap } = stage;
  minimap.canvas.onpointerdown = minimap.canvas.onpointermove = (event) => {
    if (!event.buttons) return;
    watch.change(() => {
      watch.following = false;
      stage.camera.lookAt(minimap.place(event));
    });
  };
}

/** @param {Watch} watch @param {MouseEvent} event */
function heroUnder({ stage, scene }, event) {
  return scene && stage.pick(scene, stage.place(event), (unit) => unit.kind === "hero");
}

/** @param {Watch} watch @param {KeyboardEvent} event @returns {(() => unknown) | undefined} */
function keyAction(watch, { key, shiftKey, target }) {
  const { views } = watch.replay;
  /** @param {number} by */
  const faster = (by) => {
    watch.speed = SPEEDS[SPEEDS.indexOf(watch.speed) + by] ?? watch.speed;
  };
  /** @type {Record<string, () => unknown>} */
  const actions = {
    " ": () => watch.toggle(),
    arrowleft: () => watch.seek(watch.time - (shiftKey ? 30 : 5)),
    arrowright: () => watch.seek(watch.time + (shiftKey ? 30 : 5)),
    arrowup: () => faster(1),
    arrowdown: () => faster(-1),
    ",": () => watch.step(-1),
    ".": () => watch.step(1),
    "+": () => watch.stage.camera.magnify(1.5),
    "=": () => watch.stage.camera.magnify(1.5),
    "-": () => watch.stage.camera.magnify(1 / 1.5),
    0: () => watch.showAll(),
    n: () => watch.nextFight(shiftKey ? -1 : 1),
    f: () => watch.follow(!watch.following),
    v: () => watch.setView(views[(views.indexOf(watch.view) + 1) % views.length]),
    escape: () => watch.select(-1),
    "?": () => showKeys(KEYS),
  };
  return key === " " && target instanceof HTMLButtonElement
    ? undefined
    : actions[key.toLowerCase()];
}

/** @param {Watch} watch @param {string} label @param {() => unknown} act
 * @param {import("../ui/dom.js").Child} face */
function button(watch, label, act, face, props = {}) {
  const onclick = () => watch.change(act);
  return h("button", { title: label, "aria-label": label, onclick, ...props }, face);
}

/** @param {keyof typeof ICONS} name */
function icon(name) {
  return h("svg", { viewBox: "0 0 24 24", width: 18, height: 18 }, h("path", { d: ICONS[name] }));
}

/** @param {Watch} watch */
export function transport(watch) {
  const [label, face] = watch.playing ? ["Pause", icon("pause")] : ["Play", icon("play")];
  return [
    button(watch, "Back one tick", () => watch.step(-1), icon("back")),
    button(watch, label, () => watch.toggle(), face, { class: "primary" }),
    button(watch, "On one tick", () => watch.step(1), icon("on")),
    h(
      "span.clock",
      {},
      h("b", { id: "now" }, exactClock(watch.time)),
      ` / ${clock(watch.replay.end)}`,
    ),
  ];
}

/** @param {Watch} watch */
export function speeds(watch) {
  /** @type {[number, string][]} */
  const options = SPEEDS.map((speed) => [speed, `${{ 0.25: "¼", 0.5: "½" }[speed] ?? speed}×`]);
  return [
    choice("Speed", options, watch.speed, (speed) =>
      watch.change(() => Object.assign(watch, { speed })),
    ),
    button(watch, "Next fight", () => watch.nextFight(1), "Next fight"),
  ];
}

/** @param {Watch} watch */
export function lenses(watch) {
  /** @type {[Team, string][]} */
  const views = watch.replay.views.map((team) => [
    team,
    team === "neutral" ? "No fog" : titled(team),
  ]);
  const layers = [...watch.layers].map(([layer, on]) =>
    h(
      "button.layer",
      {
        style: layerStyle(layer),
        "aria-pressed": on,
        onclick: () => watch.change(() => watch.layers.set(layer, !on)),
      },
      layer,
    ),
  );
  return [
    views.length > 1 &&
      choice("Fog", views, watch.view, (view) => watch.change(() => watch.setView(view))),
    layers.length > 0 &&
      h("div.layers", {}, h("h3", { class: watch.side }, `${watch.side} director`), layers),
  ];
}

/** @param {Watch} watch */
export function zoomers(watch) {
  const { camera } = watch.stage;
  const follow = { "aria-pressed": watch.following, disabled: watch.selected < 0 };
  return [
    button(watch, "Follow", () => watch.follow(!watch.following), "Follow", follow),
    button(watch, "Whole map", () => watch.showAll(), "Whole map"),
    button(watch, "Zoom out", () => camera.magnify(1 / 1.5), "−"),
    button(watch, "Zoom in", () => camera.magnify(1.5), "+"),
  ];
}

/** @param {Watch} watch */
export function extras(watch) {
  const copy = async () => {
    watch.noteMoment();
    // Without the clipboard, the address bar has the link.
    const copied = await navigator.clipboard?.writeText(location.href).then(
      () => true,
      () => false,
    );
    watch.announce(
      copied ? "Copied a link to this moment" : "The address bar has a link to this moment",
    );
  };
  return [
    button(watch, "Copy link", copy, "Copy link"),
    button(watch, "Controls", () => showKeys(KEYS), "?"),
  ];
}
