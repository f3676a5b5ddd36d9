#include "api/routes.hpp"

#include "api/agendas/routes.hpp"
#include "api/air_view.hpp"
#include "api/alert_routes.hpp"
#include "api/automation/routes.hpp"
#include "api/body_views.hpp"
#include "api/chronicle_views.hpp"
#include "api/faction_views.hpp"
#include "api/geology_views.hpp"
#include "api/globe_views.hpp"
#include "api/habitat_views.hpp"
#include "api/history_views.hpp"
#include "api/holdings/routes.hpp"
#include "api/knowledge/routes.hpp"
#include "api/life_views.hpp"
#include "api/map_views.hpp"
#include "api/missions/routes.hpp"
#include "api/probe_views.hpp"
#include "api/province_views.hpp"
#include "api/rivalry/routes.hpp"
#include "api/session.hpp"
#include "api/session_routes.hpp"
#include "api/sight/guard.hpp"
#include "api/sight/outlook_view.hpp"
#include "api/sketch_routes.hpp"
#include "api/starts/routes.hpp"
#include "api/swarm_views.hpp"
#include "api/system_routes.hpp"
#include "api/system_views.hpp"
#include "api/transfer_views.hpp"
#include "api/world_views.hpp"
#include "core/text.hpp"
#include "io/container.hpp"
#include "io/starts/start_files.hpp"
#include "kernel/detail.hpp"

namespace orrery::api {
namespace {

std::vector<Route> core_routes() {
    return {
        {"GET", "status", status_view},
        {"GET", "system", system_view},
        {"GET", "bodies", bodies_view},
        {"GET", "events", events_view},
        {"GET", "ledger", ledger_view},
        {"GET", "detail", detail_view},
        {"GET", "bodies/{body}", body_view},
        {"GET", "bodies/{body}/air", air_view},
        {"GET", "bodies/{body}/members", members_view},
        {"GET", "bodies/{body}/outlook", outlook_view},
        {"GET", "transfers/windows", transfer_windows_view},
        {"GET", "transfers/plan", transfer_plan_view},
        {"GET", "probes", probes_view},
        {"GET", "probes/{probe}", probe_view},
        {"GET", "probes/{probe}/path", probe_path_view},

        {"POST", "orders", post_order},
        {"GET", "session", get_session},
        {"POST", "session/new", post_new, io::largest_start_file_bytes},
        {"POST", "session/load", post_load},
        {"POST", "session/save", post_save},
        {"POST", "session/cancel", post_cancel},
        {"POST", "session/clock", post_clock},
        {"POST", "session/step", post_step},
        {"POST", "session/undo", post_undo},
        {"GET", "systems", get_systems},
        {"POST", "systems/preview", post_system_preview},
        {"POST", "systems/preset", post_system_preset},
        {"GET", "saves", get_saves},
        {"GET", "saves/{name}", get_save},
        {"PUT", "saves/{name}", put_save, io::largest_save_bytes},
        {"DELETE", "saves/{name}", delete_save},
    };
}

std::optional<Table<std::string>> match_path(std::string_view pattern, std::vector<std::string> parts) {
    std::vector<std::string> wanted = split(pattern, '/');
    if (constexpr std::string_view rest = "...}"; pattern.ends_with(rest)) {
        wanted.back().replace(wanted.back().size() - rest.size(), rest.size(), "}");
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

}  // namespace

const std::vector<Route>& all_routes() {
    static const std::vector<Route> table = [] {
        std::vector<Route> joined;
        for (const auto subject :
             {core_routes, geology_routes, globe_routes, map_routes, faction_routes, history_routes,
              chronicle_routes, province_routes, sketch_routes, life_routes, habitat_routes, holdings_routes,
              knowledge_routes, missions_routes, rivalry_routes, agendas_routes, automation_routes,
              starts_routes, alert_routes})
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
        for (std::size_t i = 0; i < parameters->size(); ++i)
            request.parameters[parameters->ids[i]] = parameters->rows[i];
        return route;
    }
    fail<NotFound>("there is no {} '{:.200}'{}", request.method == "GET" ? "view" : request.method + " route",
                   request.path, suggest(request.path, known));
}

Reply answer(Session& session, Request request) try {
    const Route& route = find_route(request);
    if (const auto* handler = std::get_if<SessionHandler>(&route.handler))
        return (*handler)(session, request);
    const auto world = session.runner()->snapshot();
    request.viewer = world->global<Attention>().player;
    return guarded_view(route, *world, request);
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
    return guarded_view(route, world, request);
}

}  // namespace orrery::api
