#pragma once

#include <cstddef>
#include <list>
#include <utility>
#include <vector>

namespace gankai::detail {

inline constexpr std::size_t backlog_limit = 100'000;

/// Events or rejections that wait for an observation to carry them.
template <class T>
class Backlog {
public:
    /// Empties `items`. False if the oldest had to go to make room.
    bool add(std::vector<T>& items) {
        for (T& item : items) waiting_.push_back(std::move(item));
        items.clear();
        if (waiting_.size() <= backlog_limit) return true;
        while (waiting_.size() > backlog_limit - per_observation) waiting_.pop_front();
        return false;
    }

    /// Empties `items`, which are older than those that wait.
    void put_back(std::vector<T>& items) {
        for (; !items.empty(); items.pop_back()) waiting_.push_front(std::move(items.back()));
    }

    void move_oldest_to(std::vector<T>& items) {
        for (; !waiting_.empty() && items.size() < per_observation; waiting_.pop_front())
            items.push_back(std::move(waiting_.front()));
    }

private:
    /// Well within the server's limits on one message. The rest go with the next.
    static constexpr std::size_t per_observation = 2'000;

    std::list<T> waiting_;
};

}  // namespace gankai::detail
