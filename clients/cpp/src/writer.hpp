#pragma once

#include <msgpack.h>

#include <cstddef>
#include <iterator>
#include <string_view>
#include <type_traits>

#include "fields.hpp"

namespace gankai::detail {

/// Writes the generated structs as MessagePack.
class Writer {
public:
    Writer();
    Writer(const Writer&) = delete;
    Writer& operator=(const Writer&) = delete;

    std::string bytes;
    /// Why the server could not read `bytes`, or empty.
    std::string mistake;

    /// Starts a map, whose entries are given to `required` and `optional`.
    void begin_map();
    void end_map();
    void begin_list(std::size_t size);
    /// Starts an entry of the open map. Its value is written next.
    void key(std::string_view name);

    template <class T>
    void required(std::string_view name, const T& value) {
        key(name);
        write(value);
    }

    template <class T>
    void optional(std::string_view name, const T& value) {
        if (!is_absent(value)) required(name, value);
    }

    template <class T>
    void optional(std::string_view name, const std::optional<T>& value) {
        if (value) required(name, *value);
    }

    void write(bool value);
    void write(int value) { write(std::int64_t{value}); }
    void write(std::int64_t value);
    void write(double value);
    void write(const char* text);
    void write(const std::string& text);
    void write(const std::variant<bool, int, double>& value);
    void write(const msgpack_object& value);

    template <class T>
    void write(const std::vector<T>& items) {
        begin_list(items.size());
        for (std::size_t at = 0; at < items.size(); ++at) write(items[at]);
    }

    template <std::size_t size>
    void write(const std::array<double, size>& numbers) {
        begin_list(size);
        for (double number : numbers) write(number);
    }

    template <class T>
    void write(const std::map<std::string, T>& table) {
        msgpack_pack_map(&packer_, table.size());
        for (const auto& [name, value] : table) {
            write(name);
            write(value);
        }
    }

    /// An enum or a struct.
    template <class T>
    void write(const T& value) {
        if constexpr (std::is_enum_v<T>) {
            write_word(static_cast<std::size_t>(value), words<T>, std::size(words<T>));
        } else {
            begin_map();
            Fields<T>::visit(*this, value);
            end_map();
        }
    }

private:
    struct OpenMap {
        std::size_t start;
        unsigned entries;
        std::string_view key;
    };

    template <class T>
    static bool is_absent(const T&) {
        return false;
    }
    template <class T>
    static bool is_absent(const std::vector<T>& items) {
        return items.empty();
    }
    template <class T>
    static bool is_absent(const std::map<std::string, T>& table) {
        return table.empty();
    }
    static bool is_absent(const std::string& text) { return text.empty(); }

    void write_word(std::size_t value, const char* const* all, std::size_t count);
    void complain(const char* cause);

    msgpack_packer packer_;
    std::vector<OpenMap> maps_;
};

}  // namespace gankai::detail
