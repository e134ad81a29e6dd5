#pragma once

#include <memory>
#include <string>

#include "changes.hpp"
#include "mailbox.hpp"
#include "socket.hpp"

namespace gankai::detail {

/// Moves messages between the mailbox and a socket, and replaces a socket that fails.
class Connection {
public:
    Connection(std::shared_ptr<Mailbox> mailbox, std::string server, Open open, ClientOptions options);

    /// The work of the client's thread. It returns when the client has ended.
    void run();

private:
    /// One socket's life. Says why it ended, unless the server or the game has.
    std::optional<Problem> converse(Poller& poller);
    /// False if the server is ending the connection.
    bool take(Reply reply);
    void send(WebSocket& socket, const Request& request);

    const std::shared_ptr<Mailbox> mailbox_;
    const std::string server_;
    const ClientOptions options_;
    RequestOf<Open> open_;
    ChangeEncoder changes_;
    bool sends_changes_ = false;
    Seconds pause_;
};

}  // namespace gankai::detail
