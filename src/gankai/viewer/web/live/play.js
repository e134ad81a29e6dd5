/** The state of the playing page, and the loop that shows it. */

import { Game } from "../game/game.js";
import { clock, titled } from "../game/words.js";
import { banner } from "../panels/banner.js";
import { feed } from "../panels/feed.js";
import { choice } from "../panels/parts.js";
import { scoreboard } from "../panels/scoreboard.js";
import { Stage } from "../stage/stage.js";
import { h, part, render } from "../ui/dom.js";
import { brand, dialog, showKeys } from "../ui/page.js";
import { drawAim } from "./aim.js";
import { Hands, KEYS } from "./hands.js";
import { hud, waiting } from "./hud.js";
import { Shop } from "./shop.js";
import { Stream } from "./stream.js";
import { talk } from "./talk.js";

/** @import {Scene} from "../game/scene.js" */
/** @import {Command, Description} from "../game/types.js" */
/** @import {Absence, Edit, Ending, Refusal} from "./stream.js" */

const ZOOM = 0.37;
/** In milliseconds. */
const PANELS_EVERY = 50;
const NOTICE_SHOWS = 1800;
const RELOAD_SHOWS = 6000;
/** Game seconds for which a new player is told how to begin. */
const HINT_SHOWS = 20;

/** @type {[number, string][]} */
const PACES = [
  [0, "Pause"],
  [0.5, "½×"],
  [1, "1×"],
  [2, "2×"],
  [4, "4×"],
];

const ADAPTED = "This was a warm match: bots changed how well they played, to favour one team.";

const REFUSALS = new Map([
  ["superseded", ""],
  ["dead", "You are dead"],
  ["disabled", "You cannot do that just now"],
  ["bad_target", "That target is gone, or cannot be hit"],
  ["not_learned", "Learn that skill first: Shift and its key"],
  ["no_mana", "Not enough mana"],
  ["no_gold", "Not enough gold"],
  ["no_room", "No room: sell something"],
  ["not_at_shop", "Go to your fountain to trade"],
  ["no_skill_point", "No skill point to spend"],
  ["level_too_low", "That rank needs a higher level"],
]);

export class Play {
  /** @param {{description: Description, hero: number, job: string}} start */
  constructor({ description, hero, job }) {
    layOut();
    this.job = job;
    this.hero = hero;
    this.game = new Game(description);
    this.stage = new Stage(this.game, part("stage"), part("minimap"));
    this.stage.camera.setZoom(ZOOM);
    this.shop = new Shop(this);
    this.hands = new Hands(this);
    this.stream = new Stream(this.game, {
      refused: (refusal) => this.refused(refusal),
      ended: (ending) => this.ended(ending),
      edited: (edit) => this.edited(edit),
      back: (absence) => this.back(absence),
      lost: (cause) => dialog(h("h2", {}, "Disconnected"), h("p", { role: "alert" }, cause)),
    });
    /** The last one drawn. @type {Scene | null} */
    this.scene = null;
    this.showsScores = false;
    this.paceBeforePause = 1;
    this.notice = { words: "", until: 0 };
    /** When the recall under way began. @type {number | null} */
    this.recallFrom = null;
    this.filledAt = -Infinity;
    let last = performance.now();
    /** @param {number} now */
    const loop = (now) => {
      this.frame(Math.max(0, now - last) / 1000);
      last = now;
      requestAnimationFrame(loop);
    };
    requestAnimationFrame(loop);
  }

  get me() {
    return this.scene?.unit(this.hero);
  }

  /** @param {Command} command */
  act(command) {
    this.stream.send({ type: "act", ...command });
  }

  /** @param {number} pace */
  setPace(pace) {
    this.paceBeforePause = pace || this.stream.pace || this.paceBeforePause;
    this.stream.send({ type: "pace", pace });
  }

  togglePause() {
    this.setPace(this.stream.pace ? 0 : this.paceBeforePause);
  }

  /** @param {string} words */
  announce(words, shows = NOTICE_SHOWS) {
    if (words) this.notice = { words, until: performance.now() + shows };
  }

  /** @param {Edit} edit */
  edited({ problems, more, waits }) {
    const broken = problems.length > 0;
    const later = waits ? " Sheets, maps and builds change from the next match." : "";
    if (broken) this.notice.until = 0;
    else this.announce(`Trees and profiles reloaded.${later}`, RELOAD_SHOWS);
    render(
      part("problems"),
      broken &&
        h(
          "div.warning",
          { role: "alert" },
          h("b", {}, "This edit has a problem. The bots play on with the last good version."),
          problems.map((problem) => h("p", {}, problem)),
          more > 0 && h("p", {}, `And ${more} more, which gankai check lists.`),
        ),
    );
  }

  /** @param {Absence} absence */
  back({ seconds, skill }) {
    const level = Number.isFinite(skill) ? `, at skill ${skill.toFixed(2)}` : "";
    const words = `Your hero is yours again. A bot played it for ${clock(seconds)}${level}.`;
    this.announce(words, RELOAD_SHOWS);
  }

