#include "game/scenarios/staging.hpp"
#include "game/admiralty/library.hpp"

#include "domains/economy/markets/local.hpp"
#include "domains/faction/identity.hpp"
#include "domains/faction/words.hpp"
#include "domains/infrastructure/sites.hpp"
#include "domains/mapping/ownership.hpp"
#include "domains/mechatronic/design/library.hpp"
#include "domains/mechatronic/ships/running.hpp"
#include "domains/mechatronic/ships/supply.hpp"
#include "domains/mechatronic/ships/totals.hpp"
#include "domains/personnel/leaders.hpp"
#include "game/agendas/goals.hpp"
#include "game/automation/control.hpp"
#include "game/politics/relations.hpp"
#include "game/politics/succession.hpp"
#include "game/scenarios/arrivals.hpp"
#include "game/scenarios/fleet.hpp"
#include "game/scenarios/new_game.hpp"
#include "game/scenarios/profile.hpp"
#include "game/scenarios/roles.hpp"
#include "kernel/detail.hpp"
#include "kernel/money.hpp"
#include "kernel/names.hpp"
#include "kernel/owners.hpp"

namespace orrery::game {
namespace {

constexpr std::string_view from_scenario = "scenario";
constexpr double opening_stock_days = 200;

class Staging {
public:
    Staging(World& world, const Scenario& scenario, Stream stream, const Progress& progress)
        : world_(world), scenario_(scenario), stream_(stream), progress_(progress) {
        if (const auto& id = world.global<Played>().difficulty)
            difficulty_ = world.rules<Table<Difficulty>>().at(*id, "difficulty");
    }

    void run() {
        plans_ = plan_ships(world_.content(), scenario_.ship, stream_.fork("ship"), progress_);
        each("ship", scenario_.ship.ids, &Staging::check_plan);
        each("faction", scenario_.faction.ids, &Staging::add_faction);
        world_.edit_global<Attention>().player = factions_.at(scenario_.player, "faction");
        each("colony", scenario_.colony.ids, &Staging::add_colony);
        each("ship", scenario_.ship.ids, &Staging::add_ship);
        each("ship", scenario_.ship.ids, &Staging::stow);
        economy::establish_markets(world_, from_scenario);
        each("faction", scenario_.faction.ids, &Staging::tie_faction);
        each("faction", scenario_.faction.ids, &Staging::brief_faction);
    }

private:
    void each(std::string_view kind, const std::vector<std::string>& keys,
              void (Staging::*stage)(std::size_t row, const Stream& stream)) {
        for (std::size_t i = 0; i < keys.size(); ++i) {
            progress_.report(fmt::format("{} {} of {}", kind, i + 1, keys.size()),
                             static_cast<double>(i) / static_cast<double>(keys.size()));
            try {
                (this->*stage)(i, stream_.fork(kind).fork(keys[i]));
            } catch (const InputError& error) {
                fail("the {} '{}' of the scenario {}: {}", kind, keys[i], scenario_.name, error.what());
            }
        }
    }

    [[nodiscard]] Id owner(const Complement& spec) const {
        return factions_.at(scenario_.owner_of(spec), "faction");
    }

    /// Only the player's stores feel the difficulty.
    [[nodiscard]] double stores_share(const Complement& spec) const {
        return scenario_.owner_of(spec) == scenario_.player ? difficulty_.stores : 1;
    }

    void check_plan(std::size_t row, const Stream& /*stream*/) {
        if (const auto& faults = plans_[row].faults; !faults.empty()) fail("{}", faults[0]);
    }

