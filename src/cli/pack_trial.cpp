#include "cli/pack_trial.hpp"

#include "content/load_order.hpp"
#include "game/mods/hooks.hpp"
#include "game/playing/rules.hpp"
#include "game/scenarios/scenario.hpp"
#include "io/mods/library.hpp"
#include "kernel/detail.hpp"
#include "script/fault.hpp"

namespace orrery::cli {
namespace {

/// It has a player, ships, colonies and a mapped Earth, so it calls most of what a mod declares.
constexpr const char* scenario_for_code = "sandbox";

void play_a_month(const std::shared_ptr<const Content>& content, const std::optional<std::string>& scenario) {
    World world = game::generate_world(
        content, game::resolve_setup(*content, {.scenario = scenario, .past_years = 0}), terminal_progress());
    game::run_for(world, 30 * seconds_per_day);
    script::require_no_fault(world);
    if (const Id player = world.global<Attention>().player; player != Id::none)
        for (const script::Declaration* measure : script::mods_of(*content).all(script::Hook::measure))
            game::mods::try_measure(world, player, measure->id);
}

std::vector<std::string> listed_kinds(const Content& content) {
    std::vector<std::string> kinds;
    for (const game::EventCategory& category : content.get<game::AlertRules>().category.rows) {
        kinds.append_range(category.kinds);
        kinds.append_range(category.minor_kinds);
    }
    return kinds;
}

/// Code can make up a kind as it runs, so this is no error.
void warn_of_unknown_kinds(const Content& content, const Content& core) {
    const std::vector<std::string> built_in = listed_kinds(core);
    const auto handlers = script::mods_of(content).all(script::Hook::on);
    const auto check = [&](const std::string& kind, const std::string& place) {
        std::ptrdiff_t mentions = 0;
        for (const Script& script : content.resolved().scripts)
            for (const std::string& quoted : {"'" + kind + "'", '"' + kind + '"'})
                for (auto at = script.text.find(quoted); at != std::string::npos;
                     at = script.text.find(quoted, at + 1))
                    ++mentions;
        if (!std::ranges::contains(built_in, kind) &&
            mentions <= std::ranges::count(handlers, kind, &script::Declaration::id))
            print_warning(fmt::format("{}: nothing seems to make events of the kind '{}'{}", place, kind,
                                      suggest(kind, built_in)));
    };
    for (const script::Declaration* handler : handlers) check(handler->id, handler->place);
    for (const std::string& kind : listed_kinds(content)) check(kind, "alerts.category");
}

}  // namespace

std::optional<std::string> pack_around(const std::filesystem::path& file) {
    namespace fs = std::filesystem;
    if (const PackFile named{file.string()};
        !fs::exists(file) || !(named.has_extension(".toml") || named.has_extension(".lua")))
        return std::nullopt;
    for (fs::path folder = fs::weakly_canonical(fs::absolute(file)); folder.has_relative_path();) {
        folder = folder.parent_path();
        if (std::error_code unreadable; fs::exists(folder / "pack.toml", unreadable)) return folder;
    }
    return std::nullopt;
}

void check_pack(const std::string& folder, ContentOptions under) {
    const Manifest manifest = read_manifest(read_pack(folder));
    under.packs.push_back(folder);
    const auto content = under.load();
    const auto core = manifest.id == "core" ? content : io::load_packs({});
    const bool has_code = !content->resolved().scripts.empty();
    warn_of_unknown_kinds(*content, *core);
    for (const std::string& id : content->get<Table<game::Scenario>>().ids)
        if (!core->get<Table<game::Scenario>>().find(id) || (has_code && id == scenario_for_code))
            play_a_month(content, id);
    try {
        if (has_code) play_a_month(content, std::nullopt);
    } catch (const InputError& error) {
        print_warning(fmt::format("in an observer's world, where orrery.player() is nil: {}", error.what()));
    }
    print_line(fmt::format("{}: the pack {} {} is valid", folder, manifest.id, manifest.version));
}

}  // namespace orrery::cli
