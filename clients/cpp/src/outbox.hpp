#pragma once

#include <list>
#include <memory>

#include "backlog.hpp"
#include "request.hpp"

namespace gankai::detail {

/// Keeps every request until it is answered, so that a new connection can carry on from the old.
class Outbox {
public:
    explicit Outbox(bool lockstep) : lockstep_(lockstep) {}

    bool expects_answer() const { return !unanswered_.empty(); }
    /// Whether an observation of that time or earlier is still to be answered.
    bool holds(double time) const;
    /// Whether the newest may go as changes. They are refused if the one before is, and lockstep may lose none.
    bool has_basis() const;

    /// False if old events had to be dropped.
    bool add(std::unique_ptr<Request> request);
    /// Tells the bots, in the next observation, that a command was too old.
    void reject(Command command);

    /// The request to send now, or null. Only the members below change or free it.
    Request* next();
    /// The answer to an observation also covers those that it overtook.
    void answered(std::optional<std::int64_t> id);
    /// `field` is where the server found the fault.
    void refused(std::optional<std::int64_t> id, std::string_view field);
    /// The request was never sent.
    void abandon(const Request& request);
    /// The connection is gone, and nobody knows what of the unanswered arrived.
    void rewind();

private:
    using Requests = std::list<std::unique_ptr<Request>>;

    Requests::iterator sent_as(std::optional<std::int64_t> id);
    void put_back(Observation& observation);
    void requeue(Requests& requests);
    void keep_newest_observation();

    const bool lockstep_;
    Requests unsent_, unanswered_;
    /// Observations that went as changes to one which the server had dropped.
    Requests to_repeat_;
    /// After a refusal, nothing is sent until it is known which observations are to be repeated first.
    bool draining_ = false;
    Backlog<Event> events_;
    Backlog<Rejection> rejections_;
    std::int64_t next_id_ = 0;
};

}  // namespace gankai::detail
