/**
 * A game's description and the records of `gankai.reasons`, with Python's field names.
 *
 * @import {CommandKind, Player, Team} from "./records.js"
 *
 * @typedef {[number, number]} Point
 * @typedef {{x: number, y: number}} Vec2
 * @typedef {CanvasRenderingContext2D} Context2D
 *
 * @typedef {Pick<Player, "hero" | "team" | "name" | "level" | "kills" | "deaths" | "assists"
 *   | "last_hits" | "gold_earned">} Score
 * @typedef {{kind: CommandKind, x?: number, y?: number, target?: number, name?: string,
 *   summon?: number}} Command
 *
 * @typedef {Record<string, number | undefined>} Stats Those that are 0 are left out.
 * @typedef {{name: string, kind: string, about: string, text: string, costs: string,
 *   rank_of: string}} Paragraph
 * @typedef {{kind: string, damage_type: string, traits: string[]}} Effect
 * @typedef {{traits: string[], name: string, look: string, colour: string, stacks: number,
 *   is_kind: boolean, tooltip: number[]}} StatusSheet
 * @typedef {{targeting: string, name: string, hits: string, hits_structures: boolean,
 *   range: number[], radius: number[], leash: number[], cast_time: number, delay: number,
 *   projectile_speed: number, dash_speed: number, cost: number[], cooldown: number[],
 *   levels: number[], ultimate: boolean, resource: string, charges: number[], lasts: boolean,
 *   duration: number[], interval: number, channel: boolean, starts_channel: boolean,
 *   toggle: boolean, drift: number, trap: boolean, wall: boolean, angle: number,
 *   inner_radius: number, end_radius: number | null, across: number, scatter: number,
 *   shots: number[], spread: number, returns: boolean, bounce_range: number,
 *   offset: number, min_range: number, ends_at_aim: boolean,
 *   effects: Effect[], tooltip: number[]}} SkillSheet As `gankai.viewer.described` writes it.
 *   Lists are by rank, but for `effects` and `tooltip`, which indexes the `paragraphs`.
 * @typedef {{kind: string, name: string, about: string, stats: Stats, radius: number,
 *   sight: number, score: number, buff: string, capture_time: number,
 *   commanded: boolean}} UnitSheet
 * @typedef {UnitSheet & {role: string, skills: string[],
 *   resources: Record<string, {name: string, most: number | null}>}} HeroSheet
 * @typedef {{price: number, name: string, about: string, parts: string[], stats: Stats,
 *   skills: string[], consumable: boolean}} ItemSheet
 * @typedef {{points: Point[], radius: number}} Shape
 * @typedef {{kind: string, team: Team, at: Point, unit: string, lane: string}} Structure
 * @typedef {{name: string, team_size: number, bounds: number[] | null,
 *   lanes: {name: string, points: Point[]}[], fountains: {team: Team, at: Point, radius: number}[],
 *   structures: Structure[], camps: {name: string, at: Point, epic: boolean}[], walls: Shape[],
 *   brush: Shape[], waypoints: Point[], links: {a: number, b: number}[],
 *   pickups: {unit: string, at: Point}[], spawn_points: {team: Team, at: Point}[],
 *   capture_points: {name: string, unit: string, at: Point}[]}} GameMap
 * @typedef {{map: GameMap, name: string, tick: number, scale: number | null,
 *   heroes: Record<string, HeroSheet>, units: Record<string, UnitSheet>,
 *   skills: Record<string, SkillSheet>, items: Record<string, ItemSheet>,
 *   shop: {slots: number, resale: number, anywhere: boolean} | null, recall: number | null,
 *   statuses: Record<string, StatusSheet>, fog: boolean, victory: string | string[],
 *   time_limit: {seconds: number, tie_break: string[]} | null, respawns: boolean | null,
 *   scoring: {to_win: number | null, kill: number, points_to_hold: number | null},
 *   paragraphs: Paragraph[], stat_words: Record<string, [string, string]>,
 *   regeneration: {fountain: number | null}}} Description
 *
 * @typedef {{parent: number, tag: string, name: string, ports: string}} OutlineNode
 * @typedef {{name: string, nodes: OutlineNode[]}} Outline
 * @typedef {{node: number, label: string, value: number, operator: string, other_label: string,
 *   other: number}} Note
 * @typedef {{nodes: number[], statuses: string[], notes: Note[]}} Trace
 * @typedef {{title: string, entries: [number, number][]}} Ranking
 * @typedef {{layer: string, shape: string, label: string, points: Point[], units: number[],
 *   radius: number, value: number}} Mark
 * @typedef {{action: string, target: number, price: number, chosen: boolean}} PricedOption
 * @typedef {{plan: string, seconds: number, health: [number, number][], chance: number}} Expectation
 * @typedef {{seconds: number, before: Map<number, number>, after: Map<number, number>}} Hindsight
 * @typedef {{time: number, hero: number, team: string, order: string, outline: Outline | null,
 *   trace: Trace | null, rankings: Ranking[], marks: Mark[], notes: string[],
 *   options: PricedOption[], expectations: Expectation[]}} Reason
 *
 * @typedef {{time: number, id: number, kind: string, team: Team, name: string, x: number | null,
 *   y: number | null, killer: number}} Death
 * @typedef {{start: number, end: number, frames: number, views: Team[], deaths: Death[],
 *   damage: [number, number][], scores: Score[],
 *   speakers: {hero: number, team: string, count: number}[]}} Summary
 */

export {};
