#pragma once

#include <chrono>
#include <cstddef>
#include <optional>
#include <string>

#include "gankai/client.hpp"

struct curl_slist;

namespace gankai::detail {

/// Prepares libcurl, once for the process.
void start_sockets();

/// Why this address and these options can never connect, or empty.
std::string find_mistake(const std::string& server, const ClientOptions& options);

/// Puts one thread to sleep until its socket is ready or another thread wakes it.
class Poller {
public:
    Poller();
    ~Poller();
    Poller(const Poller&) = delete;
    Poller& operator=(const Poller&) = delete;

    /// Any thread may call it. It ends the current wait, or else the next.
    void wake();
    /// It may return early.
    void sleep(std::chrono::duration<double> longest);

private:
    friend class WebSocket;

    void* multi_;
};

/// One connection. Only `wait` blocks.
class WebSocket {
public:
    WebSocket(Poller& poller, const std::string& server, const ClientOptions& options);
    ~WebSocket();
    WebSocket(const WebSocket&) = delete;
    WebSocket& operator=(const WebSocket&) = delete;

    /// The next whole message, if one has come. Calling it also moves the handshake on.
    std::optional<std::string> receive();
    /// Sends what it can of the last message. True if the socket is open and ready for another.
    bool flush();
    /// Queues the first message, or another once `flush` has returned true.
    void send(std::string message);
    /// Until there may be more to receive or to flush, or the poller is woken.
    void wait(std::chrono::duration<double> longest);

    /// Why the connection has ended, or empty.
    const std::string& error() const { return error_; }
    /// Whether the error is that the server's certificate could not be verified.
    bool is_untrusted() const { return is_untrusted_; }

private:
    void shake_hands();
    /// True once all of `outgoing_` is sent.
    bool send_outgoing();
    void fail(int code);

    Poller& poller_;
    void* easy_;
    curl_slist* headers_ = nullptr;
    char details_[256] = {};
    std::string error_, incoming_, outgoing_;
    std::size_t sent_ = 0;
    unsigned outgoing_kind_ = 0;
    /// The answer to the newest ping, which waits for any message that is half sent.
    std::optional<std::string> pong_;
    std::string ping_;
    bool is_sending_ = false;
    bool is_open_ = false, can_send_ = true, is_untrusted_ = false;
};

}  // namespace gankai::detail
