#pragma once

#include "world.hpp"

namespace causeway {

/// The game's own opponent: its inputs for this tick. It reads nothing that a player could not see.
std::vector<Command> script_inputs(const World& world, Team team);

}  // namespace causeway
