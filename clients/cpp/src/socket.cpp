#include "socket.hpp"

#include <curl/curl.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace gankai::detail {
namespace {

constexpr std::size_t largest_reply = 16 * 1024 * 1024;

int milliseconds(std::chrono::duration<double> time) {
    return static_cast<int>(std::ceil(std::clamp(time.count(), 0.0, 60.0) * 1000));
}

bool libcurl_speaks(const std::string& scheme) {
    // Asked once, because each call writes to a static buffer.
    static const char* const* const protocols = curl_version_info(CURLVERSION_NOW)->protocols;
    for (const char* const* protocol = protocols; *protocol; ++protocol)
        if (scheme == *protocol) return true;
    return false;
}

bool is_url(const std::string& text) {
    CURLU* url = curl_url();
    const bool is_valid = curl_url_set(url, CURLUPART_URL, text.c_str(), 0) == CURLUE_OK;
    curl_url_cleanup(url);
    return is_valid;
}

/// The body of a refusal such as HTTP 401, which libcurl would otherwise print.
std::size_t discard(char*, std::size_t size, std::size_t count, void*) { return size * count; }

}  // namespace

void start_sockets() { curl_global_init(CURL_GLOBAL_DEFAULT); }

std::string find_mistake(const std::string& server, const ClientOptions& options) {
    const std::string scheme = server.substr(0, server.find("://"));
    const std::string wrong_address =
        "'" + server + "' is not a server's address. Write ws://HOST:PORT/ or wss://HOST:PORT/.";
    if (scheme == server || (scheme != "ws" && scheme != "wss")) return wrong_address;
    if (!libcurl_speaks(scheme)) return "this libcurl was built without " + scheme + "://";
    if (!is_url(server)) return wrong_address;
    if (scheme == "ws" && !options.ca_file.empty()) return "ca_file is given, but ws:// is not encrypted. Use wss://.";
    for (const char letter : options.token)
        if (static_cast<unsigned char>(letter) < ' ') return "the token has a line break or another control character";
    if (!(options.patience.count() > 0)) return "patience must be above zero";
    return "";
}

Poller::Poller() : multi_(curl_multi_init()) {}

Poller::~Poller() { curl_multi_cleanup(multi_); }

void Poller::wake() { curl_multi_wakeup(multi_); }

void Poller::sleep(std::chrono::duration<double> longest) {
    curl_multi_poll(multi_, nullptr, 0, milliseconds(longest), nullptr);
}

