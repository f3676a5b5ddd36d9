#include "api/sight/guard.hpp"

#include "api/sight/lookup.hpp"
#include "api/sight/veil.hpp"

namespace orrery::api {
namespace {

/// A name that the request holds is the asker's own word, and striking it would confirm a guess.
std::string words_of(const Request& request) {
    std::string words = request.body;
    for (const std::string& value : request.parameters.rows) words += "\n" + value;
    return words;
}

template <class Error>
[[noreturn]] void throw_veiled(const World& world, const Request& request, const Error& error) {
    throw Error(Veil(world, request.viewer, words_of(request)).over_text(error.what()));
}

}  // namespace

Acquaintance needed_for(std::string_view pattern) {
    constexpr std::string_view pages = "bodies/{body}/";
    if (!pattern.starts_with(pages)) return Acquaintance::detected;
    const std::string_view page = pattern.substr(pages.size());
    if (page == "outlook") return Acquaintance::detected;
    if (page == "members") return Acquaintance::tracked;
    return page.starts_with("life/") ? Acquaintance::explored : Acquaintance::surveyed;
}

Reply guarded_view(const Route& route, const World& world, const Request& request) {
    const View view = std::get<View>(route.handler);
    if (request.viewer == Id::none) return view(world, request);
    try {
        if (route.pattern.contains("{body}"))
            find_known_body(world, request, "body", needed_for(route.pattern));
        Reply reply = view(world, request);
        if (reply.content_type == "application/json")
            reply.body = Veil(world, request.viewer, words_of(request)).over_json(std::move(reply.body));
        return reply;
    } catch (const NotFound& error) {
        throw_veiled(world, request, error);
    } catch (const Refused& error) {
        throw_veiled(world, request, error);
    } catch (const InputError& error) {
        throw_veiled(world, request, error);
    }
}

}  // namespace orrery::api
