#include "translate.hpp"

#include <iterator>

namespace causeway {
namespace {

template <class Described>
Described describe_unit(const Sheet& sheet) {
    Described unit;
    unit.kind = sheet.kind;
    unit.stats.health = sheet.health;
    unit.stats.attack_damage = sheet.damage;
    unit.stats.attack_speed = 1 / sheet.attack_period;
    unit.stats.attack_range = sheet.range;
    unit.stats.move_speed = sheet.speed;
    unit.radius = 0;  // Ranges are from centre to centre.
    unit.windup = 0;
    unit.gold = sheet.bounty;
    return unit;
}

gankai::SkillSheet describe_skill(const Skill& skill) {
    gankai::SkillSheet sheet;
    sheet.targeting = skill.radius > 0 ? gankai::Targeting::Point : gankai::Targeting::Unit;
    sheet.hits = skill.radius > 0 ? gankai::Hits::Enemies : gankai::Hits::EnemyHeroes;
    sheet.range = skill.range;
    sheet.radius = skill.radius;
    sheet.delay = skill.delay;
    sheet.cast_time = 0;
    sheet.cooldown = {skill.cooldown};
    sheet.effects.push_back({gankai::EffectKind::Damage});
    sheet.effects.back().amount = {skill.damage};
    return sheet;
}

gankai::Unit observe_unit(const World& world, const Body& body, Team team) {
    gankai::Unit unit{body.id, body.sheet->kind, body.team, body.at.x, body.at.y, body.hp, body.sheet->id};
    unit.target = body.target;
    unit.strikes_at = body.attack_at;
    if (world.is_protected(body)) unit.statuses.push_back({gankai::StatusKind::Invulnerable});
    if (!body.is(Kind::Hero)) return unit;
    unit.max_hp = body.max_hp();
    unit.attack_damage = body.damage();
    unit.hero = gankai::HeroState{};
    for (int count = 0; count < body.items; ++count) unit.hero->items.push_back(steel.id);
    if (body.team == team) {
        unit.hero->gold = std::floor(body.gold);
        unit.hero->abilities = {gankai::Ability{body.sheet->skill->id, 1, body.skill_at}};
    }
    return unit;
}

}  // namespace

gankai::Description describe() {
    gankai::Description game;
    game.name = "Causeway";
    game.tick = tick;
    game.map.team_size = static_cast<int>(std::size(heroes));
    game.map.bounds = {-half_length, -half_width, half_length, half_width};
    game.map.lanes.push_back({"road", {{-keep_x, 0}, {keep_x, 0}}});
    for (Team team : {Team::Blue, Team::Red}) {
        game.map.fountains.push_back({team, {fountain(team).x, 0}, fountain_radius});
        game.map.structures.push_back({Kind::Tower, team, {-forward(team) * tower_x, 0}, tower.id, "road"});
        game.map.structures.push_back({Kind::Core, team, {-forward(team) * keep_x, 0}, keep.id});
    }
    for (const Sheet* sheet : {&soldier, &tower, &keep})
        game.units[sheet->id] = describe_unit<gankai::UnitSheet>(*sheet);
    for (const Sheet& sheet : heroes) {
        gankai::HeroSheet& hero = game.heroes[sheet.id] = describe_unit<gankai::HeroSheet>(sheet);
        hero.role = sheet.skill == &snipe ? gankai::Role::Marksman : gankai::Role::Mage;
        hero.stats.health_regen = hero_regen;
        hero.skills.push_back(sheet.skill->id);
        game.skills[sheet.skill->id] = describe_skill(*sheet.skill);
    }
    gankai::ItemSheet& item = game.items[steel.id];
    item.price = steel.price;
    item.stats.attack_damage = steel.damage;
    item.stats.health = steel.health;
    game.shop = gankai::Shop{};
    game.shop->slots = item_slots;
    game.shop->anywhere = true;
    game.victory = {gankai::Victory::Core, gankai::Victory::Score};
    game.scoring.kill = 1;
    game.scoring.to_win = winning_score;
    game.protection = gankai::Protection::Lanes;
    game.respawn = gankai::Respawn{};
    game.respawn->base = respawn_base;
    game.respawn->per_minute = respawn_per_minute;
    game.regeneration.fountain = fountain_healing;
    game.economy.income = income;
    game.time_limit = gankai::TimeLimit{time_limit, {gankai::TieBreak::Score}};
    return game;
}

gankai::Observation observe(const World& world, Team team) {
    gankai::Observation observation;
    observation.time = world.now();
    observation.blue_score = world.score(Team::Blue);
    observation.red_score = world.score(Team::Red);
    observation.events = world.events;
    for (const Body& body : world.bodies) {
        observation.units.push_back(observe_unit(world, body, team));
        if (!body.is(Kind::Hero)) continue;
        gankai::Player player{body.id, body.team, body.sheet->id};
        player.kills = body.kills;
        player.deaths = body.deaths;
        player.last_hits = body.last_hits;
        player.respawn_at = body.respawn_at;
        observation.players.push_back(player);
    }
    for (const Shell& shell : world.shells) {
        gankai::Shot shot{shell.team, shell.at.x, shell.at.y, shell.at.x, shell.at.y, shell.fired_at, shell.lands_at};
        shot.source = shell.source;
        shot.ability = mortar.id;
        shot.radius = mortar.radius;
        observation.shots.push_back(shot);
    }
    return observation;
}

}  // namespace causeway
