/**
 * The game contract of `gankai.game` and the records of `gankai.reasons`, with Python's field
 * names. A number that the game does not send is NaN.
 *
 * @typedef {"blue" | "red" | "neutral"} Team
 * @typedef {[number, number]} Point
 * @typedef {{x: number, y: number}} Spot
 * @typedef {CanvasRenderingContext2D} Pen
 *
 * @typedef {{kind: string, name: string, amount: number, until: number}} Status
 * @typedef {{id: string, rank: number, castable: boolean, cost: number, range: number,
 *   ready_at: number}} Ability
 * @typedef {{activity: string, mana: number, max_mana: number, gold: number, experience: number,
 *   abilities: Ability[] | null, level: number, ability_power: number, skill_points: number,
 *   items: string[]}} HeroState
 * @typedef {{id: number, kind: string, team: Team, name: string, x: number, y: number, hp: number,
 *   max_hp: number, shield: number, radius: number, target: number, move_speed: number,
 *   attack_damage: number, attack_range: number, attack_speed: number, physical_resist: number,
 *   magic_resist: number, owner: number, statuses: Status[], hero: HeroState | null}} Unit
 * @typedef {{hero: number, team: Team, name: string, level: number, kills: number, deaths: number,
 *   assists: number, last_hits: number, gold_earned: number}} Score
 * @typedef {Score & {seat: string, respawn_at: number}} Player
 * @typedef {{team: Team, x: number, y: number, to_x: number, to_y: number, started_at: number,
 *   lands_at: number, source: number, target: number, ability: string, radius: number}} Shot
 * @typedef {{kind: string, time: number, source: number, target: number, amount: number,
 *   name: string, x: number, y: number}} GameEvent
 * @typedef {{time: number, team: Team, units: Unit[], players: Player[], shots: Shot[],
 *   events: GameEvent[]}} Observation
 * @typedef {{kind: string, x?: number, y?: number, target?: number, name?: string}} Command
 *
 * @typedef {Record<string, number>} Stats
 * @typedef {{kind: string, on: string, amount: number[], duration: number[], damage_type: string,
 *   stat: string | null, attack_ratio: number, power_ratio: number}} Effect
 * @typedef {{targeting: string, name: string, about: string, hits: string, range: number,
 *   radius: number, cast_time: number, projectile_speed: number, dash_speed: number,
 *   cost: number[], cooldown: number[], levels: number[], ultimate: boolean,
 *   effects: Effect[]}} SkillSheet
 * @typedef {{kind: string, name: string, about: string, stats: Stats, radius: number,
 *   sight: number}} UnitSheet
 * @typedef {UnitSheet & {role: string, skills: string[]}} HeroSheet
 * @typedef {{price: number, name: string, about: string, parts: string[], stats: Stats,
 *   skills: string[], consumable: boolean}} ItemSheet
 * @typedef {{points: Point[], radius: number}} Shape
 * @typedef {{kind: string, team: Team, at: Point, unit: string, lane: string}} Structure
 * @typedef {{name: string, team_size: number, bounds: number[] | null,
 *   lanes: {name: string, points: Point[]}[], fountains: {team: Team, at: Point, radius: number}[],
 *   structures: Structure[], camps: {name: string, at: Point, epic: boolean}[], walls: Shape[],
 *   brush: Shape[], waypoints: Point[], links: {a: number, b: number}[]}} GameMap
 * @typedef {{map: GameMap, name: string, tick: number, scale: number | null,
 *   heroes: Record<string, HeroSheet>, units: Record<string, UnitSheet>,
 *   skills: Record<string, SkillSheet>, items: Record<string, ItemSheet>,
 *   shop: {slots: number, resale: number, anywhere: boolean} | null, recall: number | null,
 *   fog: boolean}} Description
 *
 * @typedef {{parent: number, tag: string, name: string, ports: string}} OutlineNode
 * @typedef {{name: string, nodes: OutlineNode[]}} Outline
 * @typedef {{node: number, label: string, value: number, operator: string, other_label: string,
 *   other: number}} Note
 * @typedef {{nodes: number[], statuses: string[], notes: Note[]}} Trace
 * @typedef {{title: string, entries: [number, number][]}} Ranking
 * @typedef {{layer: string, shape: string, label: string, points: Point[], units: number[],
 *   radius: number, value: number}} Mark
 * @typedef {{time: number, hero: number, team: string, order: string, outline: Outline | null,
 *   trace: Trace | null, rankings: Ranking[], marks: Mark[], notes: string[]}} Reason
 *
 * @typedef {{time: number, id: number, kind: string, team: Team, name: string, x: number | null,
 *   y: number | null, killer: number}} Death
 * @typedef {{start: number, end: number, frames: number, views: Team[], deaths: Death[],
 *   damage: [number, number][], scores: Score[],
 *   speakers: {hero: number, team: string, count: number}[]}} Summary
 */

export {};
