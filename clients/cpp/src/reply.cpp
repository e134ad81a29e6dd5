#include "reply.hpp"

#include <utility>

#include "reader.hpp"

namespace gankai::detail {

template <>
struct Fields<Reply> {
    static void visit(Reader& reader, Reply& it) {
        reader.required("type", it.type);
        reader.optional("id", it.id);
        if (it.type == "opened") {
            reader.optional("recording", it.recording);
            reader.optional("changes", it.changes);
        } else if (it.type == "commands") {
            reader.required("time", it.time);
            reader.required("commands", it.commands);
            reader.optional("reasons", it.reasons);
        } else if (it.type == "inspection") {
            reader.required("orders", it.orders);
            reader.optional("skill", it.skill);
        } else if (it.type == "drafted") {
            reader.required("hero", it.hero);
        } else if (it.type == "warning" || it.type == "error") {
            reader.optional("code", it.code);
            reader.required("message", it.message);
            reader.optional("field", it.field);
            reader.optional("fatal", it.fatal);
            reader.optional("retry", it.retry);
        } else if (it.type != "ok" && it.type != "closed") {
            return;
        }
        reader.optional("resume", it.resume);
        reader.optional("adapted", it.adapted);
    }
};

std::optional<Reply> read_reply(std::string bytes) {
    const Document document(std::move(bytes));
    Reader reader;
    Reply reply;
    reader.read(document.root(), reply);
    if (reader.failed || reply.type.empty()) return std::nullopt;
    return reply;
}

}  // namespace gankai::detail