  /** @param {Refusal} refusal */
  refused({ reason }) {
    this.announce(REFUSALS.get(reason) ?? titled(reason));
  }

  confirmLeaving() {
    const leave = () => this.stream.send({ type: "leave" });
    dialog(
      h("h2", {}, "Leave the match?"),
      h("p", {}, "It ends here, and what was played is saved as a replay."),
      h("button.primary", { onclick: leave }, "End the match"),
    );
  }

  /** @param {Ending} ending */
  ended({ decided, team, winner, url, path, trouble, adapted }) {
    const verdict = !winner ? "No winner" : winner === team ? "Victory" : "Defeat";
    dialog(
      h("h2", { class: winner }, decided ? verdict : "The match has ended"),
      adapted && h("p.adapted", {}, ADAPTED),
      trouble && h("p.warning", { role: "alert" }, trouble),
      path && h("p", {}, "Its replay is ", h("code", {}, path)),
      h(
        "div.row",
        {},
        url && h("a.button.primary", { href: url }, "Watch the replay"),
        h("a.button", { href: "/" }, "Back to the lobby"),
      ),
    );
  }

  /** @param {number} seconds Since the last frame. */
  frame(seconds) {
    const { stage, hands } = this;
    const scene = this.stream.scene(seconds);
    if (!scene) return;
    this.scene = scene;
    const me = scene.figures.get(this.hero);
    const recalling = me?.unit.hero?.activity === "recalling";
    this.recallFrom = recalling ? (this.recallFrom ?? scene.time) : null;
    const centre = hands.peeking ?? me ?? this.me;
    if (centre) stage.camera.lookAt(centre);
    hands.steer();
    stage.draw(scene, this.hero, [], (pen, lens) => me && drawAim(pen, lens, scene, me, hands));
    if (performance.now() < this.filledAt + PANELS_EVERY) return;
    this.filledAt = performance.now();
    stage.canvas.style.cursor = hands.aiming || hands.victim ? "crosshair" : "";
    stage.canvas.classList.toggle("dead", !me);
    this.fill(scene);
  }

  /** @param {Scene} scene */
  fill(scene) {
    const { me, stream, game } = this;
    const ignore = () => {};
    render(part("banner"), banner(scene, this.hero, ignore));
    render(
      part("extras"),
      this.job === "takeover" && !stream.isOver && this.awayButton(),
      choice("Speed", PACES, stream.pace, (pace) => this.setPace(pace)),
      h("button", { "aria-label": "Controls", onclick: () => showKeys(KEYS) }, "?"),
      stream.isOver
        ? h("a.button", { href: "/" }, "Lobby")
        : h("button", { onclick: () => this.confirmLeaving() }, "Leave"),
    );
    render(part("feed"), feed(game, stream.deaths, scene.time));
    render(part("talk"), talk(game, stream.remarks, scene.time));
    render(part("toast"), this.toast(scene));
    render(part("waiting"), waiting(this, scene));
    const scores =
      this.showsScores && h("section.sheet.tables", {}, scoreboard(scene, this.hero, ignore));
    render(part("sheet"), scores || (me?.hero && this.shop.view(me, me.hero)));
    if (me?.hero) render(part("hud"), ...hud(this, scene, me, me.hero));
  }

  awayButton() {
    const away = !this.stream.isAway;
    const onclick = () => this.stream.send({ type: "away", away });
    return h("button", { onclick }, away ? "Step away" : "Take it back");
  }

  /** @param {Scene} scene */
  toast(scene) {
    if (performance.now() < this.notice.until) return h("p.gold", {}, this.notice.words);
    if (this.stream.isOver) return null;
    if (!this.stream.pace) return h("p", {}, "Paused. ", h("kbd", {}, "Space"), " carries on.");
    if (this.stream.isAway) return h("p", {}, "A bot is playing your hero.");
    if (scene.time > HINT_SHOWS || this.shop.isOpen) return null;
    const [learn, shop, help] = ["Shift Q", "P", "?"].map((key) => h("kbd", {}, key));
    return h(
      "p",
      {},
      "Right-click to walk. ",
      learn,
      " learns a skill, ",
      shop,
      " opens the shop, ",
      help,
      " lists the rest.",
    );
  }
}

function layOut() {
  render(
    part("app"),
    h(
      "header",
      {},
      h("div.title", {}, brand("/")),
      h("div", { id: "banner" }),
      h("div.row", { id: "extras" }),
    ),
    h(
      "main.field",
      {},
      h("canvas", { id: "stage", "aria-label": "The match" }),
      h("canvas", { id: "minimap", "aria-label": "Minimap" }),
      ["feed", "talk", "waiting", "sheet", "hud", "problems"].map((id) => h("div", { id })),
      h("div", { id: "toast", role: "status" }),
    ),
  );
}
