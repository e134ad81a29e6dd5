#pragma once

#include "gankai/messages.hpp"
#include "gankai/records.hpp"

namespace gankai::detail {

/// The fields of every message from the server, of which `type` says which it has.
struct Reply {
    std::string type;
    std::optional<std::int64_t> id;
    std::optional<double> time, skill;
    std::vector<Command> commands;
    std::vector<Reason> reasons;
    std::vector<OrderInForce> orders;
    std::string resume, recording, hero, code, message, field;
    bool changes = false, adapted = false, fatal = false, retry = false;
};

/// Nothing if the bytes are no message. Of a type that only a later server has, it reads just `type` and `id`.
std::optional<Reply> read_reply(std::string bytes);

}  // namespace gankai::detail
