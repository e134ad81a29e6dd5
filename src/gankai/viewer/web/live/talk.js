/** The team's pings in words, since a mark alone may be off the screen and gives no reason. */

import { glyphIcon } from "../art/icons.js";
import { SLACK } from "../game/numbers.js";
import { titled } from "../game/words.js";
import { face } from "../panels/parts.js";
import { PINGS } from "../stage/effects.js";
import { h, image } from "../ui/dom.js";

/** @import {Game} from "../game/game.js" */

/** @typedef {{time: number, source: number, target: number, name: string, why: string}} Remark */

const SECONDS = 7;
export const MOST_REMARKS = 5;

const WORDS = new Map([
  ["attack", "Attack"],
  ["retreat", "Fall back"],
  ["gather", "Gather here"],
  ["defend", "Defend here"],
  ["yes", "Yes"],
  ["no", "No"],
]);

/** @param {Game} game @param {Remark[]} remarks @param {number} time */
export function talk(game, remarks, time) {
  return remarks
    .filter((remark) => remark.time <= time + SLACK && remark.time > time - SECONDS)
    .map(({ source, target, name, why }) => {
      const [glyph, colour] = PINGS.get(name) ?? ["flag", "#fff"];
      const victim = name === "attack" && game.members.get(target)?.name;
      const words = [WORDS.get(name) ?? titled(name), victim].filter(Boolean).join(" ");
      return h(
        "div.news",
        { style: `--team:${colour}` },
        face(game, source, 24),
        image((pixels) => glyphIcon(glyph, colour, pixels), 16),
        h("b", {}, game.members.get(source)?.name),
        why ? `${words}, ${why}` : words,
      );
    });
}