WebSocket::WebSocket(Poller& poller, const std::string& server, const ClientOptions& options)
    : poller_(poller), easy_(curl_easy_init()) {
    static_assert(sizeof details_ >= CURL_ERROR_SIZE);
    curl_easy_setopt(easy_, CURLOPT_URL, server.c_str());
    curl_easy_setopt(easy_, CURLOPT_CONNECT_ONLY, 2L);  // Stop after the WebSocket handshake.
    // libcurl's own pong waits for other traffic, so the server would hang up on a game that is paused.
    curl_easy_setopt(easy_, CURLOPT_WS_OPTIONS, static_cast<long>(CURLWS_NOAUTOPONG));
    curl_easy_setopt(easy_, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(easy_, CURLOPT_PROXY, "");              // Not the one that the environment names for the web.
    curl_easy_setopt(easy_, CURLOPT_DNS_CACHE_TIMEOUT, 0L);  // A restarted server may have a new address.
    curl_easy_setopt(easy_, CURLOPT_ERRORBUFFER, details_);
    curl_easy_setopt(easy_, CURLOPT_WRITEFUNCTION, discard);
    // libcurl checks the certificate and its host name unless it is told not to.
    curl_easy_setopt(easy_, CURLOPT_SSLVERSION, static_cast<long>(CURL_SSLVERSION_TLSv1_2));
    if (options.ca_file.empty()) {
        curl_easy_setopt(easy_, CURLOPT_SSL_OPTIONS, static_cast<long>(CURLSSLOPT_NATIVE_CA));
    } else {
        curl_easy_setopt(easy_, CURLOPT_CAINFO, options.ca_file.c_str());
        curl_easy_setopt(easy_, CURLOPT_CAPATH, static_cast<const char*>(nullptr));
        // A studio's own authority seldom has a list of revocations, which Windows would insist on.
        curl_easy_setopt(easy_, CURLOPT_SSL_OPTIONS, static_cast<long>(CURLSSLOPT_REVOKE_BEST_EFFORT));
    }
    if (!options.token.empty()) {
        headers_ = curl_slist_append(nullptr, ("Authorization: Bearer " + options.token).c_str());
        curl_easy_setopt(easy_, CURLOPT_HTTPHEADER, headers_);
    }
    if (const CURLMcode code = curl_multi_add_handle(poller_.multi_, easy_)) error_ = curl_multi_strerror(code);
}

WebSocket::~WebSocket() {
    if (flush()) {
        std::size_t sent = 0;
        curl_ws_send(easy_, "\x03\xE8", 2, &sent, 0, CURLWS_CLOSE);  // 1000, a normal closure.
    }
    curl_multi_remove_handle(poller_.multi_, easy_);
    curl_easy_cleanup(easy_);
    curl_slist_free_all(headers_);
}

std::optional<std::string> WebSocket::receive() {
    if (!is_open_ && error_.empty()) shake_hands();
    while (is_open_ && error_.empty()) {
        char part[16 * 1024];
        std::size_t size = 0;
        const curl_ws_frame* frame = nullptr;
        const CURLcode code = curl_ws_recv(easy_, part, sizeof part, &size, &frame);
        if (code == CURLE_AGAIN) break;
        if (code == CURLE_GOT_NOTHING || (code == CURLE_OK && frame->flags & CURLWS_CLOSE)) {
            error_ = "the server closed the connection";
        } else if (code != CURLE_OK) {
            fail(code);
        } else if (incoming_.size() + size > largest_reply) {
            error_ = "a reply is over " + std::to_string(largest_reply) + " bytes";
        } else if (frame->flags & CURLWS_PING) {
            ping_.append(part, size);
            if (frame->bytesleft == 0) pong_ = std::exchange(ping_, {});
        } else if (!(frame->flags & CURLWS_PONG)) {
            incoming_.append(part, size);
            if (frame->bytesleft == 0 && !(frame->flags & CURLWS_CONT)) return std::exchange(incoming_, {});
        }
    }
    return std::nullopt;
}

bool WebSocket::flush() {
    if (!is_open_ || !error_.empty() || !send_outgoing()) return false;
    if (!pong_) return true;
    send(*std::exchange(pong_, std::nullopt));
    outgoing_kind_ = CURLWS_PONG;
    return send_outgoing();
}

void WebSocket::send(std::string message) {
    outgoing_ = std::move(message);
    outgoing_kind_ = CURLWS_BINARY;
    sent_ = 0;
    is_sending_ = true;
}

void WebSocket::wait(std::chrono::duration<double> longest) {
    if (!is_open_) return poller_.sleep(longest);
    curl_waitfd socket{};
    curl_easy_getinfo(easy_, CURLINFO_ACTIVESOCKET, &socket.fd);
    socket.events = can_send_ && is_sending_ ? CURL_WAIT_POLLIN | CURL_WAIT_POLLOUT : CURL_WAIT_POLLIN;
    curl_multi_poll(poller_.multi_, &socket, 1, milliseconds(longest), nullptr);
}

void WebSocket::shake_hands() {
    int count = 0;
    curl_multi_perform(poller_.multi_, &count);
    const CURLMsg* done = curl_multi_info_read(poller_.multi_, &count);
    if (!done) return;
    const CURLcode code = done->data.result;
    long status = 0;
    curl_easy_getinfo(easy_, CURLINFO_RESPONSE_CODE, &status);
    is_open_ = code == CURLE_OK && status == 101;
    if (is_open_) return;
    if (status == 0 && (code == CURLE_OK || code == CURLE_GOT_NOTHING || code == CURLE_RECV_ERROR)) {
        error_ = "the server hung up without a reply. If it has a certificate, use wss://.";
        return;
    }
    if (status == 0 || status == 101) return fail(code);
    error_ = "the server answered HTTP " + std::to_string(status);
    if (status == 401) error_ += ". Give its token as ClientOptions::token.";
}

bool WebSocket::send_outgoing() {
    while (can_send_ && is_sending_) {
        std::size_t sent = 0;
        const CURLcode code =
            curl_ws_send(easy_, outgoing_.data() + sent_, outgoing_.size() - sent_, &sent, 0, outgoing_kind_);
        sent_ += sent;
        if (code == CURLE_AGAIN) return false;
        // A server that hangs up says why first, and that may still be unread. So it is left to `receive` to fail.
        can_send_ = code == CURLE_OK;
        is_sending_ = sent_ < outgoing_.size();
    }
    return can_send_;
}

void WebSocket::fail(int code) {
    is_untrusted_ = code == CURLE_PEER_FAILED_VERIFICATION || code == CURLE_SSL_CACERT_BADFILE;
    // The details of a failure to connect say how long it took, which would make each attempt a new problem.
    const bool has_details = details_[0] && code != CURLE_COULDNT_CONNECT;
    error_ = has_details ? details_ : curl_easy_strerror(static_cast<CURLcode>(code));
}

}  // namespace gankai::detail