    void add_faction(std::size_t row, const Stream& stream) {
        const std::string& key = scenario_.faction.ids[row];
        const FactionSpec& spec = scenario_.faction.rows[row];
        const Difficulty felt = key == scenario_.player ? difficulty_ : Difficulty{};
        auto trait = [draws = stream.fork("traits")] mutable { return draws.uniform(); };
        const Id id = factions_[key] = world_.create();
        world_.set(id, Name{spec.name});
        world_.set(id, faction::Faction{spec.type,
                                        spec.color,
                                        faction::draw_flag(spec.color, stream.fork("flag")),
                                        {trait(), trait(), trait(), trait(), trait()}});
        world_.set(id, Profile{spec.description.value_or(""), spec.logo});
        Modifiers& modifiers = world_.set(id, Modifiers{});
        for (std::size_t i = 0; i < felt.bonuses.size(); ++i)
            modifiers.bonuses.push_back(
                {felt.bonuses.ids[i], felt.bonuses.rows[i], felt.name + " difficulty"});
        world_.set(id, Purse{});
        politics::Power& power = politics::open_power(world_, id);
        power.speciality = spec.speciality;
        power.peaceful = spec.peaceful;
        power.relentless = spec.relentless;
        for (std::size_t i = 0; i < spec.claims.size(); ++i)
            if (const Id body = body_called(world_, spec.claims.ids[i]);
                !std::ranges::contains(power.claims, body, &politics::Claim::body))
                power.claims.push_back({body, spec.claims.rows[i], world_.now()});
        if (spec.arrives_years) expect_arrival(world_, id, *spec.arrives_years);
        pay(world_, Id::none, id, std::llround(static_cast<double>(spec.credits) * felt.funds),
            "starting_funds");
        for (std::size_t i = 0; i < spec.designs.size(); ++i)
            mechatronic::add_design(world_, id,
                                    draw_design(world_.content(), spec.designs[i], stream.fork(i)));

        std::vector<PlannedShip*> carriers;
        for (std::size_t i = 0; i < plans_.size(); ++i)
            if (const ShipSpec& ship = scenario_.ship.rows[i];
                scenario_.owner_of(ship) == key && !ship.stowed_in)
                carriers.push_back(&plans_[i]);
        if (const auto spread = spread_manifest(world_.content(), spec.manifest, carriers); !spread)
            fail("{}", spread.error().reason);
    }

    void tie_faction(std::size_t row, const Stream& /*stream*/) {
        const FactionSpec& spec = scenario_.faction.rows[row];
        const Id id = factions_.rows[row];
        if (spec.overlord)
            world_.set(id, politics::Fealty{factions_.at(*spec.overlord, "faction"), world_.now()});
        for (std::size_t i = 0; i < spec.relations.size(); ++i)
            politics::set_stance(world_, id, factions_.at(spec.relations.ids[i], "faction"),
                                 spec.relations.rows[i], 0);
    }

    /// Last, so that its charts and its agenda begin from all that it has.
    void brief_faction(std::size_t row, const Stream& /*stream*/) {
        const FactionSpec& spec = scenario_.faction.rows[row];
        const Id id = factions_.rows[row];
        const bool played = scenario_.faction.ids[row] == scenario_.player;
        open_charts(world_, id, spec.charts.value_or(Acquaintance::explored));
        for (const Id body : bodies_known(world_, id, Acquaintance::surveyed))
            if (mapping::is_peopled(world_, body)) world_.get<politics::Power>(id).contacts.push_back(body);
        admiralty::note_library(world_, id);
        open_automation(
            world_, id,
            played ? choice_named<Mode>(scenario_.automation.value_or("manual"), "mode") : Mode::automatic);
        if (const auto& agenda = played && scenario_.agenda ? scenario_.agenda : spec.agenda)
            adopt_agenda(world_, id, *agenda);
    }

    [[nodiscard]] std::string species(const Complement& spec) const {
        return scenario_.faction.at(scenario_.owner_of(spec), "faction")
            .species.value_or(world_.rules<personnel::PeopleRules>().species.ids[0]);
    }

    void people(Id place, const Complement& spec, const HeadCounts& counts, const Stream& stream) {
        personnel::settle(world_, place, species(spec), counts.crew + counts.leaders, counts.civilians,
                          from_scenario);
        for (Count i = 0; i < counts.leaders; ++i)
            personnel::appoint_leader(world_, owner(spec), place, stream.fork(static_cast<std::uint64_t>(i)));
        if (counts.asleep == 0) return;
        personnel::Community& community = personnel::community_of(world_, place);
        community.civilians_to_sleep = std::min(counts.asleep, counts.civilians);
        community.crew_to_sleep = std::min(counts.asleep - community.civilians_to_sleep, community.crew);
        personnel::review_leadership(world_, place);
    }

    void load(Id place, GoodRow good, Count kg) {
        if (kg > 0) make_goods(world_, from_scenario, good, world_.get<Stores>(place).kg[good], kg);
    }

