// The first program of docs/cpp.md.
#include <functional>
#include <iostream>
#include <thread>

#include <gankai/client.hpp>

namespace {

void play(const std::string& address, const std::function<bool(double&)>& next_tick,
          const std::function<void(const gankai::Command&)>& carry_out) {
    using namespace gankai;

    // Once: what the game is, in its own units. Whatever you leave out does not exist.
    Description game;
    game.tick = 0.1;
    game.map.team_size = 1;
    game.map.lanes.push_back({"mid", {{0, 0}, {80, 0}}});
    Stats& knight = game.heroes["knight"].stats;
    knight.health = 600;
    knight.attack_damage = 50;
    knight.attack_speed = 1;
    knight.attack_range = 5;
    knight.move_speed = 3.5;
    BotClient bots(address, Open{game, Team::Blue, "hard"});

    // Each tick. None of these calls waits.
    for (double now = 0; next_tick(now);) {
        for (const Command& command : bots.take_commands(now)) carry_out(command);
        for (const Problem& problem : bots.take_problems()) std::cerr << problem.message << '\n';
        Observation observation;
        observation.time = now;
        observation.units.push_back({0, Kind::Hero, Team::Blue, /* x */ 30, /* y */ 0, /* hp */ 600});
        observation.units.push_back({1, Kind::Hero, Team::Red, 34, 0, 40});
        bots.send(std::move(observation));
    }
    bots.close();
}

}  // namespace

std::vector<gankai::Command> first_commands_of_guide(const std::string& address) {
    std::vector<gankai::Command> commands;
    const auto next_tick = [&](double& now) {
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
        now += 0.1;
        return commands.empty() && now < 60;
    };
    play(address, next_tick, [&](const gankai::Command& command) { commands.push_back(command); });
    return commands;
}
