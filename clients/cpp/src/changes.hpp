#pragma once

#include <memory>
#include <string>

#include "reader.hpp"

namespace gankai::detail {

/// Turns each `observation` of one connection into the `changes` since the one before.
///
/// It compares messages and not structs, so it sees exactly what the server was sent, whatever fields there are.
class ChangeEncoder {
public:
    /// The message to send: the changes, or the whole observation where they cannot say it or are no shorter.
    std::string encode(std::string whole);

    /// The server has dropped a message, so the next must be whole.
    void forget() { last_.reset(); }

private:
    std::unique_ptr<Document> last_;
};

}  // namespace gankai::detail
