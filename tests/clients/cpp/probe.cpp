// Lets the tests use a BotClient as a game would. Each call and each result is a line with a size in bytes, and
// then that much MessagePack.
#include <curl/curl.h>

#include <atomic>
#include <cstdlib>
#include <iostream>
#include <thread>

#include <gankai/client.hpp>

#include "reader.hpp"
#include "writer.hpp"

std::vector<gankai::Command> first_commands_of_guide(const std::string& address);

namespace gankai::detail {

template <>
struct Fields<Problem> {
    static void visit(Writer& out, const Problem& it) {
        out.required("code", it.code);
        out.required("message", it.message);
        out.optional("field", it.field);
    }
};

}  // namespace gankai::detail

namespace {

using namespace gankai;
using namespace std::chrono_literals;
using detail::Writer;

std::unique_ptr<BotClient> client;
std::atomic<bool> is_jammed{false}, is_held{false};
std::atomic<int> sends_cut_short{0};

template <class T>
T argument(const msgpack_object& call, const char* name, T value = {}) {
    detail::Reader reader;
    if (const msgpack_object* given = detail::find(call, name)) reader.read(*given, value);
    if (!reader.failed) return value;
    std::cerr << "cannot read " << name << '\n';
    std::abort();
}

void connect_client(const msgpack_object& call) {
    ClientOptions options;
    options.token = argument<std::string>(call, "token");
    options.ca_file = argument<std::string>(call, "ca_file");
    options.patience = std::chrono::duration<double>(argument<double>(call, "patience"));
    options.send_changes = argument(call, "changes", true);
    if (const double limit = argument<double>(call, "stale_after"); limit > 0) options.stale_after = limit;
    client.reset();
    is_jammed = false;
    sends_cut_short = 0;
    client = std::make_unique<BotClient>(argument<std::string>(call, "server"), argument<Open>(call, "open"), options);
}

void observe(const msgpack_object& call) {
    Observation observation = argument<Observation>(call, "observation");
    if (argument<bool>(call, "unwritable")) observation.team = static_cast<Team>(99);
    // The test gives these bytes as numbers, since its own encoder takes only valid text.
    for (int byte : argument<std::vector<int>>(call, "name")) observation.units.at(0).name += static_cast<char>(byte);
    client->send(std::move(observation));
}

void send_setting(const msgpack_object& call) {
    const auto type = argument<std::string>(call, "type");
    if (type == "SetProfile") client->send(argument<SetProfile>(call, "setting"));
    if (type == "SetLevel") client->send(argument<SetLevel>(call, "setting"));
    if (type == "Favour") client->send(argument<Favour>(call, "setting"));
    if (type == "Order") client->send(argument<Order>(call, "setting"));
    if (type == "SetWinChance") client->send(argument<SetWinChance>(call, "setting"));
}

/// Waits for the answers to all that was sent before, since the server takes messages in order.
Inspection inspect(Inspect question) {
    client->send(question);
    while (client->state() == ClientState::Connecting || client->state() == ClientState::Playing) {
        if (auto answers = client->take_inspections(); !answers.empty()) return answers[0];
        std::this_thread::sleep_for(1ms);
    }
    return {};
}

void write_status(Writer& out) {
    const char* const states[] = {"connecting", "playing", "closed", "failed"};
    out.key("result");
    out.begin_map();
    out.required("state", states[static_cast<int>(client->state())]);
    out.optional("resume", client->resume());
    out.required("adapted", client->adapted());
    out.end_map();
}

/// Threads that all use the one client, while each also makes and drops clients of its own. Counts the commands.
int crowd(const msgpack_object& call) {
    const auto server = argument<std::string>(call, "server");
    const auto open = argument<Open>(call, "open");
    const auto observation = argument<Observation>(call, "observation");
    std::atomic<int> ticks{0}, commands{0};
    const auto play = [&] {
        for (int round = 0; round < 25; ++round) {
            std::optional<BotClient> own;
            if (round % 8 == 0) own.emplace(server, open);
            Observation now = observation;
            now.time = ++ticks / 10.0;
            client->send(now);
            client->send(SetWinChance{0.5});
            client->wait_until_answered(now.time, 60s);
            commands += static_cast<int>(client->take_commands(now.time).size());
            client->take_reasons();
            client->resume();
        }
    };
    std::thread threads[] = {std::thread(play), std::thread(play), std::thread(play)};
    for (std::thread& thread : threads) thread.join();
    return commands;
}

void run(const std::string& verb, const msgpack_object& call, Writer& out) {
    const auto result = [&](const auto& value) { out.required("result", value); };
    const double time = argument<double>(call, "time");
    if (verb == "connect") return connect_client(call);
    if (verb == "observe") return observe(call);
    if (verb == "set") return send_setting(call);
    if (verb == "inspect") return result(inspect(argument<Inspect>(call, "question")));
    if (verb == "is_answered") return result(client->is_answered(time));
    if (verb == "answered") return result(client->wait_until_answered(time, 60s));
    if (verb == "commands") return result(client->take_commands(argument<double>(call, "now")));
    if (verb == "reasons") return result(client->take_reasons());
    if (verb == "problems") return result(client->take_problems());
    if (verb == "status") return write_status(out);
    if (verb == "recording") return result(client->recording());
    if (verb == "guide") return result(first_commands_of_guide(argument<std::string>(call, "server")));
    if (verb == "crowd") return result(crowd(call));
    if (verb == "is_held") return result(is_held.load());
    if (verb == "sends_cut_short") return result(sends_cut_short.load());
    if (verb == "stop_all") return stop_all_clients();
    if (verb == "dispose") return client.reset();
    if (verb == "jam" || verb == "unjam") {
        is_jammed = verb == "jam";
    } else if (verb == "draft") {
        client->send(argument<Draft>(call, "draft"));
        inspect({});
        for (const std::string& hero : client->take_drafted()) result(hero);
    } else if (verb == "close") {
        client->close(argument<std::optional<Team>>(call, "winner"));
        if (argument(call, "wait", true)) client->wait_until_ended();
    } else {
        std::cerr << "no such verb: " << verb << '\n';
        std::abort();
    }
}

}  // namespace

extern "C" {

decltype(curl_ws_send) __real_curl_ws_send;

/// The linker puts this in the place of libcurl's, so that a test can hold up the client's thread.
CURLcode __wrap_curl_ws_send(CURL* easy, const void* bytes, size_t size, size_t* sent, curl_off_t whole,
                             unsigned flags) {
    while (is_jammed) {
        is_held = true;
        std::this_thread::sleep_for(1ms);
    }
    is_held = false;
    const CURLcode code = __real_curl_ws_send(easy, bytes, size, sent, whole, flags);
    sends_cut_short += *sent < size;
    return code;
}
}

int main() {
    for (std::size_t size = 0; std::cin >> size;) {
        std::string bytes(size, '\0');
        std::cin.ignore().read(bytes.data(), static_cast<std::streamsize>(size));
        const detail::Document call(std::move(bytes));
        Writer out;
        out.begin_map();
        run(argument<std::string>(call.root(), "do"), call.root(), out);
        out.end_map();
        std::cout << out.bytes.size() << '\n' << out.bytes << std::flush;
    }
    is_jammed = false;
}
