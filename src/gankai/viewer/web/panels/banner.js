/** The top of the page: both line-ups, the kills and the clock. */

import { formatTime } from "../game/format.js";
import { h } from "../ui/dom.js";
import { heroIcon, meter } from "./widgets.js";

/** @import {Participant} from "../game/game.js" */
/** @import {Scene} from "../game/scene.js" */
/** @import {Team} from "../game/records.js" */

/** Both line-ups as buttons, round the kills and the clock. @param {Scene} scene
 * @param {number} selected @param {(id: number) => void} choose */
export function banner(scene, selected, choose) {
  const { game } = scene;
  const size = game.participants.size > 12 ? 28 : 36;
  /** @param {Participant} participant */
  const chip = ({ id, team, name }) => {
    const unit = scene.actors.get(id)?.unit;
    const dead = scene.stateOf(id) === "dead";
    const wait = dead ? (scene.player(id)?.respawn_at ?? -Infinity) - scene.time : 0;
    return h(
      "button.chip",
      {
        class: dead ? "dead" : unit ? "" : "unseen",
        title: name,
        "aria-label": `${name}, ${team}`,
        "aria-pressed": id === selected,
        onclick: () => choose(id),
      },
      heroIcon(game, id, size),
      wait > 0 && Number.isFinite(wait) && h("b", Math.ceil(wait)),
      meter(team, unit ? unit.hp / game.maxHealth(unit) : 0),
    );
  };
  /** @param {Team} team */
  const kills = (team) => {
    const players = scene.players(team);
    const count = players.reduce((sum, player) => sum + player.kills, 0);
    return players.length > 0 && h("b.kills", { class: team, title: "Kills" }, count);
  };
  return [
    h("div.line-up", game.lineUp("blue").map(chip)),
    kills("blue"),
    h("time", formatTime(scene.time)),
    kills("red"),
    h("div.line-up", game.lineUp("red").map(chip)),
  ];
}
