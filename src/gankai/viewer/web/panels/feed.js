/** The kill feed: the latest deaths of heroes and structures. */

import { glyphIcon } from "../art/icons.js";
import { EPSILON } from "../game/math.js";
import { h, image } from "../ui/dom.js";
import { heroIcon } from "./widgets.js";

/** @import {Game} from "../game/game.js" */
/** @import {Death} from "../game/types.js" */

const SECONDS = 8;

/** "Teska kills Korrum". @param {Game} game @param {Death} death */
export function deathText(game, death) {
  if (death.kind !== "hero") return `${game.nameOf(death)} of ${death.team} falls`;
  const killer = game.uniqueName(death.killer);
  const victim = game.uniqueName(death.id) ?? game.nameOf(death);
  return killer ? `${killer} kills ${victim}` : `${victim} dies`;
}

/** A row for each recent death. @param {Game} game @param {Death[]} deaths @param {number} time */
export function feed(game, deaths, time) {
  const recent = deaths.filter(
    (death) => death.time <= time + EPSILON && death.time > time - SECONDS,
  );
  return recent
    .slice(-5)
    .map((death) =>
      h(
        "div.feed-item",
        { class: death.team === "blue" ? "red" : "blue" },
        heroIcon(game, death.killer, 24),
        deathText(game, death),
        death.kind === "hero"
          ? heroIcon(game, death.id, 24)
          : image((pixels) => glyphIcon("tower", "#dfe7ee", pixels), 20),
      ),
    );
}
