#include "game/scenarios/scenario.hpp"

#include "domains/faction/history.hpp"
#include "domains/mechatronic/design/rules.hpp"
#include "domains/personnel/rules.hpp"
#include "game/automation/control.hpp"
#include "game/politics/rules.hpp"
#include "game/scenarios/new_game.hpp"
#include "game/scenarios/profile.hpp"
#include "game/setup.hpp"
#include "kernel/names.hpp"

namespace orrery::game {
namespace {

void validate_given_name(const std::string& name, const Checker& check) {
    if (const auto fine = check_name(name); !fine) check.refuse(name, fine.error().reason);
}

/// Each key must be known, and each value from 0 to `most`.
void validate_amounts(const Table<double>& amounts, const std::vector<std::string>& known,
                      std::string_view what, double most, const Checker& check) {
    for (std::size_t i = 0; i < amounts.size(); ++i) {
        if (const std::string& id = amounts.ids[i]; !std::ranges::contains(known, id))
            check.refuse(amounts.rows[i], fmt::format("there is no such {}{}", what, suggest(id, known)));
        check.within(amounts.rows[i], 0, most);
    }
}

void validate_given_layout(const DesignSpec& design, const mechatronic::Layout& layout,
                           const Content& content, const Checker& check) {
    check.require(!design.ship_class && !design.purpose && design.purposes.empty() &&
                      design.fits.size() == 0 && !design.drive && !design.endurance_days &&
                      !design.round_trip_km_s,
                  layout, "give a layout, or a class and purpose to generate one from, not both");
    validate_given_name(layout.name, check);
    if (const auto formed = mechatronic::check_layout(content, layout); !formed)
        check.refuse(layout, formed.error().reason);
}

void validate_design(const DesignSpec& design, const Content& content, const Checker& check) {
    if (design.layout) {
        validate_given_layout(design, *design.layout, content, check);
        return;
    }
    if (!design.ship_class) check.refuse(design.ship_class, "give a class and a purpose, or a layout");
    check.one_of(*design.ship_class, content.get<Table<mechatronic::ShipClass>>().ids, "class");
    check.require(design.purpose.has_value() == design.purposes.empty(), design.purpose,
                  "give one of 'purpose' and 'purposes'");
    const auto& purposes = content.get<Table<mechatronic::ShipPurpose>>().ids;
    if (design.purpose) check.one_of(*design.purpose, purposes, "purpose");
    for (const std::string& purpose : design.purposes) check.one_of(purpose, purposes, "purpose");
    validate_amounts(design.fits, content.get<mechatronic::ShipGenerator>().source.ids, "rating to fit", 1e7,
                     check);
    check.within(design.endurance_days, 1, 36'525);
    check.within(design.round_trip_km_s, 0, 100);
}

void validate_head_count(const std::optional<Count>& count, const std::optional<std::array<Count, 2>>& range,
                         double most, const Checker& check) {
    check.within(count, 0, most);
    if (!range) return;
    check.require(!count, *range, "give a number or a range, not both");
    check.within((*range)[0], 0, most);
    check.within((*range)[1], static_cast<double>((*range)[0]), most);
}

void validate_complement(const Complement& spec, const Content& content, const Checker& check) {
    validate_head_count(spec.crew, spec.crew_range, 1e7, check);
    validate_head_count(spec.civilians, spec.civilians_range, 1e10, check);
    check.within(spec.leaders, 0, 100);
    check_goods(content, spec.cargo, check);
}

void validate_colony(const ColonySpec& colony, const Content& content, const Checker& check) {
    validate_complement(colony, content, check);
    validate_given_name(colony.name, check);
    const Count fewest = colony.crew.value_or(colony.crew_range ? (*colony.crew_range)[0] : 0) +
                         colony.civilians.value_or(colony.civilians_range ? (*colony.civilians_range)[0] : 0);
    check.require(fewest > 0, colony, "a colony needs crew or civilians");
    if (colony.charter) check.one_of(*colony.charter, content.get<Table<CharterRules>>().ids, "charter");
    for (const std::string& plan : colony.plans)
        check.one_of(plan, content.get<Table<infrastructure::ColonyPlan>>().ids, "colony plan");
    for (std::size_t i = 0; i < colony.buildings.size(); ++i) {
        check.within(colony.buildings.rows[i], 1, 1e9);
        try {
            std::ignore = content.derived<infrastructure::Catalogue>().row_of(colony.buildings.ids[i]);
        } catch (const InputError& error) {
            check.refuse(colony.buildings.rows[i], error.what());
        }
    }
}

void validate_ship(const ShipSpec& ship, const Table<ShipSpec>& all, const Content& content,
                   const Checker& check) {
    validate_complement(ship, content, check);
    validate_design(ship, content, check);
    if (ship.name) validate_given_name(*ship.name, check);
    check.within(ship.asleep, 0, 1e10);
    check.within(ship.wear, 0, 1);
    validate_amounts(ship.stores, content.get<Table<Good>>().ids, "good", 1, check);
    if (!ship.stowed_in) {
        check.require(ship.body.has_value(), ship.body, "give a body, or a ship that it is 'stowed_in'");
        return;
    }
    check.one_of(*ship.stowed_in, all.ids, "ship");
    check.require(!all.at(*ship.stowed_in, "ship").stowed_in, *ship.stowed_in,
                  "that ship is in a hangar itself");
}

void validate_faction(const FactionSpec& spec, const Content& content, const Checker& check) {
    validate_given_name(spec.name, check);
    check.within(spec.credits, 0, 1e15);
    if (spec.species)
        check.one_of(*spec.species, content.get<personnel::PeopleRules>().species.ids, "species");
    if (spec.description)
        check.require(spec.description->size() <= longest_description_bytes, *spec.description,
                      fmt::format("it may take at most {} bytes", longest_description_bytes));
    if (spec.logo)
        if (const auto fine = check_logo(content, *spec.logo); !fine)
            check.refuse(*spec.logo, fine.error().reason);
    if (spec.agenda) validate_agenda_id(*spec.agenda, content, check);
    if (spec.speciality)
        check.one_of(*spec.speciality, content.get<Table<politics::Speciality>>().ids, "speciality");
    check.within(spec.arrives_years, 0.01, 1000);
    for (const politics::Extent& extent : spec.claims.rows)
        check.require(extent == politics::Extent::tract || spec.type == faction::FactionType::government,
                      extent, "only a government claims more than a tract");
    check_goods(content, spec.manifest, check);
    check.require(spec.designs.size() <= 50, spec.designs, "there may be at most 50");
    for (const DesignSpec& design : spec.designs) validate_design(design, content, check);
}

void validate_ties(const Scenario& scenario, const std::string& key, const Checker& check) {
    const FactionSpec& spec = scenario.faction.at(key, "faction");
    for (std::size_t i = 0; i < spec.relations.size(); ++i)
        check.require(spec.relations.ids[i] != key && scenario.faction.find(spec.relations.ids[i]),
                      spec.relations.rows[i], "that is no other faction of this scenario");
    if (spec.overlord) {
        check.one_of(*spec.overlord, scenario.faction.ids, "faction");
        const FactionSpec& overlord = scenario.faction.at(*spec.overlord, "faction");
        check.require(overlord.type == faction::FactionType::government && !overlord.overlord, *spec.overlord,
                      "an overlord is a government that serves nobody");
    }
    if (!spec.arrives_years) return;
    const auto is_its = [&](const Complement& holding) { return scenario.owner_of(holding) == key; };
    check.require(
        key != scenario.player && std::ranges::none_of(scenario.colony.rows, is_its) &&
            std::ranges::none_of(scenario.ship.rows,
                                 [&](const ShipSpec& ship) { return is_its(ship) && ship.stowed_in; }),
        *spec.arrives_years, "only a computer faction with no colonies or stowed ships can arrive later");
}

}  // namespace

void validate(const Scenario& scenario, const Content& content, const Checker& check) {
    check.require(scenario.faction.size() <= 100, scenario.faction, "there may be at most 100");
    check.require(scenario.colony.size() <= 200, scenario.colony, "there may be at most 200");
    check.require(scenario.ship.size() <= 2000, scenario.ship, "there may be at most 2,000");
    check.one_of(scenario.player, scenario.faction.ids, "faction");
    check.within(scenario.past_years, 0, faction::longest_past_years);
    if (scenario.system) check.one_of(*scenario.system, system_ids(content), "system");
    if (scenario.agenda) validate_agenda_id(*scenario.agenda, content, check);
    if (scenario.automation) check.one_of(*scenario.automation, type_of<Mode>().choices, "mode");
    for (const FactionSpec& spec : scenario.faction.rows) validate_faction(spec, content, check);
    for (const std::string& key : scenario.faction.ids) validate_ties(scenario, key, check);
    for (const ColonySpec& colony : scenario.colony.rows) {
        if (colony.owner) check.one_of(*colony.owner, scenario.faction.ids, "faction");
        validate_colony(colony, content, check);
    }
    for (const ShipSpec& ship : scenario.ship.rows) {
        if (ship.owner) check.one_of(*ship.owner, scenario.faction.ids, "faction");
        validate_ship(ship, scenario.ship, content, check);
        if (ship.stowed_in)
            check.require(
                scenario.owner_of(scenario.ship.at(*ship.stowed_in, "ship")) == scenario.owner_of(ship),
                *ship.stowed_in, "that ship is another faction's");
    }
}

void validate(const StartingFaction& faction, const Content& content, const Checker& check) {
    constexpr std::string_view all_its_own = "leave it out, since all here is the player's";
    validate_faction(faction, content, check);
    check.require(faction.relations.size() == 0 && !faction.overlord && !faction.arrives_years, faction.name,
                  "relations, an overlord and a late arrival are for a scenario to give");
    check.require(faction.ship.size() <= most_starting_holdings, faction.ship,
                  fmt::format("there may be at most {}", most_starting_holdings));
    check.require(faction.colony.size() <= most_starting_holdings, faction.colony,
                  fmt::format("there may be at most {}", most_starting_holdings));
    check.require(faction.ship.size() + faction.colony.size() > 0, faction.ship,
                  "a faction needs a ship or a colony");
    for (const ColonySpec& colony : faction.colony.rows) {
        check.require(!colony.owner, colony.owner, all_its_own);
        validate_colony(colony, content, check);
    }
    for (const ShipSpec& ship : faction.ship.rows) {
        check.require(!ship.owner, ship.owner, all_its_own);
        validate_ship(ship, faction.ship, content, check);
    }
}

}  // namespace orrery::game
