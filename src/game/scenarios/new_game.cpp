#include "game/scenarios/new_game.hpp"

#include "domains/orbital/body.hpp"
#include "domains/personnel/rules.hpp"
#include "game/agendas/agenda.hpp"
#include "game/automation/control.hpp"
#include "game/scenarios/muster.hpp"
#include "game/scenarios/staging.hpp"
#include "kernel/detail.hpp"
#include "kernel/names.hpp"

namespace orrery::game {
namespace {

void validate_new_game(const NewGameRules& rules, const Content& content, const Checker& check) {
    if (rules.scenario) check.one_of(*rules.scenario, content.get<Table<Scenario>>().ids, "scenario");
    if (rules.difficulty) check.one_of(*rules.difficulty, content.get<Table<Difficulty>>().ids, "difficulty");
}

void validate_difficulties(const Table<Difficulty>& all, const Content& content, const Checker& check) {
    std::vector<std::string> stats = type_of<infrastructure::Group>().choices;
    for (const personnel::Trade& duty : content.get<personnel::PeopleRules>().duties.rows)
        stats.append_range(duty.stats);
    for (const Difficulty& difficulty : all.rows) {
        check.within(difficulty.funds, 0, 100);
        check.within(difficulty.stores, 0.01, 100);
        for (std::size_t i = 0; i < difficulty.bonuses.size(); ++i) {
            if (const std::string& stat = difficulty.bonuses.ids[i]; !std::ranges::contains(stats, stat))
                check.refuse(difficulty.bonuses.rows[i], "there is no such stat" + suggest(stat, stats));
            check.within(difficulty.bonuses.rows[i], -0.9, 10);
        }
    }
}

/// The rows that the player owns, or all the others.
template <class Spec>
Table<Spec> rows_owned(const Scenario& scenario, const Table<Spec>& all, bool by_player) {
    Table<Spec> kept;
    for (std::size_t i = 0; i < all.size(); ++i) {
        if ((scenario.owner_of(all.rows[i]) == scenario.player) != by_player) continue;
        Spec& row = kept[all.ids[i]] = all.rows[i];
        if (by_player) row.owner.reset();
    }
    return kept;
}

void replace_player(Scenario& scenario, const StartingFaction& faction) {
    FactionSpec& player = scenario.faction[scenario.player];
    const FactionSpec old = std::exchange(player, static_cast<const FactionSpec&>(faction));
    player.relations = old.relations;
    player.overlord = old.overlord;
    // The player's keys come first and stay as they are; another's that is the same gives way.
    const auto add_others = [&](auto own, const auto& all, const auto& rename_within) {
        const auto taken = own.ids;
        const auto free_key = [&](std::string key) {
            while (std::ranges::contains(taken, key)) key += '\'';
            return key;
        };
        auto others = rows_owned(scenario, all, false);
        for (std::size_t i = 0; i < others.size(); ++i) {
            rename_within(others.rows[i], free_key);
            own[free_key(others.ids[i])] = std::move(others.rows[i]);
        }
        return own;
    };
    scenario.colony =
        add_others(faction.colony, scenario.colony, [](ColonySpec& /*colony*/, const auto& /*key*/) {});
    scenario.ship = add_others(faction.ship, scenario.ship, [](ShipSpec& ship, const auto& free_key) {
        ship.stowed_in = ship.stowed_in.transform(free_key);
    });
}

}  // namespace

void validate_agenda_id(const std::string& agenda, const Content& content, const Checker& check) {
    check.one_of(agenda, content.get<Table<agendas::Agenda>>().ids, "agenda");
}

void validate(const PlayerSetup& player, const Content& content, const Checker& check) {
    if (player.agenda) validate_agenda_id(*player.agenda, content, check);
    if (player.difficulty)
        check.one_of(*player.difficulty, content.get<Table<Difficulty>>().ids, "difficulty");
    if (player.automation) check.one_of(*player.automation, type_of<Mode>().choices, "mode");
}

std::optional<std::string> scenario_for(const Content& content, const std::optional<std::string>& agenda) {
    const auto& scenarios = content.get<Table<Scenario>>();
    if (agenda) {
        if (const auto* row = content.get<Table<agendas::Agenda>>().find(*agenda);
            row && row->scenario && scenarios.find(*row->scenario))
            return row->scenario;
        if (const Scenario* namesake = scenarios.find(*agenda); namesake && namesake->agenda == agenda)
            return agenda;
        for (std::size_t i = 0; i < scenarios.size(); ++i)
            if (scenarios.rows[i].agenda == agenda) return scenarios.ids[i];
    }
    return content.get<NewGameRules>().scenario;
}

std::string suggested_system(const Content& content, const std::optional<std::string>& agenda,
                             const std::optional<std::string>& scenario) {
    if (const auto* row = content.get<Table<agendas::Agenda>>().find(agenda.value_or("")); row && row->system)
        return *row->system;
    if (const auto* row = content.get<Table<Scenario>>().find(scenario.value_or("")); row && row->system)
        return *row->system;
    return content.get<StartRules>().system;
}

void choose_player(const Content& content, const SetupRequest& request, Setup& setup) {
    if (!request.scenario && !request.agenda && !request.faction_json) {
        if (request.difficulty || request.automation)
            fail("difficulty and automation are a player's: choose an agenda, a scenario or a faction too");
        return;
    }
    PlayerSetup player{request.agenda, request.difficulty, request.automation};
    validate(player, content, Checker(player, ""));
    if (!player.difficulty) player.difficulty = content.get<NewGameRules>().difficulty;
    if (!player.agenda && !request.scenario && request.faction_json)
        player.agenda = from_json<StartingFaction>(*request.faction_json).agenda;
    setup.scenario = request.scenario ? request.scenario : scenario_for(content, player.agenda);
    if (!setup.scenario) fail("the packs have no scenario for that, so name one");
    std::ignore = content.get<Table<Scenario>>().at(*setup.scenario, "scenario");
    setup.player = std::move(player);
    setup.faction_json = request.faction_json;
}

StartingFaction faction_of(const Scenario& scenario) {
    // Its ties to others stay with the scenario.
    FactionSpec spec = scenario.faction.at(scenario.player, "faction");
    spec.relations = {};
    spec.overlord.reset();
    return {spec, rows_owned(scenario, scenario.ship, true), rows_owned(scenario, scenario.colony, true)};
}

StartingFaction preset_faction(const Content& content, std::string_view scenario) {
    return faction_of(content.get<Table<Scenario>>().at(scenario, "scenario with a faction"));
}

Scenario scenario_of(const Content& content, const Setup& setup) {
    Scenario scenario = content.get<Table<Scenario>>().at(setup.scenario.value_or(""), "scenario");
    if (setup.faction_json) {
        auto faction = from_json<StartingFaction>(*setup.faction_json);
        seed_ships(faction, setup.seed);
        replace_player(scenario, faction);
    }
    if (setup.player && setup.player->agenda) scenario.agenda = setup.player->agenda;
    if (setup.player && setup.player->automation) scenario.automation = setup.player->automation;
    return scenario;
}

void begin_game(World& world, const Setup& setup, Stream stream, const Progress& progress) {
    world.edit_global<Played>() = {setup.scenario.value_or(""),
                                   setup.player ? setup.player->difficulty : std::nullopt};
    stage_scenario(world, scenario_of(world.content(), setup), stream, progress);
}

void check_joining(const World& world, const SetupRequest& request) {
    if (const Id player = world.global<Attention>().player; player != Id::none)
        fail<Refused>("that world has a player already, {}; only an observer's can be joined",
                      name_of(world, player));
    if (world.with<orbital::Heavy>().size() < 2) fail<Refused>("that world has no planets to play among");
    if (request.seed || request.system || request.system_settings || request.date || request.past_years)
        fail("a world that is joined keeps its own seed, system, date and history");
    Setup setup;
    choose_player(world.content(), request, setup);
    if (!setup.scenario) fail("to join a world, choose an agenda, a scenario or a faction");
}

Campaign join_world(Setup setup, World world, const SetupRequest& request, const Progress& progress) {
    check_joining(world, request);
    choose_player(world.content(), request, setup);
    begin_game(world, setup, world.stream("joining", Id::none), progress);
    review_detail(world);
    return Campaign::adopt(std::move(setup), std::move(world));
}

void install_new_game(Engine& engine) {
    engine.schema.add<NewGameRules>("new_game", validate_new_game);
    engine.schema.add<Table<Difficulty>>("difficulty", validate_difficulties);
    engine.add_procedure<Genesis>({"world", "scenario", "as_written", {"life"}, {"holdings"}},
                                  [](Genesis& genesis, Stream stream, const Progress& progress) {
                                      if (genesis.setup.scenario)
                                          begin_game(genesis.world, genesis.setup, stream, progress);
                                  });
}

}  // namespace orrery::game
