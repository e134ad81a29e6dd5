#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "gankai/messages.hpp"
#include "gankai/records.hpp"

namespace gankai {

/// What stands in place of a unit's id.
inline constexpr Id nobody = -1, unknown_id = -2;

/// Who controls a hero. A game may have other seats too.
inline constexpr char bot_seat[] = "bot", human_seat[] = "human";

enum class ClientState {
    /// For the first time, or again.
    Connecting,
    Playing,
    Closed,
    /// The server refused the match for good, or is not trusted. The last problem says why.
    Failed,
};

/// Something for the game's log.
struct Problem {
    /// The server's error code, or "warning", "options", "connection", "certificate", "serializer" or "overflow".
    std::string code{};
    std::string message{};
    /// Where in the request, such as "units[3].hp".
    std::string field{};
};

struct ClientOptions {
    /// The server's token, if it has one.
    std::string token{};
    /// A PEM file of the certificates to trust for wss://, in place of the system's.
    std::string ca_file{};
    /// Game seconds after which a command is dropped. By default 0.5 + tick + delay.
    std::optional<double> stale_after{};
    /// How long the server may take to connect or to answer before the client reconnects.
    std::chrono::duration<double> patience{5};
    /// False sends each observation whole, and not only what changed since the last.
    bool send_changes = true;
};

namespace detail {
class Mailbox;
}

/// One team's bots for one match. It connects when it is made, and again whenever the connection is lost.
///
/// Its own thread does all the encoding, input and output. Only the members named `wait_` wait for that thread,
/// none calls back, and any thread may use them.
class BotClient {
public:
    /// `server` starts with ws:// or wss://. A mistake in it or in the options makes the state `Failed` at once.
    BotClient(std::string server, Open open, ClientOptions options = {});
    /// Drops the connection. After `close`, the goodbye goes on in the background.
    ~BotClient();
    BotClient(const BotClient&) = delete;
    BotClient& operator=(const BotClient&) = delete;

    /// Unless in lockstep, it replaces one that is still unsent, and takes its events. Move it in to save a copy.
    void send(Observation observation);

    /// A setting lasts, through reconnections too.
    void send(SetProfile setting);
    void send(SetLevel setting);
    void send(Favour setting);
    void send(Order setting);
    void send(SetWinChance setting);

    /// The answer comes through `take_drafted`, or a refusal through `take_problems`.
    void send(Draft question);
    /// The answer comes through `take_inspections`, or a refusal through `take_problems`.
    void send(Inspect question);

    /// The commands that have arrived, oldest answer first. It drops those that are too old at game time `now` or
    /// whose hero has changed hands, and tells the bots so.
    std::vector<Command> take_commands(double now);
    /// Why the bots acted, for observations with `reasons`. It keeps the last 10,000.
    std::vector<Reason> take_reasons();
    /// The server's warnings and errors, and lost connections. It keeps the last 100.
    std::vector<Problem> take_problems();
    /// The id of the hero to pick or ban, for each `Draft` that has been answered.
    std::vector<std::string> take_drafted();
    std::vector<Inspection> take_inspections();

    ClientState state() const;
    /// What the bots must not forget. If the game's own process may restart, save it for `Open::resume`.
    std::string resume() const;
    /// Whether the bots have adapted their level to a player's in this match.
    bool adapted() const;
    /// The name of the server's newest recording of the match, if it makes them.
    std::string recording() const;

    /// Whether every observation sent so far, up to that time, is answered or refused. Never once it has failed.
    bool is_answered(double time) const;
    /// Blocks until `is_answered`, the client's end or the timeout, and returns `is_answered`.
    bool wait_until_answered(double time, std::chrono::duration<double> timeout) const;

    /// Ends the match after what is queued. With no server, it gives up after the patience.
    void close(std::optional<Team> winner = {});
    /// Blocks until the state is `Closed` or `Failed`. Call `close` first.
    void wait_until_ended() const;

private:
    std::shared_ptr<detail::Mailbox> mailbox_;
};

/// Ends every client, lets those that were closed say goodbye, and blocks until their threads have stopped.
/// It runs by itself as the program exits. Call it before unloading a shared library that holds the client.
void stop_all_clients();

}  // namespace gankai
