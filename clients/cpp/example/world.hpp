// Causeway's rules. Two sides of two fight along one road. A side wins with seven kills, by breaking a tower and then
// the keep, or by having more kills when time is up.
// To stay short it borrows gankai's words for teams, kinds, inputs and events.
#pragma once

#include <cmath>
#include <random>
#include <vector>

#include <gankai/records.hpp>

namespace causeway {

using gankai::Command, gankai::CommandKind, gankai::Id, gankai::Kind, gankai::Team;

/// In metres.
struct Vec2 {
    double x = 0, y = 0;
};

inline double distance(Vec2 a, Vec2 b) { return std::hypot(a.x - b.x, a.y - b.y); }

/// Which way along x the team pushes.
inline double forward(Team team) { return team == Team::Blue ? 1 : -1; }

struct Skill {
    const char* id;
    double range, cooldown, damage;
    /// With a radius it hits an area `delay` seconds later. With none it hits one hero at once.
    double radius, delay;
};

struct Sheet {
    const char* id;
    Kind kind;
    double health, damage, attack_period, range, speed, bounty;
    const Skill* skill;
};

inline constexpr Skill snipe{"snipe", 8, 8, 110, 0, 0};
inline constexpr Skill mortar{"mortar", 9, 5, 200, 2, 1.2};
inline constexpr Sheet heroes[] = {
    {"ranger", Kind::Hero, 480, 52, 0.8, 5.5, 3.4, 200, &snipe},
    {"sapper", Kind::Hero, 500, 46, 1.0, 5.0, 3.4, 200, &mortar},
};
inline constexpr Sheet soldier{"soldier", Kind::Minion, 300, 16, 1.0, 1.5, 3.0, 30, nullptr};
inline constexpr Sheet tower{"tower", Kind::Tower, 3000, 120, 1.0, 7.5, 0, 150, nullptr};
inline constexpr Sheet keep{"keep", Kind::Core, 3000, 90, 1.0, 7.5, 0, 0, nullptr};

/// The only item. Its buyer can be anywhere.
struct Item {
    const char* id;
    double price, damage, health;
};

inline constexpr Item steel{"steel", 300, 12, 90};
inline constexpr int item_slots = 6, winning_score = 7;

inline constexpr double tick = 0.2, time_limit = 600, wave_period = 20, income = 2;
inline constexpr double respawn_base = 10, respawn_per_minute = 1, fountain_healing = 0.1, hero_regen = 10;
/// Distances from the middle of the road.
inline constexpr double fountain_x = 52, keep_x = 40, tower_x = 20, half_length = 56, half_width = 9;
inline constexpr double fountain_radius = 5;

inline Vec2 fountain(Team team) { return {-forward(team) * fountain_x, 0}; }

struct Body {
    Id id;
    const Sheet* sheet;
    Team team;
    Vec2 at;
    double hp;
    /// The standing move or attack.
    Command order{CommandKind::Stop};
    Id target = -1;
    /// Until then, the enemy's soldiers and buildings turn on it for attacking their hero.
    double wanted_until = 0;
    double attack_at = 0, skill_at = 0, respawn_at = 0, gold = 0;
    int items = 0, kills = 0, deaths = 0, last_hits = 0;

    bool is(Kind kind) const { return sheet->kind == kind; }
    double max_hp() const { return sheet->health + items * steel.health; }
    double damage() const { return sheet->damage + items * steel.damage; }
};

/// A mortar's shell in the air.
struct Shell {
    Id source;
    Team team;
    Vec2 at;
    double fired_at, lands_at;
};

class World {
public:
    explicit World(unsigned seed);

    /// Takes a player's input for the coming tick, or says why not.
    std::optional<gankai::Refusal> apply(Team team, const Command& input);
    void advance();

    double now() const { return ticks_ * tick; }
    /// Nothing while the match goes on, and `Neutral` for a draw.
    std::optional<Team> winner() const;
    /// How many times the other team's heroes have died.
    int score(Team team) const;
    const Body* find(Id id) const;
    /// A keep cannot be hurt while its tower stands.
    bool is_protected(const Body& body) const;
    bool can_hurt(const Body& attacker, const Body* victim) const;

    /// A dead hero stays in the list, with no health.
    std::vector<Body> bodies;
    std::vector<Shell> shells;
    /// Those of the last tick.
    std::vector<gankai::Event> events;

private:
    struct Blow {
        Id source, target;
        double damage;
        const Skill* skill;
    };

    Body* edit(Id id) { return const_cast<Body*>(find(id)); }
    void spawn(const Sheet& sheet, Team team, Vec2 at);
    std::optional<gankai::Refusal> cast(Body& hero, const Command& input);
    const Body* choose_target(const Body& body) const;
    Vec2 act(Body& body);
    void land(const Blow& blow);
    void upkeep(Body& hero);

    std::mt19937 luck_;
    int ticks_ = 0;
    Id next_id_ = 0;
    std::vector<Blow> blows_;
    std::vector<gankai::Event> coming_events_;
};

}  // namespace causeway
