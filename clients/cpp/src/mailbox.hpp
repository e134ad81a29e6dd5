#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>

#include "gankai/client.hpp"
#include "outbox.hpp"
#include "reply.hpp"
#include "seating.hpp"

namespace gankai::detail {

class Poller;

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

/// All that the game and the connection share. Its lock is never held while encoding or using the network.
class Mailbox {
public:
    struct Status {
        ClientState state = ClientState::Connecting;
        std::string resume, recording;
        bool adapted = false;
    };

    Mailbox(const Open& open, const ClientOptions& options);

    // For the game.

    void post(std::unique_ptr<Request> request);
    std::vector<Command> take_commands(double now);
    std::vector<Reason> take_reasons();
    std::vector<Problem> take_problems();
    std::vector<std::string> take_drafted();
    std::vector<Inspection> take_inspections();
    Status status() const;
    bool wait_until_answered(double time, Seconds timeout) const;
    void wait_until_ended() const;
    /// Ends the client, unless it is saying goodbye.
    void hang_up();

    // For the connection.

    /// Whom to wake when there is news from the game, or null.
    void set_poller(Poller* poller);
    /// Starts the wait for a new connection.
    void connecting();
    /// The request to send now, or null. It may be read without the lock until the next call from the connection.
    Request* next();
    /// Whether that one may go as changes.
    bool has_basis();
    /// False if the server is ending the connection.
    bool receive(Reply reply);
    /// Gives up a request that cannot be written.
    void abandon(const Request& request, Problem problem);
    void disconnected(std::optional<Problem> problem);
    void fail(Problem problem);
    /// Whether the client has ended. It ends here if a goodbye has taken too long.
    bool is_over();
    /// How much longer the server may owe an answer and say nothing, or a goodbye may take.
    Seconds patience_left() const;

private:
    using Lock = std::unique_lock<std::mutex>;

    bool has_ended() const { return status_.state == ClientState::Closed || status_.state == ClientState::Failed; }
    void end(ClientState state);
    void handle_commands(Reply& reply);
    void handle_error(const Reply& reply);
    void report(Problem problem);
    void wake();

    const bool lockstep_;
    const std::string seat_;
    const double stale_after_;
    const Seconds patience_;

    mutable std::mutex mutex_;
    mutable std::condition_variable progress_;
    Poller* poller_ = nullptr;
    Status status_;
    Outbox outbox_;
    Seating seating_;
    std::vector<Command> commands_;
    std::list<Reason> reasons_;
    std::vector<Problem> problems_;
    std::vector<std::string> drafted_;
    std::vector<Inspection> inspections_;
    std::string last_problem_;
    Clock::time_point silent_since_;
    std::optional<Clock::time_point> closing_since_;
    int failures_ = 0;
    std::int64_t answers_since_failure_ = 0;
};

}  // namespace gankai::detail
