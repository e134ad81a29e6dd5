#include "world.hpp"

#include <algorithm>
#include <utility>

namespace causeway {
namespace {

using gankai::EventKind, gankai::Refusal;

/// How far a soldier looks for an enemy.
constexpr double notice_range = 6;
/// Keeps rounding from making a cooldown a tick longer.
constexpr double soon = 1e-6;

}  // namespace

World::World(unsigned seed) : luck_(seed) {
    for (Team team : {Team::Blue, Team::Red}) {
        for (const Sheet& hero : heroes) spawn(hero, team, fountain(team));
        spawn(tower, team, {-forward(team) * tower_x, 0});
        spawn(keep, team, {-forward(team) * keep_x, 0});
    }
}

std::optional<Refusal> World::apply(Team team, const Command& input) {
    Body* hero = edit(input.hero);
    if (!hero || !hero->is(Kind::Hero) || hero->team != team) return Refusal::NotYours;
    if (input.kind == CommandKind::Ping) return {};
    if (input.kind == CommandKind::Buy) {
        if (input.name != steel.id) return Refusal::UnknownName;
        if (hero->gold < steel.price) return Refusal::NoGold;
        if (hero->items == item_slots) return Refusal::NoRoom;
        hero->gold -= steel.price;
        hero->hp += hero->hp > 0 ? steel.health : 0;
        ++hero->items;
        return {};
    }
    if (hero->hp <= 0) return Refusal::Dead;
    switch (input.kind) {
        case CommandKind::Cast:
            return cast(*hero, input);
        case CommandKind::Move:
            if (!input.x || !input.y) return Refusal::Malformed;
            break;
        case CommandKind::Attack:
            if (!can_hurt(*hero, find(input.target.value_or(-1)))) return Refusal::BadTarget;
            break;
        case CommandKind::Stop:
            break;
        default:
            return Refusal::Unsupported;
    }
    hero->order = input;
    return {};
}

void World::advance() {
    if (ticks_ % std::lround(wave_period / tick) == 0)
        for (Team team : {Team::Blue, Team::Red})
            for (int count = 0; count < 4; ++count) {
                const double aside = static_cast<double>(luck_() % 41) / 10 - 2;
                spawn(soldier, team, {-forward(team) * (keep_x - count), aside});
            }
    // Everybody chooses before anybody moves or is hurt, so that neither side goes first.
    std::vector<Vec2> places;
    for (Body& body : bodies) places.push_back(act(body));
    for (std::size_t at = 0; at < bodies.size(); ++at) bodies[at].at = places[at];
    ++ticks_;
    for (const Shell& shell : std::exchange(shells, {})) {
        if (shell.lands_at > now() + soon) {
            shells.push_back(shell);
            continue;
        }
        for (const Body& body : bodies)
            if (body.team != shell.team && body.sheet->speed > 0 && distance(body.at, shell.at) <= mortar.radius)
                blows_.push_back({shell.source, body.id, mortar.damage, &mortar});
    }
    for (const Blow& blow : std::exchange(blows_, {})) land(blow);
    const auto is_gone = [](const Body& body) { return body.hp <= 0 && !body.is(Kind::Hero); };
    bodies.erase(std::remove_if(bodies.begin(), bodies.end(), is_gone), bodies.end());
    for (Body& body : bodies)
        if (body.is(Kind::Hero)) upkeep(body);
    events = std::exchange(coming_events_, {});
}

std::optional<Team> World::winner() const {
    const auto has_won = [&](Team team) {
        const auto is_their_keep = [&](const Body& body) { return body.is(Kind::Core) && body.team != team; };
        return score(team) >= winning_score || std::none_of(bodies.begin(), bodies.end(), is_their_keep);
    };
    if (has_won(Team::Blue) != has_won(Team::Red)) return has_won(Team::Blue) ? Team::Blue : Team::Red;
    if (!has_won(Team::Blue) && now() < time_limit) return {};
    const int lead = score(Team::Blue) - score(Team::Red);
    return lead > 0 ? Team::Blue : lead < 0 ? Team::Red : Team::Neutral;
}

int World::score(Team team) const {
    int points = 0;
    for (const Body& body : bodies) points += body.team != team ? body.deaths : 0;
    return points;
}

const Body* World::find(Id id) const {
    for (const Body& body : bodies)
        if (body.id == id) return &body;
    return nullptr;
}

bool World::is_protected(const Body& body) const {
    const auto guards = [&](const Body& other) { return other.is(Kind::Tower) && other.team == body.team; };
    return body.is(Kind::Core) && std::any_of(bodies.begin(), bodies.end(), guards);
}

bool World::can_hurt(const Body& attacker, const Body* victim) const {
    return victim && victim->team != attacker.team && victim->hp > 0 && !is_protected(*victim);
}

void World::spawn(const Sheet& sheet, Team team, Vec2 at) {
    bodies.push_back({next_id_++, &sheet, team, at, sheet.health});
}

std::optional<Refusal> World::cast(Body& hero, const Command& input) {
    const Skill& skill = *hero.sheet->skill;
    if (input.name != skill.id) return Refusal::UnknownName;
    if (hero.skill_at > now() + soon) return Refusal::OnCooldown;
    const Body* victim = find(input.target.value_or(-1));
    const bool is_area = skill.radius > 0;
    if (is_area && (!input.x || !input.y)) return Refusal::Malformed;
    if (!is_area && !(can_hurt(hero, victim) && victim->is(Kind::Hero))) return Refusal::BadTarget;
    const Vec2 aim = is_area ? Vec2{*input.x, *input.y} : victim->at;
    if (distance(hero.at, aim) > skill.range + soon) return Refusal::OutOfRange;
    if (is_area)
        shells.push_back({hero.id, hero.team, aim, now(), now() + skill.delay});
    else
        blows_.push_back({hero.id, victim->id, skill.damage, &skill});
    hero.skill_at = now() + skill.cooldown;
    coming_events_.push_back({EventKind::Cast, now(), hero.id, is_area ? -1 : victim->id, {}, skill.id, aim.x, aim.y});
    return {};
}

/// Soldiers and buildings turn on a hero who attacks one of theirs. Otherwise they keep their target, or take the
/// nearest, and heroes last.
const Body* World::choose_target(const Body& body) const {
    const double reach = body.is(Kind::Minion) ? notice_range : body.sheet->range;
    const Body* best = nullptr;
    double best_cost = INFINITY;
    for (const Body& other : bodies) {
        if (other.team == body.team) continue;
        const double gap = distance(body.at, other.at);
        const bool is_kept = other.id == body.target && (body.sheet->speed == 0 || !other.is(Kind::Hero));
        const double cost = other.wanted_until > now() ? -1 : is_kept ? 0 : gap + (other.is(Kind::Hero) ? reach : 0);
        if (gap > reach || cost >= best_cost || !can_hurt(body, &other)) continue;
        best = &other;
        best_cost = cost;
    }
    return best;
}

/// Attacks if it can, and returns where it will stand.
Vec2 World::act(Body& body) {
    const bool attacks = body.order.kind == CommandKind::Attack;
    const Body* victim = !body.is(Kind::Hero) ? choose_target(body) : attacks ? find(*body.order.target) : nullptr;
    body.target = body.hp > 0 && can_hurt(body, victim) ? victim->id : -1;
    if (body.hp <= 0) return body.at;
    Vec2 goal = body.at;
    if (body.target >= 0 && distance(body.at, victim->at) > body.sheet->range) {
        goal = victim->at;
    } else if (body.target >= 0 && body.attack_at <= now() + soon) {
        blows_.push_back({body.id, victim->id, body.damage(), nullptr});
        body.attack_at = now() + body.sheet->attack_period;
    } else if (body.target < 0 && body.is(Kind::Minion)) {
        goal.x = forward(body.team) * keep_x;
    } else if (body.order.kind == CommandKind::Move) {
        goal = {std::clamp(*body.order.x, -half_length, half_length),
                std::clamp(*body.order.y, -half_width, half_width)};
    }
    const double gap = distance(body.at, goal), step = body.sheet->speed * tick;
    if (gap <= step) return goal;
    return {body.at.x + (goal.x - body.at.x) * step / gap, body.at.y + (goal.y - body.at.y) * step / gap};
}

void World::land(const Blow& blow) {
    Body &source = *edit(blow.source), &victim = *edit(blow.target);
    if (victim.hp <= 0) return;
    const double dealt = std::min(blow.damage, victim.hp);
    victim.hp -= dealt;
    coming_events_.push_back({EventKind::Damage, now(), source.id, victim.id, dealt, blow.skill ? blow.skill->id : ""});
    if (source.is(Kind::Hero) && victim.is(Kind::Hero) && !blow.skill) source.wanted_until = now() + 2;
    if (victim.hp > 0) return;
    coming_events_.push_back({EventKind::Death, now(), source.id, victim.id});
    source.gold += victim.sheet->bounty;
    source.kills += victim.is(Kind::Hero);
    source.last_hits += victim.is(Kind::Minion);
    ++victim.deaths;
    victim.order = {CommandKind::Stop};
    victim.respawn_at = now() + respawn_base + respawn_per_minute * now() / 60;
}

void World::upkeep(Body& hero) {
    hero.gold += income * tick;
    if (hero.hp > 0) {
        const bool is_home = distance(hero.at, fountain(hero.team)) <= fountain_radius;
        const double healing = hero_regen + (is_home ? fountain_healing * hero.max_hp() : 0);
        hero.hp = std::min(hero.hp + healing * tick, hero.max_hp());
    } else if (hero.respawn_at <= now()) {
        hero.hp = hero.max_hp();
        hero.at = fountain(hero.team);
    }
}

}  // namespace causeway
