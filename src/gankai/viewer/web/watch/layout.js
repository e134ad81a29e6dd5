/** Where everything is on the replay page, and what fills each part. */

import { formatTenths, titleCase } from "../game/format.js";
import { banner } from "../panels/banner.js";
import { director } from "../panels/director.js";
import { feed } from "../panels/feed.js";
import { forecastView } from "../panels/forecast.js";
import { scoreboard } from "../panels/scoreboard.js";
import { noReasons, why } from "../panels/why.js";
import { hindsight } from "../replay/hindsight.js";
import { newsSince } from "../replay/news.js";
import { byId, h, render } from "../ui/dom.js";
import { logo, matchLayout } from "../ui/page.js";
import {
  playbackButtons,
  speedButtons,
  toolButtons,
  viewOptions,
  zoomButtons,
} from "./controls.js";
import { TABS } from "./link.js";

/** @import {Scene} from "../game/scene.js" */
/** @import {Reason} from "../game/types.js" */
/** @import {Manifest} from "../replay/replay.js" */
/** @import {ReplayApp} from "./app.js" */

/** In one panel. Each may need a frame of its own decoded. */
const MAX_FORECASTS = 50;

/** Renders the page's fixed frame, once. @param {Manifest} manifest */
export function renderLayout({ name, home, info, description, warning }) {
  const sides = info.blue && info.red && `${info.blue} vs ${info.red}`;
  const about = [description.map.name, sides, `seed ${info.seed}`].filter(Boolean).join(" · ");
  render(
    byId("app"),
    matchLayout(
      [logo(home), h("span", { title: `${name}: ${about}` }, about)],
      h("div", { id: "view-options" }),
      h("div", { id: "feed" }),
      h("div", { id: "toast", role: "status" }),
      h("div", { id: "link-note", role: "status" }),
      h("div.row", { id: "zoom" }),
    ),
    h(
      "aside",
      warning && h("p.warning", { role: "alert" }, warning),
      h("nav", { id: "tabs", role: "tablist" }),
      h("div", { id: "panel", role: "tabpanel" }),
    ),
    h(
      "footer",
      h("div.row", { id: "transport" }),
      h("div", { id: "timeline" }),
      h("div.row", { id: "speeds" }),
    ),
  );
}

/** Renders everything but the canvases, for this scene. @param {ReplayApp} app
 * @param {Scene} scene */
export function renderPanels(app, scene) {
  const { replay, game, selected } = app;
  /** @param {number} id */
  const choose = (id) =>
    app.change(() => {
      app.select(id);
      app.follow(true);
    });
  const tabs = TABS.map((tab) => {
    const onclick = () => app.change(() => Object.assign(app, { tab }));
    return h("button", { role: "tab", "aria-selected": tab === app.tab, onclick }, titleCase(tab));
  });
  const winner = replay.manifest.result?.winner;
  const verdict =
    winner === "neutral" ? "A draw" : winner ? `${titleCase(winner)} wins` : "No winner";
  const over = scene.time >= replay.end && replay.manifest.result;
  render(byId("banner"), banner(scene, selected, choose));
  render(byId("tools"), toolButtons(app));
  render(byId("view-options"), viewOptions(app));
  render(byId("feed"), feed(game, replay.deaths, scene.time));
  render(
    byId("toast"),
    app.notice ? h("p", app.notice) : over && h("h2", { class: winner }, verdict),
  );
  render(byId("link-note"), linkNote(app));
  render(byId("zoom"), zoomButtons(app));
  render(byId("tabs"), tabs);
  render(byId("transport"), playbackButtons(app));
  render(byId("speeds"), speedButtons(app));
  const leaf = () => [...document.querySelectorAll(".tree .active")].at(-1);
  const before = leaf();
  render(byId("panel"), panel(app, scene, choose));
  if (leaf() !== before) reveal(leaf());
  app.timeline.show(scene.time);
}

/** The fault that a link names, and what it could not show. @param {ReplayApp} app */
function linkNote(app) {
  if (!app.linkNote) return null;
  const { fault, hero, time, problems } = app.linkNote;
  const who = hero < 0 ? "" : `${app.game.uniqueName(hero)}, `;
  const onclick = () => app.change(() => Object.assign(app, { linkNote: null }));
  return [
    h("button", { "aria-label": "Dismiss", onclick }, "×"),
    fault && h("p.fault", h("b", `Fault: ${titleCase(fault)}`), ` (${who}${formatTenths(time)})`),
    ...problems.map((problem) => h("p", problem)),
  ];
}

/** Scrolls a row's list, and never the page, until the row shows.
 * @param {Element | undefined} row */
function reveal(row) {
  const list = row?.parentElement;
  if (!row || !list) return;
  const [inner, outer] = [row.getBoundingClientRect(), list.getBoundingClientRect()];
  const margin = inner.height * 2;
  list.scrollTop +=
    Math.max(0, inner.bottom + margin - outer.bottom) + Math.min(0, inner.top - margin - outer.top);
}

/** @param {ReplayApp} app @param {Scene} scene @param {(id: number) => void} choose */
function panel(app, scene, choose) {
  const { replay, selected, side } = app;
  if (app.tab === "scores") {
    return h("div.scroll", app.gold.graph(scene), scoreboard(scene, selected, choose));
  }
  if (app.tab === "director") {
    if (!replay.hasReasons) return noReasons();
    const reason = replay.reason(scene.time, -1, side);
    return director(scene, reason, forecasts(app, scene, reason), side, (team) =>
      app.change(() => Object.assign(app, { side: team })),
    );
  }
  const reason = app.reason(scene.time);
  return why(scene, selected, reason, forecasts(app, scene, reason), {
    recorded: replay.hasReasons,
    news: reason ? newsSince(replay, scene, reason) : [],
    whole: app.wholeTree,
    setWhole: (wholeTree) => app.change(() => Object.assign(app, { wholeTree })),
  });
}

/** Each forecast of a reason, beside what happened.
 * @param {ReplayApp} app @param {Scene} scene @param {Reason | null} reason */
function forecasts({ replay, game, side }, scene, reason) {
  if (!reason) return [];
  const team = game.participants.get(reason.hero)?.team ?? side;
  const time = Math.max(reason.time, replay.start);
  return reason.expectations
    .slice(0, MAX_FORECASTS)
    .map((it) => forecastView(scene, team, it, hindsight(replay, game, time, it)));
}
