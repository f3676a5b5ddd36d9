#include "api/history_mentions.hpp"

#include "api/body_views.hpp"
#include "api/sight/lookup.hpp"
#include "domains/faction/polity.hpp"
#include "kernel/names.hpp"

namespace orrery::api {

NationMention mention_nation(const World& world, Id nation) {
    return {nation, name_of(world, nation), faction::short_name(world, nation),
            world.get<faction::Faction>(nation).color};
}

std::optional<BeliefMention> mention_belief(const std::vector<faction::Belief>& beliefs,
                                            std::uint16_t index) {
    if (index == faction::no_belief) return std::nullopt;
    return BeliefMention{index, beliefs[index].name, beliefs[index].color};
}

std::optional<EventId> mention_event(const World& world, EventId event) {
    return world.global<EventLog>().find(event) ? std::optional(event) : std::nullopt;
}

ProvinceView describe_province(const World& world, Id body, faction::ProvinceIndex index) {
    const faction::Province& province = world.get<faction::Atlas>(body).provinces[index];
    const auto& society = world.get<faction::Society>(body);
    const faction::Holding& held = society.holdings[index];
    return {.index = index,
            .name = held.name.empty() ? std::nullopt : std::optional(held.name),
            .town = province.town,
            .port = province.port,
            .area_km2 = std::round(province.area_km2),
            .people = faction::people_in(world, body, index),
            .owner = held.owner,
            .capital = held.owner != Id::none && world.get<faction::Polity>(held.owner).seat == index,
            .besieged = held.besieged,
            .culture = mention_belief(society.cultures, held.culture),
            .faith = mention_belief(society.faiths, held.faith)};
}

Id find_peopled_body(const World& world, const Request& request) {
    const Id body = find_body(world, request);
    if (!mapping::is_peopled(world, body)) fail<NotFound>("{} has no nations", name_of(world, body));
    return body;
}

Id find_nation(const World& world, const Request& request, std::string_view parameter) {
    std::vector<Id> nations = world.with<faction::Nation>();
    std::ranges::stable_partition(nations, [&](Id id) { return world.get<faction::Nation>(id).fallen == 0; });
    return find_seen(world, request, nations, parameter, "nation");
}

int first_year_on(const World& world, Id body) {
    const auto* society = world.find<faction::Society>(body);
    return year_of(society ? society->began : world.now());
}

std::optional<int> year_asked(const World& world, Id body, const Request& request) {
    if (!request.parameters.find("year")) return std::nullopt;
    const std::int64_t year = request.whole("year");
    const int first = first_year_on(world, body);
    if (year < first || year > year_of(world.now()))
        fail("the history of {} runs from {} to {}, and has no year {}", name_of(world, body), first,
             year_of(world.now()), year);
    return static_cast<int>(year);
}

}  // namespace orrery::api
