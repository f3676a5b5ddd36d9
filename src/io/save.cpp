#include "io/save.hpp"

#include "core/files.hpp"
#include "core/hash.hpp"
#include "game/engine.hpp"
#include "kernel/detail.hpp"
#include "kernel/names.hpp"

namespace orrery::io {

void write_save(const game::Campaign& campaign, const std::string& path) {
    const World& world = campaign.world;
    std::vector<SectionView> sections;
    // Named by content, a layer that the checkpoint shares with the world is stored once.
    const LayerWriter add_layer = [&](const LayerBytes& layer, std::size_t value_bytes) {
        std::string name =
            fmt::format("layer/{}-{}", to_hex(hash_bytes(layer.bytes())), layer.bytes().size());
        if (!std::ranges::contains(sections, name, &SectionView::name))
            sections.push_back({name, layer.bytes(), value_bytes});
        return name;
    };
    Table<std::string> texts;
    texts["content"] = to_json(world.content().resolved(), add_layer);
    texts["setup"] = to_json(campaign.setup);
    texts["log"] = to_json(campaign.log);
    if (campaign.reactions.size() > 0) texts["reactions"] = to_json(campaign.reactions);
    texts["world"] = world.write(add_layer);
    if (campaign.checkpoint) texts["checkpoint"] = campaign.checkpoint->write(add_layer);
    for (std::size_t i = 0; i < texts.size(); ++i) sections.push_back({texts.ids[i], texts.rows[i]});

    const Id player = world.global<Attention>().player;
    write_container(path,
                    {.simulation_version = game::simulation_version,
                     .seed = world.seed(),
                     .system = world.global<game::SystemName>().name,
                     .date = format_date(world.now()),
                     .hash = world.hash(),
                     .player = player == Id::none ? std::nullopt : std::optional(name_of(world, player)),
                     .packs = world.content().resolved().packs},
                    sections);
}

game::Campaign decode_save(std::string_view bytes, std::span<const Migration> steps) try {
    Container container = decode_container(bytes);
    const bool migrated = migrate(container, steps);
    const LayerReader layer = [&](const std::string& name) { return container.sections.at(name, "section"); };
    const auto text = [&](std::string_view name) { return container.sections.at(name, "section").bytes(); };

    ResolvedContent resolved;
    read_json_text(text("content"), resolved, layer);
    const auto content = Content::restore(game::engine().schema, std::move(resolved));
    game::Campaign campaign{.setup = from_json<game::Setup>(text("setup")),
                            .world = World::read(game::engine(), content, text("world"), layer),
                            .log = from_json<std::vector<game::LoggedOrder>>(text("log"))};
    if (container.sections.find("reactions")) read_json_text(text("reactions"), campaign.reactions);
    if (migrated || container.header.simulation_version != game::simulation_version) {
        campaign.move_checkpoint_up();
        return campaign;
    }
    if (campaign.world.hash() != container.header.hash) fail("its state does not match its hash");
    if (container.sections.find("checkpoint"))
        campaign.checkpoint =
            std::make_shared<World>(World::read(game::engine(), content, text("checkpoint"), layer));
    return campaign;
} catch (const InputError& error) {
    fail("the save is damaged or unreadable: {}", error.what());
} catch (const std::bad_alloc&) {
    fail("there is not enough memory to open the save");
}

game::Campaign read_save(const std::string& path) {
    const std::string bytes = read_file(path, largest_save_bytes);
    try {
        return decode_save(bytes);
    } catch (const InputError& error) {
        fail("{}: {}", path, error.what());
    }
}

}  // namespace orrery::io
