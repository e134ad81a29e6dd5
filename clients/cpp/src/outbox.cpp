#include "outbox.hpp"

namespace gankai::detail {
namespace {

/// Requests on their way at once: enough for a long round trip, too few for a backlog.
constexpr std::size_t window = 8;

}  // namespace

bool Outbox::holds(double time) const {
    for (const Requests* requests : {&unanswered_, &to_repeat_, &unsent_})
        for (const auto& request : *requests)
            if (const Observation* held = request->observation(); held && held->time <= time) return true;
    return false;
}

bool Outbox::has_basis() const {
    int observations = 0;
    for (const auto& request : unanswered_) observations += request->observation() != nullptr;
    return !lockstep_ || observations <= 1;
}

bool Outbox::add(std::unique_ptr<Request> request) {
    Observation* observation = request->observation();
    unsent_.push_back(std::move(request));
    if (lockstep_ || !observation) return true;
    const bool events_fit = events_.add(observation->events);
    const bool rejections_fit = rejections_.add(observation->rejections);
    keep_newest_observation();
    return events_fit && rejections_fit;
}

void Outbox::reject(Command command) {
    std::vector<Rejection> stale;
    stale.push_back({std::move(command), Refusal::Stale});
    rejections_.add(stale);
}

Request* Outbox::next() {
    if (draining_) {
        if (expects_answer()) return nullptr;
        draining_ = false;
        requeue(to_repeat_);
    }
    if (unsent_.empty() || unanswered_.size() >= window) return nullptr;
    unanswered_.splice(unanswered_.end(), unsent_, unsent_.begin());
    Request& request = *unanswered_.back();
    request.id = next_id_++;
    if (Observation* observation = request.observation(); observation && !lockstep_) {
        events_.move_oldest_to(observation->events);
        rejections_.move_oldest_to(observation->rejections);
    }
    return &request;
}

void Outbox::answered(std::optional<std::int64_t> id) {
    const auto request = sent_as(id);
    if (request == unanswered_.end()) return;
    if ((*request)->observation())
        for (auto earlier = unanswered_.begin(); earlier != request;)
            earlier = (*earlier)->observation() ? unanswered_.erase(earlier) : std::next(earlier);
    unanswered_.erase(request);
}

void Outbox::refused(std::optional<std::int64_t> id, std::string_view field) {
    draining_ = true;
    const auto request = sent_as(id);
    if (request == unanswered_.end()) return;
    Observation* observation = (*request)->observation();
    if (observation && field == "since") {
        // There was nothing wrong with it. The server has kept these two for the next observation.
        observation->events.clear();
        observation->rejections.clear();
        to_repeat_.splice(to_repeat_.end(), unanswered_, request);
        return;
    }
    // Its events go with the next, unless they may be what was wrong with it.
    const bool may_be_at_fault = field.empty() || field.rfind("events", 0) == 0 || field.rfind("rejections", 0) == 0;
    if (observation && !lockstep_ && !may_be_at_fault) put_back(*observation);
    unanswered_.erase(request);
}

void Outbox::abandon(const Request& request) {
    if (const auto sent = sent_as(request.id); sent != unanswered_.end()) unanswered_.erase(sent);
}

void Outbox::rewind() {
    requeue(unanswered_);
    requeue(to_repeat_);
}

Outbox::Requests::iterator Outbox::sent_as(std::optional<std::int64_t> id) {
    auto request = unanswered_.begin();
    while (request != unanswered_.end() && (*request)->id != id) ++request;
    return request;
}

void Outbox::put_back(Observation& observation) {
    events_.put_back(observation.events);
    rejections_.put_back(observation.rejections);
}

void Outbox::requeue(Requests& requests) {
    while (!requests.empty()) {
        if (Observation* observation = requests.back()->observation(); observation && !lockstep_)
            put_back(*observation);
        unsent_.splice(unsent_.begin(), requests, std::prev(requests.end()));
    }
    if (!lockstep_) keep_newest_observation();
}

void Outbox::keep_newest_observation() {
    Observation* newest = nullptr;
    bool chance_is_replaced = false;
    for (auto request = unsent_.end(); request != unsent_.begin();) {
        --request;
        chance_is_replaced |= (*request)->is<SetWinChance>();
        Observation* observation = (*request)->observation();
        if (!observation) continue;
        if (!newest) {
            newest = observation;
            continue;
        }
        if (!newest->reasons) newest->reasons = observation->reasons;
        if (!newest->win_chance && !chance_is_replaced) newest->win_chance = observation->win_chance;
        request = unsent_.erase(request);
    }
}

}  // namespace gankai::detail
