#include "game/knowledge/discoveries.hpp"

#include <algorithm>

#include "domains/biosphere/biomass.hpp"
#include "domains/infrastructure/colony.hpp"
#include "domains/mapping/recipe.hpp"
#include "domains/mapping/surveyed.hpp"
#include "domains/mechatronic/ships/tasks.hpp"
#include "domains/orbital/swarm.hpp"
#include "game/knowledge/codex.hpp"
#include "game/knowledge/fieldwork.hpp"
#include "game/knowledge/sources.hpp"
#include "kernel/detail.hpp"
#include "kernel/events.hpp"
#include "kernel/names.hpp"
#include "kernel/owners.hpp"

namespace orrery::game {
namespace knowledge {
namespace {

using orbital::BodyKind;

/// One faction's step to one level of one body.
struct Find {
    World& world;
    Id faction, body, by;
    /// What a faction knows from the start makes no event and no data.
    bool quiet;

    [[nodiscard]] BodyKind kind() const { return world.get<orbital::Body>(body).kind; }
    [[nodiscard]] bool is_players() const { return faction == world.global<Attention>().player; }
    [[nodiscard]] const std::string& finder() const { return name_of(world, by == Id::none ? faction : by); }
    [[nodiscard]] bool was_charted(Acquaintance level) const {
        return world.get<Charts>(faction).start >= level;
    }

    void reach(Acquaintance level) const {
        using enum Acquaintance;
        const Id primary = world.get<orbital::Satellite>(body).primary;
        if (primary != Id::none) Find{world, faction, primary, by, quiet}.reach(std::min(level, tracked));
        const auto* member = world.find<orbital::SwarmMember>(body);
        if (member) Find{world, faction, member->swarm, by, quiet}.reach(std::min(level, tracked));
        for (Acquaintance now = first_hand(world, faction, body); now < level;) {
            now = static_cast<Acquaintance>(std::to_underlying(now) + 1);
            note(now);
            if (now == detected) sight();
            if (now == tracked) track();
            if (now == surveyed) survey();
            if (now == explored) explore();
        }
    }

private:
    void note(Acquaintance level) const {
        const bool first = std::ranges::none_of(
            world.with<Charts>(), [&](Id anyone) { return acquaintance(world, anyone, body) >= level; });
        if (first) world.ensure<Firsts>(body).list.push_back({level, faction, finder(), world.now()});
        Chart& chart = chart_of(world, faction, body);
        chart.level = level;
        chart.progress = 0;
    }

    void tell(std::string event_kind, const std::string& deed, bool major) const {
        if (quiet) return;
        std::vector<Id> who{faction};
        if (by != Id::none) who.insert(who.begin(), by);
        record_event(world, {.kind = std::move(event_kind),
                             .text = fmt::format("{} {}", finder(), deed),
                             .who = std::move(who),
                             .body = body,
                             .minor = !major || !is_players()});
    }

    void gain(Source source, double amount) const {
        if (!quiet) gain_from(world, faction, source, amount);
    }

    /// `level` is what it takes to know the topic.
    void write(std::string_view topic, Acquaintance level, Facts facts) const {
        facts.when(!quiet && !was_charted(level), "if_new");
        write_entry(world, faction, {.topic = topic, .by = by}, std::move(facts));
    }

    void write_orbit(const Facts& facts) const {
        write(world.has<orbital::Swarm>(body)   ? "swarm"
              : kind() == BodyKind::moon        ? "moon"
              : world.has<orbital::Heavy>(body) ? "planet"
                                                : "small_body",
              Acquaintance::tracked, facts);
    }

    /// A swarm is known as well as its best-known member, and rings are surveyed with their planet.
    void share_with_swarms(Acquaintance level) const {
        const auto* member = world.find<orbital::SwarmMember>(body);
        for (const Id swarm : world.with<orbital::Swarm>()) {
            const bool rings_it = world.get<orbital::Body>(swarm).kind == BodyKind::ring &&
                                  world.get<orbital::Satellite>(swarm).primary == body &&
                                  level == Acquaintance::surveyed;
            if (!rings_it && !(member && member->swarm == swarm)) continue;
            const Find shared{world, faction, swarm, by, quiet};
            shared.reach(Acquaintance::tracked);
            if (first_hand(world, faction, swarm) < level) shared.note(level);
        }
    }

    [[nodiscard]] bool is_landmark() const { return kind() == BodyKind::planet || kind() == BodyKind::belt; }

    void sight() const {
        tell("body_detected", fmt::format("sighted {}. Its orbit is still uncertain.", name_of(world, body)),
             is_landmark());
        gain(Source::sighting, size_of(world, body));
    }

