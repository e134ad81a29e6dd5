#include "connection.hpp"

#include <algorithm>
#include <cstdio>

namespace gankai::detail {
namespace {

constexpr std::size_t largest_request = 1024 * 1024;
constexpr Seconds first_pause{0.05}, longest_pause{0.4};

/// From 0.5 to 1, so that the clients of a fallen server do not all come back at once.
double jitter() {
    const auto now = std::chrono::duration_cast<std::chrono::microseconds>(Clock::now().time_since_epoch());
    return 0.5 + static_cast<double>(now.count() % 32) / 64;
}

Problem timeout(Seconds patience) {
    char text[80];
    std::snprintf(text, sizeof text, "the server has not answered for %g s", patience.count());
    return {"connection", text};
}

}  // namespace

Connection::Connection(std::shared_ptr<Mailbox> mailbox, std::string server, Open open, ClientOptions options)
    : mailbox_(std::move(mailbox)),
      server_(std::move(server)),
      options_(std::move(options)),
      open_(std::move(open)),
      pause_(first_pause) {}

void Connection::run() {
    Poller poller;
    mailbox_->set_poller(&poller);
    while (!mailbox_->is_over()) {
        mailbox_->disconnected(converse(poller));
        const auto until = Clock::now() + pause_ * jitter();
        while (!mailbox_->is_over() && Clock::now() < until) poller.sleep(until - Clock::now());
        pause_ = std::min(pause_ * 2, longest_pause);
    }
    mailbox_->set_poller(nullptr);
}

std::optional<Problem> Connection::converse(Poller& poller) {
    mailbox_->connecting();
    changes_.forget();
    WebSocket socket(poller, server_, options_);
    open_.message.resume = mailbox_->status().resume;
    send(socket, open_);
    while (!mailbox_->is_over()) {
        while (std::optional<std::string> bytes = socket.receive()) {
            std::optional<Reply> reply = read_reply(std::move(*bytes));
            if (!reply) return Problem{"connection", "the server sent something that is no message of gankai's"};
            if (!take(std::move(*reply))) return std::nullopt;
        }
        // Another try would only repeat it.
        if (socket.is_untrusted()) mailbox_->fail({"certificate", socket.error()});
        if (!socket.error().empty()) return Problem{"connection", socket.error()};
        while (const Request* request = socket.flush() ? mailbox_->next() : nullptr) send(socket, *request);
        // A server that hangs, or a cable that is cut, closes no socket.
        const Seconds left = mailbox_->patience_left();
        if (left <= Seconds::zero()) return timeout(options_.patience);
        socket.wait(left);
    }
    return std::nullopt;
}

bool Connection::take(Reply reply) {
    if (reply.type == "opened") sends_changes_ = options_.send_changes && reply.changes;
    if (reply.type == "commands") pause_ = first_pause;
    if (reply.type == "error") changes_.forget();
    return mailbox_->receive(std::move(reply));
}

void Connection::send(WebSocket& socket, const Request& request) {
    Writer out;
    request.write(out);
    const std::string subject = std::string("the ") + request.type;
    if (!out.mistake.empty()) {
        mailbox_->abandon(request, {"serializer", "cannot write " + subject + ": " + out.mistake});
    } else if (out.bytes.size() > largest_request) {
        // The server would hang up, and the same request would be sent again for ever.
        mailbox_->abandon(request, {"limit", subject + " is over " + std::to_string(largest_request) + " bytes"});
    } else if (sends_changes_ && request.is<Observation>()) {
        if (!mailbox_->has_basis()) changes_.forget();
        socket.send(changes_.encode(std::move(out.bytes)));
    } else {
        socket.send(std::move(out.bytes));
    }
}

}  // namespace gankai::detail
