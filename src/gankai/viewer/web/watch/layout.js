/** Where everything is on the replay page, and what fills each part. */

import { titled } from "../game/words.js";
import { banner } from "../panels/banner.js";
import { director } from "../panels/director.js";
import { feed } from "../panels/feed.js";
import { scoreboard } from "../panels/scoreboard.js";
import { noReasons, why } from "../panels/why.js";
import { h, part, render } from "../ui/dom.js";
import { brand } from "../ui/page.js";
import { extras, lenses, speeds, transport, zoomers } from "./controls.js";

/** @import {Scene} from "../game/scene.js" */
/** @import {Programme} from "../replay/replay.js" */
/** @import {Watch} from "./watch.js" */

export const TABS = ["why", "director", "scores"];

/** @param {Programme} programme */
export function layOut({ name, home, info, description, warning }) {
  const sides = info.blue && info.red && `${info.blue} vs ${info.red}`;
  const about = [description.map.name, sides, `seed ${info.seed}`].filter(Boolean).join(" · ");
  render(
    part("app"),
    h(
      "header",
      {},
      h("div.title", {}, brand(home), h("span", { title: `${name}: ${about}` }, about)),
      h("div", { id: "banner" }),
      h("div.row", { id: "extras" }),
    ),
    h(
      "main.field",
      {},
      h("canvas", { id: "stage", "aria-label": "The match" }),
      h("canvas", { id: "minimap", "aria-label": "Minimap" }),
      h("div", { id: "lenses" }),
      h("div", { id: "feed" }),
      h("div", { id: "toast", role: "status" }),
      h("div.row", { id: "zoomers" }),
    ),
    h(
      "aside",
      {},
      warning && h("p.warning", { role: "alert" }, warning),
      h("nav", { id: "tabs", role: "tablist" }),
      h("div", { id: "panel", role: "tabpanel" }),
    ),
    h(
      "footer",
      {},
      h("div.row", { id: "transport" }),
      h("div", { id: "timeline" }),
      h("div.row", { id: "speeds" }),
    ),
  );
}

/** @param {Watch} watch @param {Scene} scene */
export function fill(watch, scene) {
  const { replay, game, selected } = watch;
  /** @param {number} id */
  const choose = (id) =>
    watch.change(() => {
      watch.select(id);
      watch.follow(true);
    });
  const tabs = TABS.map((tab) => {
    const onclick = () => watch.change(() => Object.assign(watch, { tab }));
    return h("button", { role: "tab", "aria-selected": tab === watch.tab, onclick }, titled(tab));
  });
  const winner = replay.programme.result?.winner;
  const verdict = winner === "neutral" ? "A draw" : winner ? `${titled(winner)} wins` : "No winner";
  const over = scene.time >= replay.end && replay.programme.result;
  render(part("banner"), banner(scene, selected, choose));
  render(part("extras"), extras(watch));
  render(part("lenses"), lenses(watch));
  render(part("feed"), feed(game, replay.deaths, scene.time));
  render(
    part("toast"),
    watch.notice ? h("p", {}, watch.notice) : over && h("h2", { class: winner }, verdict),
  );
  render(part("zoomers"), zoomers(watch));
  render(part("tabs"), tabs);
  render(part("transport"), transport(watch));
  render(part("speeds"), speeds(watch));
  const leaf = () => [...document.querySelectorAll(".tree .active")].at(-1);
  const before = leaf();
  render(part("panel"), panel(watch, scene, choose));
  if (leaf() !== before) reveal(leaf());
  watch.timeline.show(scene.time);
}

/** Scrolls a row's list, and never the page, until the row shows. @param {Element | undefined} row */
function reveal(row) {
  const list = row?.parentElement;
  if (!row || !list) return;
  const [inner, outer] = [row.getBoundingClientRect(), list.getBoundingClientRect()];
  const margin = inner.height * 2;
  list.scrollTop +=
    Math.max(0, inner.bottom + margin - outer.bottom) + Math.min(0, inner.top - margin - outer.top);
}

/** @param {Watch} watch @param {Scene} scene @param {(id: number) => void} choose */
function panel(watch, scene, choose) {
  const { replay, selected, side } = watch;
  if (watch.tab === "scores") {
    return h("div.scroll", {}, watch.gold.graph(scene), scoreboard(scene, selected, choose));
  }
  if (watch.tab === "director") {
    if (!replay.hasReasons) return noReasons();
    const reason = replay.reason(scene.time, -1, side);
    return director(scene, reason, side, (team) =>
      watch.change(() => Object.assign(watch, { side: team })),
    );
  }
  return why(scene, selected, watch.reason(scene.time), {
    recorded: replay.hasReasons,
    whole: watch.wholeTree,
    setWhole: (wholeTree) => watch.change(() => Object.assign(watch, { wholeTree })),
  });
}
