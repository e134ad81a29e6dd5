// The game in gankai's words. With `play_bots` in main.cpp, this is the whole integration.
#pragma once

#include <gankai/description.hpp>

#include "world.hpp"

namespace causeway {

/// Made from the numbers that the rules use, so that the two cannot drift apart.
gankai::Description describe();

/// What a team may know now. Causeway has no fog, and hides only the enemy's gold and cooldowns.
gankai::Observation observe(const World& world, Team team);

}  // namespace causeway
