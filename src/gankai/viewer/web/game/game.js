/** A game's description, and what follows from it: its scale, its sheets and who plays in it. */

import { titleCase } from "./format.js";
import { finiteOr } from "./math.js";

/** @import {Observation, Status, Team, Unit} from "./records.js" */
/** @import {Description, StatusSheet, UnitSheet} from "./types.js" */

/** @typedef {{id: number, team: Team, sheet: string, name: string}} Participant */
/** @typedef {StatusSheet & {count: number, until: number}} ShownStatus */

/** In bot units, for a game that does not say. @type {Record<string, number>} */
const RADII = { hero: 50, minion: 35, tower: 100, core: 180, monster: 65, summon: 40, ward: 20 };
const WALK = 350;
const LANE = 10_000;

/** A description, with lookups for its sheets and the heroes who play. */
export class Game {
  /** @param {Description} description */
  constructor(description) {
    this.description = description;
    this.map = description.map;
    this.heroes = new Map(Object.entries(description.heroes));
    this.units = new Map(Object.entries(description.units));
    this.abilities = new Map(Object.entries(description.skills));
    this.items = new Map(Object.entries(description.items));
    /** The built-in statuses and the game's own. */
    this.statuses = new Map(Object.entries(description.statuses));
    /** One bot unit in the game's lengths. All art is sized in bot units. */
    this.botUnit = botUnitOf(description);
    this.bounds = boundsOf(description, this.botUnit);
    /** Every hero met so far, by id. @type {Map<number, Participant>} */
    this.participants = new Map();
    /** @type {Map<number, number>} */
    this.peakHealth = new Map();
  }

  /** Adds a participant, numbered if its team has that hero already. @param {number} id
   * @param {Team} team @param {string} sheet */
  addHero(id, team, sheet) {
    if (this.participants.has(id)) return;
    const only = this.heroes.size === 1 ? [...this.heroes.keys()][0] : "";
    const participant = { id, team, sheet: sheet || only, name: "" };
    const twins = this.lineUp(team).filter((other) => other.sheet === participant.sheet).length;
    const name = this.heroes.get(participant.sheet)?.name || titleCase(participant.sheet || "hero");
    participant.name = twins ? `${name} ${twins + 1}` : name;
    this.participants.set(id, participant);
  }

  /** Learns the heroes, and the health of units with no `max_hp`.
   * @param {Observation} observation */
  observe(observation) {
    for (const player of observation.players) this.addHero(player.hero, player.team, player.name);
    for (const unit of observation.units) {
      if (unit.kind === "hero") this.addHero(unit.id, unit.team, unit.name);
      if (Number.isNaN(unit.max_hp)) {
        this.peakHealth.set(unit.id, Math.max(unit.hp, this.peakHealth.get(unit.id) ?? 0));
      }
    }
  }

  /** The id of a status's sheet. @param {Status} status */
  statusId({ kind, name }) {
    return kind === "other" && !this.statuses.get(name)?.is_kind ? name : kind;
  }

  /** A unit's statuses that have a look, each once. @param {Unit} unit */
  statusesOf(unit) {
    /** @type {Map<string, ShownStatus>} */
    const shown = new Map();
    for (const status of unit.statuses) {
      const id = this.statusId(status);
      const sheet = this.statuses.get(id);
      if (!sheet || sheet.look === "none") continue;
      const { count = 0, until = -Infinity } = shown.get(id) ?? {};
      shown.set(id, {
        ...sheet,
        name: sheet.name || titleCase(id),
        // Stacks with timers of their own add up. Two slows from two skills do not.
        count: sheet.stacks > 1 ? count + status.stacks : Math.max(count, status.stacks),
        until: Math.max(until, status.until),
      });
    }
    return [...shown.values()];
  }

  /** Whether any of its statuses has the trait. @param {Unit} unit @param {string} trait */
  hasTrait(unit, trait) {
    return unit.statuses.some((it) => this.statuses.get(this.statusId(it))?.traits.includes(trait));
  }

  /** Whether it is a summon that copies a hero. @param {{kind: string, name: string}} unit */
  isIllusion({ kind, name }) {
    return kind === "summon" && this.heroes.has(name) && !this.units.has(name);
  }

