#include "changes.hpp"

#include <algorithm>
#include <cstring>
#include <unordered_map>
#include <utility>

#include "writer.hpp"

namespace gankai::detail {
namespace {

using Value = msgpack_object;

template <class T>
struct Span {
    const T* first;
    std::size_t size;

    const T* begin() const { return first; }
    const T* end() const { return first + size; }
    const T& operator[](std::size_t at) const { return first[at]; }
};

Span<msgpack_object_kv> entries(const Value& map) { return {map.via.map.ptr, map.via.map.size}; }

Span<Value> items(const Value& list) { return {list.via.array.ptr, list.via.array.size}; }

Span<Value> items(const Value& map, std::string_view name) {
    const Value* list = find(map, name);
    return list ? items(*list) : Span<Value>{nullptr, 0};
}

/// Unlike `msgpack_object_equal`, it tells 0 from -0, and a NaN is the same as itself.
bool same(const Value& a, const Value& b) {
    if (a.type != b.type) return false;
    switch (a.type) {
        case MSGPACK_OBJECT_FLOAT32:
        case MSGPACK_OBJECT_FLOAT64:
            return std::memcmp(&a.via.f64, &b.via.f64, sizeof(double)) == 0;
        case MSGPACK_OBJECT_ARRAY:
            return std::equal(items(a).begin(), items(a).end(), items(b).begin(), items(b).end(), same);
        case MSGPACK_OBJECT_MAP:
            return std::equal(entries(a).begin(), entries(a).end(), entries(b).begin(), entries(b).end(),
                              [](const auto& x, const auto& y) { return same(x.key, y.key) && same(x.val, y.val); });
        default:
            return msgpack_object_equal(a, b);
    }
}

bool is_empty_if_absent(std::string_view name) {
    return std::find(std::begin(empty_if_absent), std::end(empty_if_absent), name) != std::end(empty_if_absent);
}

/// Whether a record has lost a field whose absence no value can stand for.
bool has_lost_field(const Value& before, const Value& now) {
    for (const auto& [key, old] : entries(before)) {
        const Value* value = find(now, text_of(key));
        if (!value && !is_empty_if_absent(text_of(key))) return true;
        if (value && old.type == MSGPACK_OBJECT_MAP && has_lost_field(old, *value)) return true;
    }
    return false;
}

/// The fields of a record that differ, and the field `identifier`, which says whose they are.
void write_difference(Writer& out, const Value& before, const Value& now, std::string_view identifier) {
    out.begin_map();
    for (const auto& [key, value] : entries(now)) {
        const Value* old = find(before, text_of(key));
        if (old && same(*old, value) && text_of(key) != identifier) continue;
        out.key(text_of(key));
        if (old && value.type == MSGPACK_OBJECT_MAP)
            write_difference(out, *old, value, "");
        else
            out.write(value);
    }
    for (const auto& [key, old] : entries(before)) {
        if (old.type != MSGPACK_OBJECT_ARRAY || find(now, text_of(key))) continue;
        out.key(text_of(key));
        out.begin_list(0);
    }
    out.end_map();
}

struct Change {
    const Value *before, *now;
};

void write_differences(Writer& out, const char* name, const std::vector<Change>& changes, const char* identifier) {
    if (changes.empty()) return;
    out.key(name);
    out.begin_list(changes.size());
    for (const Change& change : changes) write_difference(out, *change.before, *change.now, identifier);
}

/// A list of units or players, by their ids.
struct Roster {
    Roster(Span<Value> all, std::string_view identifier) : records(all) {
        for (const Value& record : records) {
            ids.push_back(find(record, identifier)->via.i64);
            by_id.emplace(ids.back(), &record);
        }
    }

    bool has_duplicates() const { return by_id.size() < ids.size(); }

    Span<Value> records;
    std::vector<Id> ids;
    std::unordered_map<Id, const Value*> by_id;
};

/// False if changes cannot say it.
bool write_units(Writer& out, const Roster& before, const Roster& now) {
    if (before.has_duplicates() || now.has_duplicates()) return false;
    std::vector<Id> gone, implied_order;
    for (Id id : before.ids) (now.by_id.count(id) ? implied_order : gone).push_back(id);
    std::vector<Change> changed;
    std::vector<Value> added;
    for (std::size_t at = 0; at < now.ids.size(); ++at) {
        const Value& unit = now.records[at];
        const auto old = before.by_id.find(now.ids[at]);
        if (old == before.by_id.end()) {
            added.push_back(unit);
            implied_order.push_back(now.ids[at]);
        } else if (same(*old->second, unit)) {
            continue;
        } else if (has_lost_field(*old->second, unit)) {
            added.push_back(unit);
        } else {
            changed.push_back({old->second, &unit});
        }
    }
    write_differences(out, "units", changed, "id");
    out.optional("added", added);
    out.optional("gone", gone);
    if (implied_order != now.ids) out.required("order", now.ids);
    return true;
}

/// False if changes cannot say it.
bool write_players(Writer& out, const Roster& before, const Roster& now) {
    if (before.ids != now.ids || now.has_duplicates()) return false;
    std::vector<Change> changed;
    for (std::size_t at = 0; at < now.ids.size(); ++at) {
        if (same(before.records[at], now.records[at])) continue;
        if (has_lost_field(before.records[at], now.records[at])) return false;
        changed.push_back({&before.records[at], &now.records[at]});
    }
    write_differences(out, "players", changed, "hero");
    return true;
}

/// A shot that the last list had is written as its index there.
void write_shots(Writer& out, Span<Value> before, Span<Value> now) {
    if (now.size == 0) return;
    out.key("shots");
    out.begin_list(now.size);
    std::size_t next = 0;  // Shots mostly keep their order, so each search starts after the last match.
    for (const Value& shot : now) {
        std::size_t tried = 0;
        while (tried < before.size && !same(before[(next + tried) % before.size], shot)) ++tried;
        if (tried == before.size) {
            out.write(shot);
        } else {
            const std::size_t index = (next + tried) % before.size;
            out.write(static_cast<std::int64_t>(index));
            next = index + 1;
        }
    }
}

bool write_changes(Writer& out, const Value& before, const Value& now) {
    out.begin_map();
    out.required("type", static_cast<const char*>("changes"));
    out.required("since", *find(before, "id"));
    for (const auto& [key, value] : entries(now)) {
        const std::string_view name = text_of(key);
        if (name != "type" && name != "units" && name != "players" && name != "shots") out.required(name, value);
    }
    if (!write_units(out, {items(before, "units"), "id"}, {items(now, "units"), "id"})) return false;
    if (!write_players(out, {items(before, "players"), "hero"}, {items(now, "players"), "hero"})) return false;
    write_shots(out, items(before, "shots"), items(now, "shots"));
    out.end_map();
    return true;
}

}  // namespace

std::string ChangeEncoder::encode(std::string whole) {
    const std::unique_ptr<Document> before = std::exchange(last_, std::make_unique<Document>(whole));
    Writer changes;
    if (before && write_changes(changes, before->root(), last_->root()) && changes.bytes.size() < whole.size())
        return std::move(changes.bytes);
    return whole;
}

}  // namespace gankai::detail
