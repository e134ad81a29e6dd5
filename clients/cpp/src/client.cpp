#include "gankai/client.hpp"

#include <atomic>
#include <list>
#include <mutex>
#include <thread>

#include "connection.hpp"

namespace gankai {
namespace {

/// Owns the clients' threads, so that no client has to wait for its own to stop.
class ClientThreads {
public:
    /// Statics end in reverse order, so these threads stop before the TLS library cleans up.
    ClientThreads() { detail::start_sockets(); }
    ~ClientThreads() { stop_all(); }

    void start(const std::shared_ptr<detail::Mailbox>& mailbox, std::unique_ptr<detail::Connection> connection) {
        const std::lock_guard<std::mutex> lock(mutex_);
        workers_.remove_if([](const Worker& worker) { return worker.is_done.load(); });
        Worker& worker = workers_.emplace_back();
        worker.mailbox = mailbox;
        worker.thread = std::thread([&worker, owned = std::move(connection)]() mutable {
            owned->run();
            owned.reset();
            worker.is_done = true;
        });
    }

    void stop_all() {
        std::list<Worker> stopping;  // Joined as it is destroyed, after the lock is released.
        const std::lock_guard<std::mutex> lock(mutex_);
        stopping.swap(workers_);
        for (Worker& worker : stopping)
            if (const auto mailbox = worker.mailbox.lock()) mailbox->hang_up();
    }

private:
    struct Worker {
        ~Worker() {
            if (thread.joinable()) thread.join();
        }

        std::weak_ptr<detail::Mailbox> mailbox;
        std::atomic<bool> is_done{false};
        std::thread thread;
    };

    std::mutex mutex_;
    std::list<Worker> workers_;
};

ClientThreads& client_threads() {
    static ClientThreads threads;
    return threads;
}

}  // namespace

BotClient::BotClient(std::string server, Open open, ClientOptions options)
    : mailbox_(std::make_shared<detail::Mailbox>(open, options)) {
    ClientThreads& threads = client_threads();
    options.token.erase(options.token.find_last_not_of(" \r\n") + 1);  // As read from a file.
    if (std::string mistake = detail::find_mistake(server, options); !mistake.empty()) {
        mailbox_->fail({"options", std::move(mistake)});
        return;
    }
    threads.start(mailbox_, std::make_unique<detail::Connection>(mailbox_, std::move(server), std::move(open),
                                                                 std::move(options)));
}

BotClient::~BotClient() { mailbox_->hang_up(); }

void BotClient::send(Observation observation) { mailbox_->post(detail::request_of(std::move(observation))); }
void BotClient::send(SetProfile setting) { mailbox_->post(detail::request_of(std::move(setting))); }
void BotClient::send(SetLevel setting) { mailbox_->post(detail::request_of(setting)); }
void BotClient::send(Favour setting) { mailbox_->post(detail::request_of(setting)); }
void BotClient::send(Order setting) { mailbox_->post(detail::request_of(std::move(setting))); }
void BotClient::send(SetWinChance setting) { mailbox_->post(detail::request_of(setting)); }
void BotClient::send(Draft question) { mailbox_->post(detail::request_of(std::move(question))); }
void BotClient::send(Inspect question) { mailbox_->post(detail::request_of(question)); }
void BotClient::close(std::optional<Team> winner) { mailbox_->post(detail::request_of(Close{winner})); }

std::vector<Command> BotClient::take_commands(double now) { return mailbox_->take_commands(now); }
std::vector<Reason> BotClient::take_reasons() { return mailbox_->take_reasons(); }
std::vector<Problem> BotClient::take_problems() { return mailbox_->take_problems(); }
std::vector<std::string> BotClient::take_drafted() { return mailbox_->take_drafted(); }
std::vector<Inspection> BotClient::take_inspections() { return mailbox_->take_inspections(); }

ClientState BotClient::state() const { return mailbox_->status().state; }
std::string BotClient::resume() const { return mailbox_->status().resume; }
bool BotClient::adapted() const { return mailbox_->status().adapted; }
std::string BotClient::recording() const { return mailbox_->status().recording; }

bool BotClient::is_answered(double time) const { return mailbox_->wait_until_answered(time, {}); }

bool BotClient::wait_until_answered(double time, std::chrono::duration<double> timeout) const {
    return mailbox_->wait_until_answered(time, timeout);
}

void BotClient::wait_until_ended() const { mailbox_->wait_until_ended(); }

void stop_all_clients() { client_threads().stop_all(); }

}  // namespace gankai
