/** The latest kills and fallen buildings. */

import { glyphIcon } from "../art/icons.js";
import { SLACK } from "../game/numbers.js";
import { h, image } from "../ui/dom.js";
import { face } from "./parts.js";

/** @import {Game} from "../game/game.js" */
/** @import {Death} from "../game/types.js" */

const SECONDS = 8;

/** @param {Game} game @param {Death} death */
export function deathText(game, death) {
  if (death.kind !== "hero") return `${game.nameOf(death)} of ${death.team} falls`;
  const killer = game.uniqueName(death.killer);
  const victim = game.uniqueName(death.id) ?? game.nameOf(death);
  return killer ? `${killer} kills ${victim}` : `${victim} dies`;
}

/** @param {Game} game @param {Death[]} deaths @param {number} time */
export function feed(game, deaths, time) {
  const recent = deaths.filter(
    (death) => death.time <= time + SLACK && death.time > time - SECONDS,
  );
  return recent
    .slice(-5)
    .map((death) =>
      h(
        "div.news",
        { class: death.team === "blue" ? "red" : "blue" },
        face(game, death.killer, 24),
        deathText(game, death),
        death.kind === "hero"
          ? face(game, death.id, 24)
          : image((pixels) => glyphIcon("tower", "#dfe7ee", pixels), 20),
      ),
    );
}