    void add_colony(std::size_t row, const Stream& stream) {
        using namespace infrastructure;
        const ColonySpec& spec = scenario_.colony.rows[row];
        Site site{body_called(world_, spec.body), spec.footing};
        if (on_ground(site.footing) && !check_site(world_, site)) site.footing = Footing::orbit;
        const Id colony = found_colony(
            world_, owner(spec), faction::fill_in(spec.name, {{"body", name_of(world_, site.body)}}), site);
        if (spec.charter) world_.set(colony, Charter{*spec.charter});
        people(colony, spec, draw_head_counts(spec, stream), stream);
        for (std::size_t i = 0; i < spec.buildings.size(); ++i)
            add_buildings(world_, colony, spec.buildings.ids[i], spec.buildings.rows[i]);
        for (const std::string& plan : spec.plans)
            build_plan(world_, colony, plan, personnel::people_at(world_, colony) / std::ssize(spec.plans));
        stock_colony(world_, colony, opening_stock_days * stores_share(spec), from_scenario);
        for (const Lot& lot : lots_of(world_.content(), spec.cargo)) {
            load(colony, lot.good, std::llround(lot.kg));
            world_.get<Policy>(colony).goods[lot.good].keep_kg = world_.get<Stores>(colony).kg[lot.good];
        }
        infrastructure::catch_up(world_, colony);
    }

    void run_down(Id ship, const ShipSpec& spec) {
        const auto& goods = world_.rules<Table<Good>>();
        for (GoodRow good = 0; good < goods.size(); ++good) {
            const double* given = spec.stores.find(goods.ids[good]);
            const bool provision =
                mechatronic::ship_tables(world_).bays[good] == mechatronic::Rating::provisions_t;
            const double share =
                std::min(1.0, (given ? *given : 1) * (given || provision ? stores_share(spec) : 1));
            Count& kg = world_.get<Stores>(ship).kg[good];
            if (const Count gone_kg = std::llround(static_cast<double>(kg) * (1 - share)); gone_kg > 0)
                use_goods(world_, from_scenario, good, kg, gone_kg);
        }
        if (!spec.wear) return;
        for (mechatronic::FittedModule& fitting : world_.get<mechatronic::Ship>(ship).fittings)
            fitting.wear = *spec.wear;
        mechatronic::review_modules(world_, ship);
    }

    void add_ship(std::size_t row, const Stream& stream) {
        const ShipSpec& spec = scenario_.ship.rows[row];
        const PlannedShip& plan = plans_[row];
        const ShipSpec& outermost = spec.stowed_in ? scenario_.ship.at(*spec.stowed_in, "ship") : spec;
        if (auto* arrival = world_.find<Arrival>(owner(spec))) {
            arrival->ships.push_back({plan.layout, body_called(world_, spec.body.value_or("")), species(spec),
                                      plan.people.crew + plan.people.leaders, plan.people.civilians,
                                      plan.cargo_kg});
            arrival->ships.back().layout.name = spec.name.value_or(plan.layout.name);
            ships_.push_back(Id::none);
            return;
        }
        const Id ship =
            mechatronic::launch_ship(world_, owner(spec), plan.layout, spec.name.value_or(plan.layout.name),
                                     {.body = body_called(world_, outermost.body.value_or(""))});
        ships_.push_back(ship);
        people(ship, spec, plan.people, stream);
        mechatronic::fit_out(world_, ship, from_scenario);
        run_down(ship, spec);
        for (GoodRow good = 0; good < plan.cargo_kg.size(); ++good) load(ship, good, plan.cargo_kg[good]);
    }

    void stow(std::size_t row, const Stream& /*stream*/) {
        const auto& key = scenario_.ship.rows[row].stowed_in;
        const auto carrier = key ? scenario_.ship.index_of(*key) : std::nullopt;
        if (!carrier) return;
        world_.get<mechatronic::Ship>(ships_[row]).carrier = ships_[*carrier];
        world_.get<mechatronic::Ship>(ships_[*carrier]).stowed.push_back(ships_[row]);
    }

    World& world_;
    const Scenario& scenario_;
    Stream stream_;
    const Progress& progress_;
    Difficulty difficulty_;
    /// Each in the order of the scenario's table.
    Table<Id> factions_;
    std::vector<PlannedShip> plans_;
    std::vector<Id> ships_;
};

}  // namespace

void stage_scenario(World& world, const Scenario& scenario, Stream stream, const Progress& progress) {
    Staging(world, scenario, stream, progress).run();
}

void install_scenarios(Engine& engine) {
    engine.add_component<Played>("played");
    install_profiles(engine);
    install_arrivals(engine);
    engine.schema.add<Table<Scenario>>(
        "scenario", [](const Table<Scenario>& all, const Content& content, const Checker& check) {
            for (const Scenario& scenario : all.rows) validate(scenario, content, check);
        });
    install_new_game(engine);
}

}  // namespace orrery::game