    void track() const {
        const Facts facts = facts_of(world, faction, body);
        std::string what = name_of(world, body);
        if (kind() == BodyKind::planet || kind() == BodyKind::dwarf_planet) what += ", " + facts.at("a_kind");
        if (kind() == BodyKind::moon)
            what += ", a moon of " + name_of(world, world.get<orbital::Satellite>(body).primary);
        tell("body_tracked", fmt::format("fixed the orbit of {}.", what), is_landmark());
        gain(Source::orbit, size_of(world, body));
        write_orbit(facts);
    }

    void survey() const {
        using enum Acquaintance;
        const bool is_news = !was_charted(surveyed);
        const bool lives = world.has<biosphere::Biosphere>(body);
        if (is_news && is_players() && world.has<mapping::Recipe>(body) &&
            (kind() == BodyKind::planet || lives))
            mapping::keep_surveyed(world, body);
        const Facts facts = facts_of(world, faction, body);
        const std::string* riches = facts.find("minerals");
        tell("body_surveyed",
             fmt::format("surveyed {}{}.", name_of(world, body), riches ? ", and found " + *riches : ""),
             is_news);
        gain(Source::survey, size_of(world, body));
        if (world.has<orbital::SwarmMember>(body)) {
            write("asteroid", surveyed, facts);
        } else if (kind() != BodyKind::star && !world.has<orbital::Swarm>(body)) {
            if (was_charted(tracked)) write_orbit(facts);
            write(mechatronic::is_skimmed(world, body) ? "giant" : "ground", surveyed, facts);
        }
        if (has_air(world, body)) gain(Source::air, size_of(world, body));
        if (facts.find("gas")) write("air", surveyed, facts);
        if (lives) {
            if (is_news)
                tell("life_found",
                     fmt::format("found life on {}: {}.", name_of(world, body), facts.at("life")), true);
            gain(Source::life, 1);
            write("life", surveyed, facts);
        }
        share_with_swarms(surveyed);
    }

    void explore() const {
        using enum Acquaintance;
        const Facts facts = facts_of(world, faction, body);
        const std::vector<Facts> species = species_facts(world, body, facts);
        tell("body_explored",
             fmt::format(
                 "explored {}{}.", name_of(world, body),
                 species.empty() ? "" : fmt::format(", and described {} of its species", species.size())),
             !was_charted(explored));
        gain(Source::samples, size_of(world, body));
        gain(Source::species, static_cast<double>(species.size()));
        if (facts.find("layers")) write("interior", explored, facts);
        for (const Facts& one : species) write("species", explored, one);
        share_with_swarms(Acquaintance::explored);
    }
};

}  // namespace
}  // namespace knowledge

Id discoverer_of(const World& world, Id body) {
    const auto* firsts = world.find<knowledge::Firsts>(body);
    if (!firsts || firsts->list.empty()) return Id::none;
    // A member of a swarm is tracked along with it, so it is first seen for itself when it is surveyed.
    const knowledge::First& first = firsts->list.front();
    return first.level == Acquaintance::detected || world.has<orbital::SwarmMember>(body) ? first.faction
                                                                                          : Id::none;
}

void discover(World& world, Id faction, Id body, Acquaintance level, Id by) {
    if (world.has<knowledge::Charts>(faction) && world.has<orbital::Body>(body))
        knowledge::Find{world, faction, body, by, false}.reach(level);
}

void look_around(World& world, Id faction) {
    if (!world.has<knowledge::Charts>(faction)) return;
    for (const Id place : world.with<mechatronic::Location>()) {
        if (owner_of(world, place) != faction) continue;
        const auto location = world.get<mechatronic::Location>(place);
        const bool settled = location.landed && world.has<infrastructure::Colony>(place);
        knowledge::Find{world, faction, location.body, place, true}.reach(settled ? Acquaintance::explored
                                                                                  : Acquaintance::tracked);
    }
}

void open_charts(World& world, Id faction, Acquaintance start) {
    using namespace knowledge;
    world.set(faction, Charts{.start = start, .settled = world.now(), .due = world.now()});
    world.set(faction, Codex{});
    world.ensure<Modifiers>(faction);
    Science science;
    for (const Branch& branch : branches_of(world).rows)
        science.studies.push_back({.by_source_gb = std::vector<double>(branch.sources.size())});
    world.set(faction, std::move(science));
    for (const Id body : world.with<orbital::Heavy>())
        if (world.get<orbital::Body>(body).kind == BodyKind::star)
            write_entry(world, faction, {.topic = "star"}, facts_of(world, faction, body));
    look_around(world, faction);
}

}  // namespace orrery::game
