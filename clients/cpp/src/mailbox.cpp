#include "mailbox.hpp"

#include <algorithm>
#include <cmath>

#include "socket.hpp"

namespace gankai::detail {
namespace {

constexpr std::size_t most_problems = 100, most_reasons = 10'000;
/// Bots that fail so many times, with no healthy run of answers between, would fail for ever.
constexpr int most_failures = 3, healthy_answers = 100;
/// Longer waits would overflow the clock.
constexpr Seconds longest_wait{1e8};

double usual_stale_after(const Description& game) {
    return 0.5 + game.tick.value_or(0.1) + game.actions.delay.value_or(0);
}

}  // namespace

Mailbox::Mailbox(const Open& open, const ClientOptions& options)
    : lockstep_(open.lockstep.value_or(false)),
      seat_(open.seat.empty() ? bot_seat : open.seat),
      stale_after_(options.stale_after.value_or(usual_stale_after(open.description))),
      patience_(options.patience),
      outbox_(lockstep_) {
    status_.resume = open.resume;
}

void Mailbox::post(std::unique_ptr<Request> request) {
    const Observation* observation = request->observation();
    Seating seating = observation ? Seating(*observation, seat_) : Seating();
    const Lock lock(mutex_);
    if (has_ended() || closing_since_) return;
    if (request->is<Close>()) closing_since_ = Clock::now();
    if (observation) std::swap(seating_, seating);
    if (!outbox_.add(std::move(request)))
        report({"overflow", "over " + std::to_string(backlog_limit) + " events wait: the oldest are dropped"});
    wake();
}

std::vector<Command> Mailbox::take_commands(double now) {
    std::vector<Command> fresh;
    const Lock lock(mutex_);
    for (Command& command : commands_) {
        // One from the future answers an observation that the game has since rewound.
        const bool is_old = !lockstep_ && std::fabs(now - command.answers.value_or(now)) > stale_after_;
        if (!is_old && seating_.allows(command))
            fresh.push_back(std::move(command));
        else if (!lockstep_)
            outbox_.reject(std::move(command));  // The bots take silence for consent.
    }
    commands_.clear();
    return fresh;
}

std::vector<Reason> Mailbox::take_reasons() {
    Lock lock(mutex_);
    std::list<Reason> kept = std::exchange(reasons_, {});
    lock.unlock();
    std::vector<Reason> taken;
    for (Reason& reason : kept) taken.push_back(std::move(reason));
    return taken;
}

std::vector<Problem> Mailbox::take_problems() {
    const Lock lock(mutex_);
    return std::exchange(problems_, {});
}

std::vector<std::string> Mailbox::take_drafted() {
    const Lock lock(mutex_);
    return std::exchange(drafted_, {});
}

std::vector<Inspection> Mailbox::take_inspections() {
    const Lock lock(mutex_);
    return std::exchange(inspections_, {});
}

Mailbox::Status Mailbox::status() const {
    const Lock lock(mutex_);
    return status_;
}

bool Mailbox::wait_until_answered(double time, Seconds timeout) const {
    Lock lock(mutex_);
    if (timeout > Seconds::zero())
        progress_.wait_for(lock, std::min(timeout, longest_wait), [&] { return has_ended() || !outbox_.holds(time); });
    return status_.state != ClientState::Failed && !outbox_.holds(time);
}

void Mailbox::wait_until_ended() const {
    Lock lock(mutex_);
    progress_.wait(lock, [&] { return has_ended(); });
}

void Mailbox::hang_up() {
    const Lock lock(mutex_);
    if (!closing_since_) end(ClientState::Closed);
    wake();
}

void Mailbox::set_poller(Poller* poller) {
    const Lock lock(mutex_);
    poller_ = poller;
}

void Mailbox::connecting() {
    const Lock lock(mutex_);
    silent_since_ = Clock::now();
}

Request* Mailbox::next() {
    const Lock lock(mutex_);
    if (status_.state != ClientState::Playing) return nullptr;
    if (!outbox_.expects_answer()) silent_since_ = Clock::now();
    return outbox_.next();
}

bool Mailbox::has_basis() {
    const Lock lock(mutex_);
    return outbox_.has_basis();
}

bool Mailbox::receive(Reply reply) {
    const Lock lock(mutex_);
    if (has_ended()) return false;
    silent_since_ = Clock::now();
    if (!reply.resume.empty()) status_.resume = reply.resume;
    status_.adapted |= reply.adapted;
    if (reply.type == "opened") {
        status_.state = ClientState::Playing;
        status_.recording = reply.recording;
    } else if (reply.type == "commands") {
        handle_commands(reply);
    } else if (reply.type == "ok") {
        outbox_.answered(reply.id);
    } else if (reply.type == "drafted") {
        outbox_.answered(reply.id);
        drafted_.push_back(std::move(reply.hero));
    } else if (reply.type == "inspection") {
        outbox_.answered(reply.id);
        inspections_.push_back({std::move(reply.resume), std::move(reply.orders), reply.skill});
    } else if (reply.type == "closed") {
        end(ClientState::Closed);
    } else if (reply.type == "warning") {
        report({"warning", reply.message, reply.field});
    } else if (reply.type == "error") {
        handle_error(reply);
    }
    progress_.notify_all();
    return !has_ended() && !reply.fatal;
}

void Mailbox::abandon(const Request& request, Problem problem) {
    const Lock lock(mutex_);
    report(std::move(problem));
    if (request.is<Open>()) end(ClientState::Failed);
    outbox_.abandon(request);
    progress_.notify_all();
}

void Mailbox::disconnected(std::optional<Problem> problem) {
    const Lock lock(mutex_);
    if (has_ended()) return;
    if (problem) report(std::move(*problem));
    status_.state = ClientState::Connecting;
    outbox_.rewind();
    progress_.notify_all();
}

void Mailbox::fail(Problem problem) {
    const Lock lock(mutex_);
    report(std::move(problem));
    end(ClientState::Failed);
}

bool Mailbox::is_over() {
    const Lock lock(mutex_);
    if (closing_since_ && Clock::now() - *closing_since_ >= patience_) end(ClientState::Closed);
    return has_ended();
}

Seconds Mailbox::patience_left() const {
    const Lock lock(mutex_);
    const Clock::time_point now = Clock::now();
    const bool is_waiting = status_.state == ClientState::Connecting || outbox_.expects_answer();
    return patience_ - (now - std::min(is_waiting ? silent_since_ : now, closing_since_.value_or(now)));
}

void Mailbox::end(ClientState state) {
    if (!has_ended()) status_.state = state;
    progress_.notify_all();
}

void Mailbox::handle_commands(Reply& reply) {
    outbox_.answered(reply.id);
    last_problem_.clear();
    if (++answers_since_failure_ == healthy_answers) failures_ = 0;
    for (Command& command : reply.commands) {
        if (!command.answers) command.answers = reply.time;
        commands_.push_back(std::move(command));
    }
    for (Reason& reason : reply.reasons) reasons_.push_back(std::move(reason));
    while (reasons_.size() > most_reasons) reasons_.pop_front();
}

void Mailbox::handle_error(const Reply& reply) {
    // A refused `since` only follows from another refusal, and the client mends it.
    if (reply.fatal || reply.field != "since") report({reply.code, reply.message, reply.field});
    if (reply.code == "internal") {
        ++failures_;
        answers_since_failure_ = 0;
    }
    if (!reply.fatal)
        outbox_.refused(reply.id, reply.field);
    else if (reply.field == "resume" && !status_.resume.empty())
        status_.resume.clear();  // Bots that have forgotten their settings are better than none.
    else if (!reply.retry || failures_ >= most_failures)
        end(ClientState::Failed);
}

void Mailbox::report(Problem problem) {
    // A server that stays away is reported once, not at every attempt.
    if (problem.message == last_problem_) return;
    last_problem_ = problem.message;
    if (problems_.size() == most_problems) problems_.erase(problems_.begin());
    problems_.push_back(std::move(problem));
}

void Mailbox::wake() {
    if (poller_) poller_->wake();
}

}  // namespace gankai::detail
