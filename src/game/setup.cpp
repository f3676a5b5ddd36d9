#include "game/setup.hpp"

#include "domains/faction/history.hpp"
#include "domains/faction/spawn.hpp"
#include "domains/mapping/levels.hpp"
#include "game/engine.hpp"
#include "game/generation/generate.hpp"
#include "game/mods/hooks.hpp"
#include "game/scenarios/new_game.hpp"
#include "game/scenarios/scenario.hpp"
#include "kernel/detail.hpp"
#include "kernel/ledger.hpp"
#include "kernel/procedures.hpp"

namespace orrery::game {
namespace {

void describe_system(Genesis& genesis, Stream /*stream*/) {
    const Setup& setup = genesis.setup;
    const Content& content = genesis.world.content();
    genesis.system = setup.described  ? *setup.described
                     : setup.settings ? generation::generate_system(content, *setup.settings, setup.seed)
                                      : content.get<Table<SystemSpec>>().at(setup.system, "system");
}

/// Finds a row of the pack's `system` or `preset`, by its id or a name like it.
void choose_system(const Content& content, Setup& setup) {
    const auto& presets = content.get<Table<generation::Settings>>();
    const std::vector<std::string> known = system_ids(content);
    const std::string id = std::ranges::contains(known, setup.system) ? setup.system : id_like(setup.system);
    if (!std::ranges::contains(known, id))
        fail<NotFound>("there is no system '{}'{}", setup.system, suggest(setup.system, known));
    setup.system = id;
    if (const auto* preset = presets.find(id)) setup.settings = *preset;
}

void place_bodies(Genesis& genesis, Stream /*stream*/) {
    genesis.bodies = create_bodies(genesis.world, genesis.system);
    genesis.world.edit_global<SystemName>().name = genesis.system.name;
}

void map_inhabited_bodies(Genesis& genesis, Stream /*stream*/, const Progress& progress) {
    for (std::size_t i = 0; i < genesis.bodies.size(); ++i)
        if (genesis.system.body.rows[i].inhabited)
            mapping::make_full_surface(genesis.world, genesis.bodies[i], progress);
}

void found_nations(Genesis& genesis, Stream stream, const Progress& progress) {
    const Table<BodySpec>& specs = genesis.system.body;
    if (std::ranges::none_of(specs.rows, &BodySpec::inhabited)) return;
    const auto found = [&] {
        for (std::size_t i = 0; i < specs.size(); ++i)
            if (specs.rows[i].inhabited)
                faction::spawn_nations(genesis.world, genesis.bodies[i], stream.fork(specs.ids[i]));
    };
    faction::run_past(genesis.world, genesis.setup.past_years, found, progress);
}

void validate_start(const StartRules& rules, const Content& /*content*/, const Checker& check) {
    check.within(rules.warp, 1, fastest_warp);
    check.within(rules.past_years, 0, faction::longest_past_years);
    try {
        parse_date(rules.date);
    } catch (const InputError& error) {
        check.refuse(rules.date, error.what());
    }
}

}  // namespace

std::vector<std::string> system_ids(const Content& content) {
    std::vector<std::string> ids = content.get<Table<SystemSpec>>().ids;
    ids.append_range(content.get<Table<generation::Settings>>().ids);
    return ids;
}

Setup resolve_setup(const Content& content, const SetupRequest& request) {
    constexpr std::size_t longest_seed_bytes = 4096;
    StartRules defaults = content.get<StartRules>();
    Setup setup;
    choose_player(content, request, setup);
    if (setup.scenario) {
        const Scenario& scenario = content.get<Table<Scenario>>().at(*setup.scenario, "scenario");
        defaults.system = suggested_system(content, request.agenda, setup.scenario);
        defaults.past_years = scenario.past_years.value_or(defaults.past_years);
    }
    setup.seed = request.seed.value_or(defaults.seed);
    setup.system = request.system.value_or(defaults.system);
    setup.start = parse_date(request.date.value_or(defaults.date));
    if (setup.seed.size() > longest_seed_bytes || !survives_json(setup.seed))
        fail("a seed is UTF-8 text of at most {} bytes", longest_seed_bytes);
    setup.past_years = request.past_years.value_or(defaults.past_years);
    faction::check_past_years(setup.past_years);
    if (request.system && request.system_settings) fail("give a system or settings for one, not both");
    setup.settings = request.system_settings;
    if (setup.settings)
        setup.system.clear();
    else
        choose_system(content, setup);
    if (setup.settings) generation::generate_system(content, *setup.settings, setup.seed);
    return setup;
}

std::string id_like(std::string_view name) {
    std::string id;
    for (const char letter : name) {
        if (letter >= 'A' && letter <= 'Z')
            id += static_cast<char>(letter - 'A' + 'a');
        else if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9'))
            id += letter;
        else if (!id.ends_with('_'))
            id += '_';
    }
    return id;
}

World preview_world(std::shared_ptr<const Content> content, const Setup& setup) {
    World world(engine(), std::move(content), setup.seed, setup.start);
    Genesis genesis{world, setup};
    auto plan = plan_layer(engine(), world.content(), "world");
    plan.erase(std::ranges::find(plan, "bodies", &Engine::Procedure::slot) + 1, plan.end());
    run_plan(plan, genesis, world.stream("world"), {});
    return world;
}

World generate_world(std::shared_ptr<const Content> content, const Setup& setup, const Progress& progress) {
    World world(engine(), std::move(content), setup.seed, setup.start);
    Genesis genesis{world, setup};
    run_plan(plan_layer(engine(), world.content(), "world"), genesis, world.stream("world"), progress);
    review_detail(world);
    open_ledger(world);
    mods::start_mods(world);

    return world;
}

void install_setup(Engine& engine) {
    engine.add_component<SystemName>("system_name");
    generation::install(engine);
    engine.schema.add<StartRules>("start", validate_start);
    engine.schema.add<Table<SystemSpec>>(
        "system", [](const Table<SystemSpec>& systems, const Content& content, const Checker& check) {
            for (const SystemSpec& system : systems.rows) validate(system, content, check);
        });
    engine.add_procedure({"world", "system", "described", {}, {"system"}}, describe_system);
    engine.add_procedure({"world", "bodies", "from_system", {"system"}, {"bodies"}}, place_bodies);
    engine.add_procedure({"world", "surfaces", "where_inhabited", {"bodies"}, {"surfaces"}},
                         map_inhabited_bodies);
    engine.add_procedure({"world", "nations", "founded", {"surfaces"}, {"peoples"}}, found_nations);
}

}  // namespace orrery::game
