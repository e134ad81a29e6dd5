// Plays matches of Causeway in lockstep, as fast as the server answers.
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <string>
#include <utility>

#include <gankai/client.hpp>

#include "script.hpp"
#include "translate.hpp"

namespace causeway {
namespace {

constexpr char usage[] =
    "usage: causeway SERVER [A [B [MATCHES [SEED]]]]\n"
    "A and B are each a profile, such as hard, or script. They swap sides after each match, and each pair of\n"
    "matches shares a seed. By default hard plays script once.\n";

struct Side {
    Team team;
    std::string name;
    /// Null for the script.
    std::unique_ptr<gankai::BotClient> bots{};
    std::vector<gankai::Rejection> rejections{};
    int inputs = 0, refused = 0;
};

/// One tick of a side's bots. Nothing if they are gone.
std::optional<std::vector<Command>> play_bots(const World& world, Side& side) {
    gankai::Observation observation = observe(world, side.team);
    observation.rejections = std::exchange(side.rejections, {});
    side.bots->send(std::move(observation));
    // A game with people in it leaves out this wait, and `lockstep`, and takes whatever has come.
    const bool is_answered = side.bots->wait_until_answered(world.now(), std::chrono::seconds(20));
    for (const gankai::Problem& problem : side.bots->take_problems())
        std::fprintf(stderr, "%s: %s\n", problem.code.c_str(), problem.message.c_str());
    if (!is_answered) return {};
    return side.bots->take_commands(world.now());
}

void print_tally(const World& world, const Side& side) {
    int kills = 0, last_hits = 0;
    for (const Body& body : world.bodies) {
        if (body.team != side.team || !body.is(Kind::Hero)) continue;
        kills += body.kills;
        last_hits += body.last_hits;
    }
    std::printf("  %s, %s: %d kills, %d last hits, %d of %d inputs refused\n", side.team == Team::Blue ? "blue" : "red",
                side.name.c_str(), kills, last_hits, side.refused, side.inputs);
}

/// Returns the winner, or nothing if a side's bots are gone.
std::optional<Team> play(const std::string& server, const std::string& blue, const std::string& red, unsigned seed) {
    World world(seed);
    Side sides[] = {{Team::Blue, blue}, {Team::Red, red}};
    for (Side& side : sides) {
        if (side.name == "script") continue;
        gankai::Open open{describe(), side.team, side.name, seed};
        open.lockstep = true;
        side.bots = std::make_unique<gankai::BotClient>(server, std::move(open));
    }
    // The script takes as long to react as `hard` does: it acts on what it saw one tick ago.
    World noticed = world;
    while (!world.winner()) {
        std::optional<std::vector<Command>> inputs[2];
        for (int at : {0, 1})
            inputs[at] = sides[at].bots ? play_bots(world, sides[at]) : script_inputs(noticed, sides[at].team);
        if (!inputs[0] || !inputs[1]) return {};
        for (int at : {0, 1})
            for (const Command& input : *inputs[at]) {
                const auto refusal = world.apply(sides[at].team, input);
                if (refusal && sides[at].bots) sides[at].rejections.push_back({input, refusal});
                sides[at].refused += refusal.has_value();
                ++sides[at].inputs;
            }
        noticed = world;
        world.advance();
    }
    const Team winner = *world.winner();
    std::printf("Seed %u: %s after %.0f s\n", seed,
                winner == Team::Neutral ? "a draw"
                : winner == Team::Blue  ? "blue wins"
                                        : "red wins",
                world.now());
    for (Side& side : sides) {
        print_tally(world, side);
        if (side.bots) side.bots->close(winner);
    }
    return winner;
}

/// Negative for anything but a whole number of up to nine digits.
int whole_number(const std::string& text) {
    const bool is_digits = !text.empty() && text.size() < 10 && text.find_first_not_of("0123456789") == text.npos;
    return is_digits ? std::atoi(text.c_str()) : -1;
}

}  // namespace
}  // namespace causeway

int main(int count, char** arguments) {
    using namespace causeway;
    const auto argument = [&](int at, const char* otherwise) { return at < count ? arguments[at] : otherwise; };
    const std::string a = argument(2, "hard"), b = argument(3, "script");
    const int matches = whole_number(argument(4, "1")), seed = whole_number(argument(5, "0"));
    if (count < 2 || count > 6 || arguments[1][0] == '-' || a[0] == '-' || matches < 1 || seed < 0) {
        std::fputs(usage, stderr);
        return 2;
    }
    int won = 0, drawn = 0;
    for (int match = 0; match < matches; ++match) {
        const bool is_blue = match % 2 == 0;
        const auto winner =
            play(arguments[1], is_blue ? a : b, is_blue ? b : a, static_cast<unsigned>(seed + match / 2));
        if (!winner) {
            std::fputs("The match stopped, because the bots did not answer.\n", stderr);
            return 1;
        }
        won += winner == (is_blue ? Team::Blue : Team::Red);
        drawn += winner == Team::Neutral;
    }
    std::printf("%s against %s: %d won, %d drawn, %d lost\n", a.c_str(), b.c_str(), won, drawn, matches - won - drawn);
}
