#include "script.hpp"

#include <algorithm>

namespace causeway {
namespace {

/// Who is this near counts in a fight.
constexpr double fight_range = 11;

Command move(const Body& hero, Vec2 to) { return {CommandKind::Move, hero.id, to.x, to.y}; }

Command attack(const Body& hero, const Body& victim) { return {CommandKind::Attack, hero.id, {}, {}, victim.id}; }

/// The enemy of that kind, within `range`, with the least health.
const Body* weakest(const World& world, const Body& hero, Kind kind, double range) {
    const Body* best = nullptr;
    for (const Body& other : world.bodies)
        if (other.is(kind) && world.can_hurt(hero, &other) && distance(hero.at, other.at) <= range)
            if (!best || other.hp < best->hp) best = &other;
    return best;
}

/// By Lanchester's square law: all the health of a team's heroes near a place, times all its damage a second.
double strength(const World& world, Team team, Vec2 place) {
    double health = 0, damage = 0;
    for (const Body& body : world.bodies) {
        const double reach = body.is(Kind::Hero) ? fight_range : body.sheet->range;
        if (body.team != team || body.hp <= 0 || distance(body.at, place) > reach) continue;
        health += body.is(Kind::Hero) ? body.hp : 0;
        damage += body.damage() / body.sheet->attack_period;
    }
    return health * damage;
}

/// Whether an enemy building covers the place, and is not busy with soldiers.
bool is_under_fire(const World& world, const Body& hero, Vec2 place) {
    for (const Body& building : world.bodies) {
        const double reach = building.sheet->range + 1;
        if (building.team == hero.team || building.sheet->speed > 0 || distance(building.at, place) > reach) continue;
        const auto draws_fire = [&](const Body& body) {
            return body.team == hero.team && body.is(Kind::Minion) && distance(body.at, building.at) < reach - 1;
        };
        if (building.target == hero.id || std::none_of(world.bodies.begin(), world.bodies.end(), draws_fire))
            return true;
    }
    return false;
}

/// Just behind the team's foremost soldier or building. The heroes spread out, so that one shell hits one.
Vec2 post(const World& world, const Body& hero) {
    double front = -keep_x;
    for (const Body& body : world.bodies)
        if (body.team == hero.team && !body.is(Kind::Hero)) front = std::max(front, body.at.x * forward(hero.team));
    return {(front - 2) * forward(hero.team), hero.sheet == heroes ? -2.5 : 2.5};
}

Command choose_order(const World& world, const Body& hero) {
    const Vec2 home = fountain(hero.team);
    const bool is_home = distance(hero.at, home) <= fountain_radius;
    const Body* foe = weakest(world, hero, Kind::Hero, hero.sheet->range + 3);
    const bool can_finish = foe && foe->hp < 2 * hero.damage() && foe->hp < hero.hp;
    if (hero.hp < (is_home ? 0.9 : 0.3) * hero.max_hp() && !can_finish) return move(hero, home);
    for (const Shell& shell : world.shells)
        if (shell.team != hero.team)
            if (const double gap = distance(hero.at, shell.at); gap <= mortar.radius + 0.5) {
                const double away = (mortar.radius + 1) / gap;
                if (gap < 0.1) return move(hero, home);
                return move(
                    hero, {shell.at.x + (hero.at.x - shell.at.x) * away, shell.at.y + (hero.at.y - shell.at.y) * away});
            }
    if (is_under_fire(world, hero, hero.at)) return move(hero, home);
    // There is nowhere to fall back to from the keep.
    if (foe && distance(foe->at, {-forward(hero.team) * keep_x, 0}) <= keep.range) return attack(hero, *foe);
    if (foe) {
        const double odds = strength(world, hero.team, hero.at) / strength(world, foe->team, foe->at);
        if (odds < 0.7 && !can_finish) return move(hero, home);
        if (odds > 1.1 && !is_under_fire(world, hero, foe->at)) return attack(hero, *foe);
    }
    const Body* minion = weakest(world, hero, Kind::Minion, hero.sheet->range + 4);
    if (minion && is_under_fire(world, hero, minion->at)) minion = nullptr;
    if (minion && minion->hp <= hero.damage() + soldier.damage) return attack(hero, *minion);
    if (const Body* close = weakest(world, hero, Kind::Hero, hero.sheet->range)) return attack(hero, *close);
    if (minion) return attack(hero, *minion);
    for (Kind kind : {Kind::Core, Kind::Tower})
        if (const Body* building = weakest(world, hero, kind, fight_range))
            if (!is_under_fire(world, hero, building->at)) return attack(hero, *building);
    return move(hero, post(world, hero));
}

}  // namespace

std::vector<Command> script_inputs(const World& world, Team team) {
    std::vector<Command> inputs;
    for (const Body& hero : world.bodies) {
        if (hero.team != team || !hero.is(Kind::Hero)) continue;
        if (hero.gold >= steel.price && hero.items < item_slots)
            inputs.push_back({CommandKind::Buy, hero.id, {}, {}, {}, steel.id});
        if (hero.hp <= 0) continue;
        const Skill& skill = *hero.sheet->skill;
        const Body* victim = weakest(world, hero, Kind::Hero, skill.range);
        if (victim && hero.skill_at <= world.now())
            inputs.push_back({CommandKind::Cast, hero.id, victim->at.x, victim->at.y, victim->id, skill.id});
        inputs.push_back(choose_order(world, hero));
    }
    return inputs;
}

}  // namespace causeway
