#pragma once

#include <string>
#include <vector>

#include "gankai/records.hpp"

namespace gankai::detail {

/// Whom the bots may command, as of one observation.
class Seating {
public:
    Seating() = default;
    /// `seat` is the bots' own.
    Seating(const Observation& observation, const std::string& seat);

    /// False if the command's hero is in another seat, or has changed hands since the bots decided.
    bool allows(const Command& command) const;

private:
    struct Seat {
        Id unit;
        bool is_ours;
        std::optional<double> since;
    };

    const Seat* seat_of(Id unit) const;

    std::vector<Seat> seats_;
};

}  // namespace gankai::detail