  /** @param {Unit} hero @param {string} id One of its resources, `health`, or else mana. */
  resourceName(hero, id) {
    const sheets = this.heroes.get(hero.name)?.resources ?? {};
    return (Object.hasOwn(sheets, id) && sheets[id].name) || id.replaceAll("_", " ") || "mana";
  }

  /** A team's participants. @param {Team} team */
  lineUp(team) {
    return [...this.participants.values()].filter((participant) => participant.team === team);
  }

  /** The unit's own sheet, or else the only one of its kind.
   * @param {{kind: string, name: string}} unit @returns {UnitSheet | undefined} */
  sheetOf(unit) {
    const sheets = unit.kind === "hero" || this.isIllusion(unit) ? this.heroes : this.units;
    const named = sheets.get(unit.name);
    if (named) return named;
    const alike = [...sheets.values()].filter((sheet) => sheet.kind === unit.kind);
    return alike.length === 1 ? alike[0] : undefined;
  }

  /** @param {{id: number, kind: string, name: string}} unit */
  nameOf(unit) {
    const participant = unit.kind === "hero" ? this.participants.get(unit.id) : undefined;
    return participant?.name ?? (this.sheetOf(unit)?.name || titleCase(unit.name || unit.kind));
  }

  /** A hero's name, with its team where the other team has the name too. @param {number} id */
  uniqueName(id) {
    const hero = this.participants.get(id);
    if (!hero) return undefined;
    const shared = [...this.participants.values()].some(
      (it) => it !== hero && it.name === hero.name,
    );
    return shared ? `${titleCase(hero.team)} ${hero.name}` : hero.name;
  }

  /** @param {string} id */
  abilityName(id) {
    return this.abilities.get(id)?.name || titleCase(id);
  }

  /** @param {string} id */
  itemName(id) {
    return this.items.get(id)?.name || titleCase(id);
  }

  /** In the game's lengths. @param {Unit} unit */
  radiusOf(unit) {
    return unit.radius || this.sheetOf(unit)?.radius || (RADII[unit.kind] ?? 35) * this.botUnit;
  }

  /** The attack range, in the game's lengths. @param {Unit} unit */
  rangeOf(unit) {
    return finiteOr(unit.attack_range, this.sheetOf(unit)?.stats.attack_range ?? 0);
  }

  /** As the game sends it, or else the sheet's or the highest seen. @param {Unit} unit */
  maxHealth(unit) {
    if (unit.max_hp > 0) return unit.max_hp;
    return Math.max(this.sheetOf(unit)?.stats.health ?? 0, this.peakHealth.get(unit.id) ?? unit.hp);
  }
}

/** @param {Description} description */
function botUnitOf({ scale, heroes, map }) {
  if (scale) return 1 / scale;
  const speeds = Object.values(heroes).map((hero) => hero.stats.move_speed ?? 0);
  const walking = speeds.filter((speed) => speed > 0).sort((a, b) => a - b);
  if (walking.length) return walking[walking.length >> 1] / WALK;
  const spans = map.lanes.map(({ points }) => {
    const [first, last] = [points[0], points[points.length - 1]];
    return Math.hypot(first[0] - last[0], first[1] - last[1]);
  });
  return Math.max(...spans) / LANE || 1;
}

/** @param {Description} description @param {number} botUnit */
function boundsOf({ map }, botUnit) {
  if (map.bounds && map.bounds[2] > map.bounds[0] && map.bounds[3] > map.bounds[1]) {
    const [left, bottom, right, top] = map.bounds;
    return { left, bottom, right, top };
  }
  const points = [
    ...[...map.lanes, ...map.walls, ...map.brush].flatMap((line) => line.points),
    ...[...map.fountains, ...map.structures, ...map.camps].map((place) => place.at),
    ...[...map.pickups, ...map.capture_points, ...map.spawn_points].map((place) => place.at),
    ...map.waypoints,
  ];
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const margin = 800 * botUnit;
  return {
    left: Math.min(...xs) - margin,
    bottom: Math.min(...ys) - margin,
    right: Math.max(...xs) + margin,
    top: Math.max(...ys) + margin,
  };
}
