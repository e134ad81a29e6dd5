#include "seating.hpp"

#include "gankai/client.hpp"

namespace gankai::detail {

Seating::Seating(const Observation& observation, const std::string& seat) {
    for (const Player& player : observation.players)
        seats_.push_back(
            {player.hero, seat == (player.seat.empty() ? bot_seat : player.seat.c_str()), player.seated_at});
    // A summon is in its owner's seat.
    for (const Unit& unit : observation.units)
        if (const Seat* owner = unit.owner && *unit.owner >= 0 ? seat_of(*unit.owner) : nullptr)
            seats_.push_back({unit.id, owner->is_ours, owner->since});
}

bool Seating::allows(const Command& command) const {
    const Seat* seat = seat_of(command.hero);
    return !seat || (seat->is_ours && !(command.answers && seat->since && *command.answers < *seat->since));
}

const Seating::Seat* Seating::seat_of(Id unit) const {
    for (const Seat& seat : seats_)
        if (seat.unit == unit) return &seat;
    return nullptr;
}

}  // namespace gankai::detail
