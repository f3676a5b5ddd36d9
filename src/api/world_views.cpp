#include "api/world_views.hpp"

#include <algorithm>
#include <ranges>

#include "api/holdings/kinds.hpp"
#include "api/sight/lookup.hpp"
#include "api/sight/own_ledger.hpp"
#include "api/subjects.hpp"
#include "game/setup.hpp"
#include "kernel/detail.hpp"
#include "kernel/ledger.hpp"
#include "kernel/names.hpp"

namespace orrery::api {
namespace {

struct StatusView {
    std::string date;
    Seconds seconds = 0;
    std::string seed;
    std::string system;
    std::string hash;
    Table<std::string> hashes;
    std::vector<Manifest> packs;
};
BOOST_DESCRIBE_STRUCT(StatusView, (), (date, seconds, seed, system, hash, hashes, packs))

struct Participant {
    Id id{};
    /// None once it is gone.
    std::optional<std::string> name, kind;
};
BOOST_DESCRIBE_STRUCT(Participant, (), (id, name, kind))

struct EventView {
    EventId id = 0;
    Seconds seconds = 0;
    std::string date, kind, text;
    std::vector<Participant> who;
    Id body{};
    std::optional<Tile> tile;
    std::vector<EventId> causes;
    bool minor = false;
};
BOOST_DESCRIBE_STRUCT(EventView, (), (id, seconds, date, kind, text, who, body, tile, causes, minor))

struct DetailItem {
    Id id{};
    std::string name, domain, level;
    std::vector<std::string> levels;
    bool pinned = false;
    std::string reason;
    bool over_budget = false;
    Count cost_units = 0;
};
BOOST_DESCRIBE_STRUCT(DetailItem, (),
                      (id, name, domain, level, levels, pinned, reason, over_budget, cost_units))

struct DetailView {
    Count budget_units = 0;
    Count spent_units = 0;
    std::vector<DetailItem> items;
};
BOOST_DESCRIBE_STRUCT(DetailView, (), (budget_units, spent_units, items))

EventView event_view(const World& world, Id viewer, const Event& event) {
    const auto is_hidden = [&](Id id) {
        return viewer != Id::none && world.exists(id) && !game::can_see(world, viewer, id);
    };
    EventView view{event.id,
                   event.seconds,
                   format_date(event.seconds),
                   event.kind,
                   event.text,
                   {},
                   is_hidden(event.body) ? Id::none : event.body,
                   event.tile,
                   event.causes,
                   event.minor};
    std::erase_if(view.causes, [&](EventId id) {
        const Event* cause = world.global<EventLog>().find(id);
        return cause && !game::can_see(world, viewer, *cause);
    });
    for (const Id id : event.who)
        if (!is_hidden(id))
            view.who.push_back({id, world.has<Name>(id) ? std::optional(name_of(world, id)) : std::nullopt,
                                kind_of(world, id)});
    return view;
}

}  // namespace

Reply status_view(const World& world, const Request& request) {
    // The names of the components in use would tell of life or nations.
    const auto hashes = game::knows_everything(world, request.viewer) ? world.hashes() : Table<std::string>{};
    return json_reply(StatusView{format_date(world.now()), world.now(), world.seed(),
                                 world.global<game::SystemName>().name, world.hash(), hashes,
                                 world.content().resolved().packs});
}

Reply events_view(const World& world, const Request& request) {
    const std::int64_t after = request.whole("after", 0);
    const auto& events = world.global<EventLog>().events;
    const std::int64_t last = request.whole("last", std::ssize(events));
    if (last < 0) fail("the parameter 'last' cannot be negative");
    std::vector<EventView> items;
    for (const Event& event : events | std::views::reverse) {
        if (std::ssize(items) == last || std::cmp_less_equal(event.id, after)) break;
        if (game::can_see(world, request.viewer, event))
            items.push_back(event_view(world, request.viewer, event));
    }
    std::ranges::reverse(items);
    return list_reply(items);
}

std::string event_json(const World& world, Id viewer, const Event& event) {
    return to_json(event_view(world, viewer, event));
}

Reply ledger_view(const World& world, const Request& request) {
    return game::knows_everything(world, request.viewer) ? list_reply(audit(world))
                                                         : own_ledger_reply(world, request.viewer);
}

Reply detail_view(const World& world, const Request& request) {
    const Id only{static_cast<std::uint64_t>(request.whole("entity", 0))};
    DetailView view{.budget_units = detail_budget(world)};
    for (const DetailDomain& domain : world.engine().details) {
        for (const Id id : domain.subjects(world)) {
            if (!game::can_see_detail(world, request.viewer, id, domain.name)) continue;
            const int level = domain.level(world, id);
            const Count cost = domain.cost(world, id, level);
            view.spent_units += cost;
            if (only != Id::none && id != only) continue;
            const DetailState state =
                domain.self_switching
                    ? DetailState{domain.self_switching->pinned(world, id), domain.need(world, id).reason}
                    : detail_state(world, id, domain.name);
            view.items.push_back({id, name_of(world, id), domain.name, domain.levels[level], domain.levels,
                                  state.pin.has_value(),
                                  state.reason.empty() ? "nothing calls for more" : state.reason,
                                  state.over_budget, cost});
        }
    }
    return json_reply(view);
}

std::vector<Route> world_routes() {
    return {
        {"GET", "status", status_view, "The date, the seed, the packs and the hash of the state",
         one<StatusView>()},
        {"GET", "events", events_view, "What has happened, oldest first", many<EventView>(),
         "after:integer last:integer"},
        {"GET", "ledger", ledger_view,
         "The books of every counted quantity; for a faction, only what it holds",
         either(many<Balance>(), own_ledger_shape())},
        {"GET", "detail", detail_view, "Each entity's level of detail, and why", one<DetailView>(),
         "entity:integer"},
    };
}

}  // namespace orrery::api
