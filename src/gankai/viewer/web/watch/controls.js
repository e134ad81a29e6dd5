/** The keys and the buttons of the replay page. */

import { formatTenths, formatTime, titleCase } from "../game/format.js";
import { layerStyle } from "../panels/director.js";
import { toggleGroup } from "../panels/widgets.js";
import { h } from "../ui/dom.js";
import { isForPage, showKeys } from "../ui/page.js";
import { saveLink } from "./link.js";

/** @import {Team} from "../game/records.js" */
/** @import {ReplayApp} from "./app.js" */

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];

/** @type {[string, string][]} */
const KEYS = [
  ["Space", "Play or pause"],
  ["← →", "Back or on 5 seconds; with Shift, 30"],
  [", .", "Back or on one tick"],
  ["↑ ↓", "Faster or slower"],
  ["N", "The next fight; with Shift, the last"],
  ["K", "The next kill or tower; with Shift, the last"],
  ["+ − 0", "Zoom in, out, or to the whole map; the wheel or a pinch zooms too"],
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

/** Listens to the keyboard. @param {ReplayApp} app */
export function bindKeys(app) {
  addEventListener("keydown", (event) => {
    const act = isForPage(event) && keyAction(app, event);
    if (!act) return;
    event.preventDefault();
    app.change(act);
  });
}

/** @param {ReplayApp} app @param {KeyboardEvent} event @returns {(() => unknown) | undefined} */
function keyAction(app, { key, shiftKey, target }) {
  const { views } = app.replay;
  /** @param {number} by */
  const faster = (by) => {
    app.speed = SPEEDS[SPEEDS.indexOf(app.speed) + by] ?? app.speed;
  };
  /** @type {Record<string, () => unknown>} */
  const actions = {
    " ": () => app.toggle(),
    arrowleft: () => app.seek(app.time - (shiftKey ? 30 : 5)),
    arrowright: () => app.seek(app.time + (shiftKey ? 30 : 5)),
    arrowup: () => faster(1),
    arrowdown: () => faster(-1),
    ",": () => app.step(-1),
    ".": () => app.step(1),
    "+": () => app.renderer.camera.zoomBy(1.5),
    "=": () => app.renderer.camera.zoomBy(1.5),
    "-": () => app.renderer.camera.zoomBy(1 / 1.5),
    0: () => app.showAll(),
    n: () => app.nextFight(shiftKey ? -1 : 1),
    k: () => app.timeline.nextMark(shiftKey ? -1 : 1),
    f: () => app.follow(!app.following),
    v: () => app.setView(views[(views.indexOf(app.view) + 1) % views.length]),
    escape: () => app.select(-1),
    "?": () => showKeys(KEYS),
  };
  return key === " " && target instanceof HTMLButtonElement
    ? undefined
    : actions[key.toLowerCase()];
}

/** @param {ReplayApp} app @param {string} label @param {() => unknown} act
 * @param {import("../ui/dom.js").Child} face */
function button(app, label, act, face, props = {}) {
  const onclick = () => app.change(act);
  return h("button", { title: label, "aria-label": label, onclick, ...props }, face);
}

/** @param {keyof typeof ICONS} name */
function icon(name) {
  return h("svg", { viewBox: "0 0 24 24", width: 18, height: 18 }, h("path", { d: ICONS[name] }));
}

/** Play, pause, step, and the time. @param {ReplayApp} app */
export function playbackButtons(app) {
  const [label, face] = app.playing ? ["Pause", icon("pause")] : ["Play", icon("play")];
  return [
    button(app, "Back one tick", () => app.step(-1), icon("back")),
    button(app, label, () => app.toggle(), face, { class: "primary" }),
    button(app, "On one tick", () => app.step(1), icon("on")),
    h(
      "span.clock",
      h("b", { id: "now" }, formatTenths(app.time)),
      ` / ${formatTime(app.replay.end)}`,
    ),
  ];
}

/** The speeds, and Next fight. @param {ReplayApp} app */
export function speedButtons(app) {
  /** @type {[number, string][]} */
  const options = SPEEDS.map((speed) => [speed, `${{ 0.25: "¼", 0.5: "½" }[speed] ?? speed}×`]);
  return [
    toggleGroup("Speed", options, app.speed, (speed) =>
      app.change(() => Object.assign(app, { speed })),
    ),
    button(app, "Next fight", () => app.nextFight(1), "Next fight"),
  ];
}

/** The switches for fog and for layers. @param {ReplayApp} app */
export function viewOptions(app) {
  /** @type {[Team, string][]} */
  const views = app.replay.views.map((team) => [
    team,
    team === "neutral" ? "No fog" : titleCase(team),
  ]);
  const hidden = app.hiddenLayers;
  const layers = [...app.layers].map((layer) =>
    h(
      "button.layer",
      {
        style: layerStyle(layer),
        "aria-pressed": !hidden.has(layer),
        onclick: () => app.change(() => hidden.delete(layer) || hidden.add(layer)),
      },
      layer,
    ),
  );
  const fold = h(
    "button.fold",
    {
      class: app.side,
      "aria-expanded": !app.layersFolded,
      onclick: () => app.change(() => Object.assign(app, { layersFolded: !app.layersFolded })),
    },
    `${app.side} director`,
  );
  return [
    views.length > 1 &&
      toggleGroup("Fog", views, app.view, (view) => app.change(() => app.setView(view))),
    layers.length > 0 && h("div.layers", fold, !app.layersFolded && layers),
  ];
}

/** Follow, and the zoom. @param {ReplayApp} app */
export function zoomButtons(app) {
  const { camera } = app.renderer;
  const follow = { "aria-pressed": app.following, disabled: app.selected < 0 };
  return [
    button(app, "Follow", () => app.follow(!app.following), "Follow", follow),
    button(app, "Whole map", () => app.showAll(), "Whole map"),
    button(app, "Zoom out", () => camera.zoomBy(1 / 1.5), "−"),
    button(app, "Zoom in", () => camera.zoomBy(1.5), "+"),
  ];
}

/** Copy link, and the controls. @param {ReplayApp} app */
export function toolButtons(app) {
  const copy = async () => {
    saveLink(app);
    // Without the clipboard, the address bar has the link.
    const copied = await navigator.clipboard?.writeText(location.href).then(
      () => true,
      () => false,
    );
    app.showNotice(
      copied ? "Copied a link to this moment" : "The address bar has a link to this moment",
    );
  };
  return [
    button(app, "Copy link", copy, "Copy link"),
    button(app, "Controls", () => showKeys(KEYS), "?"),
  ];
}
