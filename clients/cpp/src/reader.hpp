#pragma once

#include <msgpack.h>

#include <cstddef>
#include <iterator>
#include <string_view>
#include <type_traits>

#include "fields.hpp"

namespace gankai::detail {

/// MessagePack, as a tree that lasts as long as this does.
class Document {
public:
    explicit Document(std::string bytes);
    ~Document();
    Document(const Document&) = delete;
    Document& operator=(const Document&) = delete;

    /// Nil, unless the bytes are exactly one value.
    const msgpack_object& root() const { return unpacked_.data; }

private:
    const std::string bytes_;
    msgpack_unpacked unpacked_;
};

/// Empty for anything but a string.
std::string_view text_of(const msgpack_object& value);

/// The value of a map's entry. Null if it is absent or nil, or if `map` is no map.
const msgpack_object* find(const msgpack_object& map, std::string_view name);

/// Fills the generated structs from a tree. It ignores the fields that they lack.
class Reader {
public:
    /// Whether some value was of the wrong type.
    bool failed = false;

    template <class T>
    void required(std::string_view name, T& value) {
        if (const msgpack_object* found = find(*map_, name)) read(*found, value);
    }

    template <class T>
    void optional(std::string_view name, T& value) {
        required(name, value);
    }

    void read(const msgpack_object& from, bool& value);
    void read(const msgpack_object& from, int& value);
    void read(const msgpack_object& from, std::int64_t& value);
    void read(const msgpack_object& from, double& value);
    void read(const msgpack_object& from, std::string& text);
    void read(const msgpack_object& from, std::variant<bool, int, double>& value);

    template <class T>
    void read(const msgpack_object& from, std::optional<T>& value) {
        value = T{};
        read(from, *value);
    }

    /// It leaves out an item with a word that only a later server knows, such as a new kind of command.
    template <class T>
    void read(const msgpack_object& from, std::vector<T>& items) {
        if (!expect(from.type == MSGPACK_OBJECT_ARRAY)) return;
        for (std::size_t at = 0; at < from.via.array.size; ++at) {
            const std::size_t before = unknown_words_;
            read(from.via.array.ptr[at], items.emplace_back());
            if (unknown_words_ > before) items.pop_back();
            unknown_words_ = before;
        }
    }

    template <std::size_t size>
    void read(const msgpack_object& from, std::array<double, size>& numbers) {
        if (!expect(from.type == MSGPACK_OBJECT_ARRAY && from.via.array.size == size)) return;
        for (std::size_t at = 0; at < size; ++at) read(from.via.array.ptr[at], numbers[at]);
    }

    template <class T>
    void read(const msgpack_object& from, std::map<std::string, T>& table) {
        if (!expect(from.type == MSGPACK_OBJECT_MAP)) return;
        for (std::size_t at = 0; at < from.via.map.size; ++at)
            read(from.via.map.ptr[at].val, table[std::string(text_of(from.via.map.ptr[at].key))]);
    }

    /// An enum or a struct.
    template <class T>
    void read(const msgpack_object& from, T& value) {
        if constexpr (std::is_enum_v<T>) {
            value = static_cast<T>(read_word(from, words<T>, std::size(words<T>)));
        } else if (expect(from.type == MSGPACK_OBJECT_MAP)) {
            const msgpack_object* outer = map_;
            map_ = &from;
            Fields<T>::visit(*this, value);
            map_ = outer;
        }
    }

private:
    bool expect(bool is_right_type);
    std::size_t read_word(const msgpack_object& from, const char* const* all, std::size_t count);

    const msgpack_object* map_ = nullptr;
    std::size_t unknown_words_ = 0;
};

}  // namespace gankai::detail
