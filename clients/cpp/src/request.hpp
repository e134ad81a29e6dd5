#pragma once

#include <memory>
#include <utility>

#include "writer.hpp"

namespace gankai::detail {

/// A message to the server, of any type.
class Request {
public:
    explicit Request(const char* message_type) : type(message_type) {}
    virtual ~Request() = default;

    /// Null for any other type.
    virtual Observation* observation() = 0;

    void write(Writer& out) const {
        out.begin_map();
        out.required("type", type);
        out.optional("id", id);
        if (is<Open>()) out.required("version", protocol_version);
        write_fields(out);
        out.end_map();
    }

    template <class Message>
    bool is() const {
        return std::string_view(type) == Fields<Message>::type;
    }

    const char* const type;
    std::optional<std::int64_t> id;

private:
    virtual void write_fields(Writer& out) const = 0;
};

template <class Message>
class RequestOf final : public Request {
public:
    explicit RequestOf(Message content) : Request(Fields<Message>::type), message(std::move(content)) {}

    Observation* observation() override {
        if constexpr (std::is_same_v<Message, Observation>)
            return &message;
        else
            return nullptr;
    }

    Message message;

private:
    void write_fields(Writer& out) const override { Fields<Message>::visit(out, message); }
};

template <class Message>
std::unique_ptr<Request> request_of(Message message) {
    return std::unique_ptr<Request>(new RequestOf<Message>(std::move(message)));
}

}  // namespace gankai::detail
