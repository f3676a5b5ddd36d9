#include "api/routes.hpp"

#include "api/paging.hpp"
#include "api/session.hpp"
#include "api/sight/guard.hpp"
#include "api/subjects.hpp"
#include "core/text.hpp"
#include "kernel/detail.hpp"

namespace orrery::api {
namespace {

constexpr std::string_view rest_of_path = "...}";

std::optional<Table<std::string>> match_path(std::string_view pattern, std::vector<std::string> parts) {
    std::vector<std::string> wanted = split(pattern, '/');
    if (pattern.ends_with(rest_of_path)) {
        wanted.back().replace(wanted.back().size() - rest_of_path.size(), rest_of_path.size(), "}");
        for (; parts.size() > wanted.size(); parts.pop_back()) parts[parts.size() - 2] += "/" + parts.back();
    }
    if (wanted.size() != parts.size()) return std::nullopt;
    Table<std::string> parameters;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        if (wanted[i].starts_with('{')) {
            const std::size_t close = wanted[i].find('}');
            const std::string ending = wanted[i].substr(close + 1);
            if (!parts[i].ends_with(ending)) return std::nullopt;
            parameters[wanted[i].substr(1, close - 1)] = parts[i].substr(0, parts[i].size() - ending.size());
        } else if (wanted[i] != parts[i]) {
            return std::nullopt;
        }
    }
    return parameters;
}

void require_known_query(const Route& route, const Request& request) {
    std::vector<std::string> known;
    for (const std::string& word : query_words(route))
        known.push_back(word.substr(0, word.find_first_of(":!")));
    for (const std::string& name : request.parameters.ids)
        if (!std::ranges::contains(known, name))
            fail("'{}' takes no parameter '{:.60}'{}", route.pattern, name,
                 known.empty() ? "" : suggest(name, known));
}

}  // namespace

std::vector<std::string> query_words(const Route& route) {
    std::vector<std::string> words = split(route.query, ' ');
    std::erase(words, "");
    if (is_paged_for_it(route)) words.insert(words.end(), {"offset:integer", "limit:integer"});
    return words;
}

const std::vector<Route>& all_routes() {
    static const std::vector<Route> table = [] {
        std::vector<Route> joined;
        for (const auto subject : {world_routes,         system_routes,         body_routes,
                                   air_routes,           swarm_routes,          outlook_routes,
                                   transfer_routes,      probe_routes,          session_routes,
                                   system_choice_routes, geology_routes,        globe_routes,
                                   map_routes,           map_tile_routes,       map_summary_routes,
                                   faction_routes,       nation_affairs_routes, history_routes,
                                   chronicle_routes,     province_routes,       sketch_form_routes,
                                   sketch_routes,        life_routes,           habitat_routes,
                                   habitat_frame_routes, lone_habitat_routes,   habitat_lease_routes,
                                   design_routes,        trip_routes,           ship_routes,
                                   ship_course_routes,   ship_yard_routes,      colony_routes,
                                   building_routes,      people_routes,         person_routes,
                                   player_routes,        market_routes,         science_routes,
                                   exploration_routes,   codex_routes,          mission_roster_routes,
                                   mission_plan_routes,  politics_routes,       deal_routes,
                                   battle_routes,        agenda_routes,         agenda_offer_routes,
                                   automation_routes,    start_form_routes,     preset_routes,
                                   profile_routes,       alert_routes,          mod_routes,
                                   mod_manager_routes})
            joined.append_range(subject());
        return joined;
    }();
    return table;
}

const Route& find_route(Request& request) {
    const std::vector<std::string> parts = split(request.path, '/');
    std::vector<std::string> known;
    for (const Route& route : all_routes()) {
        if (route.method != request.method) continue;
        known.emplace_back(route.pattern);
        const auto parameters = match_path(route.pattern, parts);
        if (!parameters) continue;
        if (!route.pattern.ends_with(rest_of_path)) require_known_query(route, request);
        for (std::size_t i = 0; i < parameters->size(); ++i)
            request.parameters[parameters->ids[i]] = parameters->rows[i];
        return route;
    }
    fail<NotFound>("there is no {} '{:.200}'{}", request.method == "GET" ? "view" : request.method + " route",
                   request.path, suggest(request.path, known));
}

Request inner_request(const Request& request) {
    Request inner = request;
    inner.path = request.text("view");
    inner.parameters = {};
    for (const std::string& name : request.parameters.ids)
        if (name != "view" && name != "sketch") inner.parameters[name] = request.text(name);
    return inner;
}

Reply answer(Session& session, Request request) try {
    const Route& route = find_route(request);
    if (const auto* handler = std::get_if<SessionHandler>(&route.handler))
        return turn_to_page(route, request, (*handler)(session, request));
    const auto world = session.runner()->snapshot();
    request.viewer = world->global<Attention>().player;
    return turn_to_page(route, request, guarded_view(route, *world, request));
} catch (const NotFound& error) {
    return error_reply(404, error.what());
} catch (const Refused& error) {
    return error_reply(409, error.what());
} catch (const InputError& error) {
    return error_reply(400, error.what());
} catch (const std::exception& error) {
    return error_reply(500, error.what());
}

Reply show_view(const World& world, std::string_view address, Id viewer) {
    const std::vector<std::string> halves = split(address, '?');
    Request request{.method = "GET", .path = halves[0], .may_wait = true, .viewer = viewer};
    for (const std::string& pair : split(halves.size() > 1 ? halves[1] : "", '&'))
        if (const std::size_t equals = pair.find('='); equals != std::string::npos)
            request.parameters[pair.substr(0, equals)] = pair.substr(equals + 1);
    const Route& route = find_route(request);
    if (!std::holds_alternative<View>(route.handler))
        fail("'{}' is about a running server, not a save", request.path);
    return turn_to_page(route, request, guarded_view(route, world, request));
}

}  // namespace orrery::api
