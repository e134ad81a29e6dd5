/** The first page: set up a match to play or watch, or open a replay. */

import { abilityIcon } from "../art/icons.js";
import { portrait } from "../art/portraits.js";
import { titleCase } from "../game/format.js";
import { Game } from "../game/game.js";
import { howToWin } from "../game/victory.js";
import { tooltipText } from "../panels/tooltip.js";
import { SIDES, toggleGroup } from "../panels/widgets.js";
import { overview } from "../renderer/tiles.js";
import { byId, h, image, render } from "../ui/dom.js";
import { logo, runPage } from "../ui/page.js";
import { jobButtons, jobOptions, select } from "./jobs.js";
import { keepChoices, lastChoices } from "./memory.js";

/** @import {Team} from "../game/records.js" */
/** @import {Description} from "../game/types.js" */
/** @import {Offer} from "./jobs.js" */

/** What `gankai.viewer.server` writes.
 * @typedef {{error: string, folder: string, playing: boolean,
 *   replays: {name: string, url: string, bytes: number, modified: number}[],
 *   choices: Offer & {games: Record<string, Description>, teams: string[]}}} Start */

const THUMBNAIL = 52;
const ENDS_THE_OTHER = "A new match ends the one that you have left, and saves it as a replay.";

/** The lobby's form and its list of replays. */
class Lobby {
  /** @param {Start} start */
  constructor(start) {
    const { games } = start.choices;
    this.start = start;
    this.maps = Object.entries(games).map(([name, description]) => {
      const game = new Game(description);
      return { name, game, picture: overview(game, THUMBNAIL * 2) };
    });
    const last = lastChoices(start.choices);
    this.map = this.maps.find(({ name }) => name === (last.map ?? "5v5")) ?? this.maps[0];
    this.setup = {
      hero: [...this.map.game.heroes.keys()][0],
      team: /** @type {Team} */ ("blue"),
      job: "practice",
      level: /** @type {string | null} */ (null),
      style: /** @type {string | null} */ (null),
      allies: /** @type {string | null} */ (null),
      opponents: /** @type {string | null} */ (null),
      draft: false,
      ...last,
      seed: Math.floor(Math.random() * 10_000),
    };
    this.error = start.error;
    this.busy = "";
    this.show();
  }

  /** @param {object} changes */
  choose(changes) {
    Object.assign(this.setup, changes);
    this.show();
  }

  /** @param {string | null} hero */
  async begin(hero) {
    this.error = "";
    this.busy = hero === null ? "The bots are playing. This takes some seconds…" : "Starting…";
    this.show();
    keepChoices({ ...this.setup, map: this.map.name });
    const body = JSON.stringify({ ...this.setup, map: this.map.name, hero });
    const answer = await fetch("/matches", { method: "POST", body })
      .then((response) => response.json())
      .catch(() => ({ error: "The viewer does not answer. Is gankai view still running?" }));
    this.busy = "";
    if (answer.url) location.assign(answer.url);
    else this.error = answer.error;
    this.show();
  }

  show() {
    const disabled = Boolean(this.busy);
    const play = () => this.begin(this.setup.hero);
    const back =
      this.start.playing && h("a.button.primary", { href: "/play" }, "Return to your match");
    render(
      byId("app"),
      h("header", logo(), h("span.quiet", "Hero AI for MOBA games"), back),
      this.error && h("p.warning", { role: "alert" }, this.error),
      h(
        "main",
        h("section.card", h("h3", "Your hero"), h("div.roster", this.roster()), this.sheet()),
        h(
          "section.card.match",
          h("h3", "The match"),
          h("div.maps", this.mapButtons()),
          h("p.quiet.about.goal", howToWin(this.map.game.description)),
          jobButtons(this.start.choices, this.setup, (changes) => this.choose(changes)),
          this.options(),
          h("button.primary", { disabled, onclick: play }, "Play"),
          h("button", { disabled, onclick: () => this.begin(null) }, "Watch the bots play it"),
          h("p.quiet", { role: "status" }, this.busy || (this.start.playing && ENDS_THE_OTHER)),
        ),
        h("section.card.replays", h("h3", "Replays"), this.replays()),
      ),
    );
  }

  roster() {
    const { game } = this.map;
    const { team, hero: chosen } = this.setup;
    return [...game.heroes].map(([hero, { name, role }]) =>
      h(
        "button",
        { "aria-pressed": hero === chosen, onclick: () => this.choose({ hero }) },
        image((pixels) => portrait(game, hero, team, pixels), 52),
        h("b", name || titleCase(hero)),
        h("small", titleCase(role)),
      ),
    );
  }

  sheet() {
    const { game } = this.map;
    const sheet = game.heroes.get(this.setup.hero);
    if (!sheet) return null;
    const abilities = sheet.skills.map((id) =>
      h(
        "li",
        image((pixels) => abilityIcon(game, id, pixels), 40),
        h("div", tooltipText(game, game.abilities.get(id))),
      ),
    );
    const name = h("h2", sheet.name || titleCase(this.setup.hero));
    return h("div.sheet", name, h("p.quiet", sheet.about), h("ul", abilities));
  }

  mapButtons() {
    return this.maps.map((map) => {
      const onclick = () => Object.assign(this, { map }).show();
      const picture = image(() => map.picture, THUMBNAIL);
      return h("button", { "aria-pressed": map === this.map, onclick }, picture, h("b", map.name));
    });
  }

  options() {
    const { setup } = this;
    /** @param {Event} event */
    const entered = (event) => /** @type {HTMLInputElement} */ (event.target).value;
    /** @param {"allies" | "opponents"} key */
    const specs = (key) => {
      const choose = (/** @type {string | null} */ spec) => this.choose({ [key]: spec });
      return select(titleCase(key), this.start.choices.teams, setup[key], choose, "as set above");
    };
    const oninput = (/** @type {Event} */ event) => this.choose({ seed: Number(entered(event)) });
    return h(
      "div.options",
      jobOptions(this.start.choices, setup, (changes) => this.choose(changes)),
      h(
        "div",
        "Side",
        toggleGroup("Side", SIDES, setup.team, (team) => this.choose({ team })),
      ),
      specs("allies"),
      specs("opponents"),
      select("Bots' heroes", ["drawn", "drafted"], setup.draft ? "drafted" : "drawn", (how) =>
        this.choose({ draft: how === "drafted" }),
      ),
      h("label", "Seed", h("input", { type: "number", min: 0, value: setup.seed, oninput })),
    );
  }

  replays() {
    const { replays, folder } = this.start;
    if (!replays.length) return h("p.quiet", "None yet. Matches are saved in ", h("code", folder));
    return replays.map(({ name, url, bytes, modified }) =>
      h(
        "a",
        { href: url },
        h("b", name),
        h("span.quiet", new Date(modified * 1000).toLocaleString()),
        h("span.quiet", `${(bytes / 1e6).toFixed(1)} MB`),
      ),
    );
  }
}

runPage((start) => new Lobby(start));
