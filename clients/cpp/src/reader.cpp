#include "reader.hpp"

#include <utility>

namespace gankai::detail {

Document::Document(std::string bytes) : bytes_(std::move(bytes)) {
    msgpack_unpacked_init(&unpacked_);
    std::size_t used = 0;
    const msgpack_unpack_return result = msgpack_unpack_next(&unpacked_, bytes_.data(), bytes_.size(), &used);
    if (result != MSGPACK_UNPACK_SUCCESS || used != bytes_.size()) unpacked_.data.type = MSGPACK_OBJECT_NIL;
}

Document::~Document() { msgpack_unpacked_destroy(&unpacked_); }

std::string_view text_of(const msgpack_object& value) {
    if (value.type != MSGPACK_OBJECT_STR) return {};
    return {value.via.str.ptr, value.via.str.size};
}

const msgpack_object* find(const msgpack_object& map, std::string_view name) {
    if (map.type != MSGPACK_OBJECT_MAP) return nullptr;
    for (std::size_t at = 0; at < map.via.map.size; ++at) {
        const msgpack_object_kv& entry = map.via.map.ptr[at];
        if (text_of(entry.key) == name) return entry.val.type == MSGPACK_OBJECT_NIL ? nullptr : &entry.val;
    }
    return nullptr;
}

void Reader::read(const msgpack_object& from, bool& value) {
    if (expect(from.type == MSGPACK_OBJECT_BOOLEAN)) value = from.via.boolean;
}

void Reader::read(const msgpack_object& from, int& value) {
    std::int64_t whole = 0;
    read(from, whole);
    value = static_cast<int>(whole);
    expect(value == whole);
}

void Reader::read(const msgpack_object& from, std::int64_t& value) {
    const bool is_positive = from.type == MSGPACK_OBJECT_POSITIVE_INTEGER && from.via.u64 <= INT64_MAX;
    if (expect(is_positive || from.type == MSGPACK_OBJECT_NEGATIVE_INTEGER))
        value = is_positive ? static_cast<std::int64_t>(from.via.u64) : from.via.i64;
}

void Reader::read(const msgpack_object& from, double& value) {
    std::int64_t whole = 0;
    const bool is_float = from.type == MSGPACK_OBJECT_FLOAT32 || from.type == MSGPACK_OBJECT_FLOAT64;
    if (!is_float) read(from, whole);
    value = is_float ? from.via.f64 : static_cast<double>(whole);
}

void Reader::read(const msgpack_object& from, std::string& text) {
    if (expect(from.type == MSGPACK_OBJECT_STR)) text = text_of(from);
}

void Reader::read(const msgpack_object& from, std::variant<bool, int, double>& value) {
    if (from.type == MSGPACK_OBJECT_BOOLEAN)
        read(from, value.emplace<bool>());
    else if (from.type == MSGPACK_OBJECT_POSITIVE_INTEGER || from.type == MSGPACK_OBJECT_NEGATIVE_INTEGER)
        read(from, value.emplace<int>());
    else
        read(from, value.emplace<double>());
}

bool Reader::expect(bool is_right_type) {
    failed |= !is_right_type;
    return is_right_type;
}

std::size_t Reader::read_word(const msgpack_object& from, const char* const* all, std::size_t count) {
    std::size_t at = 0;
    while (at < count && text_of(from) != all[at]) ++at;
    if (at == count) ++unknown_words_;
    return at;
}

}  // namespace gankai::detail
