#include "io/starts/start_files.hpp"

#include <nlohmann/json.hpp>

#include "content/document.hpp"
#include "game/scenarios/muster.hpp"
#include "game/scenarios/new_game.hpp"
#include "io/starts/toml_text.hpp"

namespace orrery::io {
namespace {

/// Reads the one table that a file must hold, and checks it.
void read_lone_table(const std::string& name, std::string_view text, const std::string& key, Ref target,
                     const std::function<void(const Checker&)>& validate) {
    if (text.size() > largest_start_file_bytes) fail("{}: it is past the limit of 1 MiB", name);
    Origins origins;
    const Json json = parse_toml(text, name, origins);
    if (json.size() != 1 || !json.contains(key))
        fail("{}: this kind of file holds one table, [{}]", name, key);
    try {
        read_json(json[key], target, {}, key);
        validate(Checker(target, key));
    } catch (const KeyError& error) {
        origins.blame(error);
    }
}

}  // namespace

game::StartingFaction read_faction_file(const Content& content, const std::string& name,
                                        std::string_view text, const std::optional<std::string>& world_seed) {
    game::StartingFaction faction;
    read_lone_table(name, text, "faction", faction, [&](const Checker& check) {
        game::validate(faction, content, check);
        if (world_seed) game::validate_muster(faction, content, *world_seed, check);
    });
    return faction;
}

std::string faction_file_text(const game::StartingFaction& faction) {
    return "# A starting faction: orrery new --faction THIS_FILE\n" + toml_text(faction, "faction");
}

game::PlayerSetup read_agenda_file(const Content& content, const std::string& name, std::string_view text) {
    game::PlayerSetup player;
    read_lone_table(name, text, "player", player,
                    [&](const Checker& check) { game::validate(player, content, check); });
    return player;
}

std::string agenda_file_text(const game::PlayerSetup& player) {
    return "# An agenda and how to play it: orrery new --agenda THIS_FILE\n" + toml_text(player, "player");
}

bool holds_table(const std::string& name, std::string_view text, std::string_view table) {
    Origins unused;
    return parse_toml(text, name, unused).contains(table);
}

}  // namespace orrery::io
