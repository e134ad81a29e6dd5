#include "writer.hpp"

#include <cmath>
#include <cstring>

namespace gankai::detail {
namespace {

int append(void* bytes, const char* more, std::size_t size) {
    static_cast<std::string*>(bytes)->append(more, size);
    return 0;
}

/// The server cannot read even the id of a message with other text in it, so its refusal would name no request.
bool is_utf8(const std::string& text) {
    for (std::size_t at = 0; at < text.size();) {
        const unsigned first = static_cast<unsigned char>(text[at++]);
        if (first < 0x80) continue;
        if (first < 0xC0 || first > 0xF4) return false;
        const unsigned following = first < 0xE0 ? 1 : first < 0xF0 ? 2 : 3;
        unsigned code = first & (0x3Fu >> following);
        for (unsigned count = 0; count < following; ++count) {
            const unsigned next = static_cast<unsigned char>(text[at++]);  // The final '\0' ends a cut one.
            if ((next & 0xC0) != 0x80) return false;
            code = code << 6 | (next & 0x3F);
        }
        constexpr unsigned least[] = {0, 0x80, 0x800, 0x10000};
        if (code < least[following] || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF)) return false;
    }
    return true;
}

}  // namespace

Writer::Writer() { msgpack_packer_init(&packer_, &bytes, append); }

void Writer::begin_map() {
    // The size is not known yet. This form has two bytes for it, which `end_map` fills in.
    maps_.push_back({bytes.size(), 0, {}});
    msgpack_pack_map(&packer_, 0xFFFF);
}

void Writer::end_map() {
    const OpenMap& map = maps_.back();
    bytes[map.start + 1] = static_cast<char>(map.entries >> 8);
    bytes[map.start + 2] = static_cast<char>(map.entries & 0xFF);
    maps_.pop_back();
}

void Writer::begin_list(std::size_t size) { msgpack_pack_array(&packer_, size); }

void Writer::key(std::string_view name) {
    OpenMap& map = maps_.back();
    ++map.entries;
    map.key = name;
    msgpack_pack_str_with_body(&packer_, name.data(), name.size());
}

void Writer::write(bool value) { value ? msgpack_pack_true(&packer_) : msgpack_pack_false(&packer_); }

void Writer::write(std::int64_t value) { msgpack_pack_int64(&packer_, value); }

void Writer::write(double value) {
    // A number that the game keeps in a float loses nothing in four bytes.
    const bool fits_float = std::fabs(value) < 1e30 && static_cast<double>(static_cast<float>(value)) == value;
    fits_float ? msgpack_pack_float(&packer_, static_cast<float>(value)) : msgpack_pack_double(&packer_, value);
}

void Writer::write(const char* text) { msgpack_pack_str_with_body(&packer_, text, std::strlen(text)); }

void Writer::write(const std::string& text) {
    if (!is_utf8(text)) complain("has text that is not UTF-8");
    msgpack_pack_str_with_body(&packer_, text.data(), text.size());
}

void Writer::write(const std::variant<bool, int, double>& value) {
    if (const bool* flag = std::get_if<bool>(&value)) write(*flag);
    if (const int* whole = std::get_if<int>(&value)) write(*whole);
    if (const double* number = std::get_if<double>(&value)) write(*number);
}

void Writer::write(const msgpack_object& value) { msgpack_pack_object(&packer_, value); }

void Writer::write_word(std::size_t value, const char* const* all, std::size_t count) {
    if (value >= count) complain("is no member of its enum");
    write(value < count ? all[value] : "");
}

void Writer::complain(const char* cause) {
    if (!mistake.empty()) return;
    for (const OpenMap& map : maps_) mistake.append(mistake.empty() ? "" : ".").append(map.key);
    mistake.append(" ").append(cause);
}

}  // namespace gankai::detail
