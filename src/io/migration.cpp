#include "io/migration.hpp"

#include <nlohmann/json.hpp>

namespace orrery::io {

std::span<const Migration> migrations() {
    static constexpr std::array<Migration, format_version - 1> steps{};
    static_assert(!std::ranges::contains(steps, nullptr), "each new format needs a step");
    return steps;
}

bool migrate(Container& container, std::span<const Migration> steps) {
    const auto due = steps.subspan(container.header.format_version - 1);
    if (due.empty()) return false;
    for (std::size_t i = 0; i < container.sections.size(); ++i) {
        const std::string& name = container.sections.ids[i];
        if (name.starts_with("layer/")) continue;
        try {
            Json json = parse_json(container.sections.rows[i].bytes());
            // The merged packs are kept as text, and a step wants them as a tree.
            if (name == "content") json["json"] = parse_json(json.at("json").get<std::string>());
            for (const Migration step : due) step(name, json);
            if (name == "content") json["json"] = json["json"].dump();
            const std::string text = json.dump();
            container.sections.rows[i] = LayerBytes(text.size());
            std::ranges::copy(text, container.sections.rows[i].edit_bytes().begin());
        } catch (const Json::exception& error) {
            fail("its section '{}' is not as format {} has it: {}", name, container.header.format_version,
                 error.what());
        }
    }
    container.header.format_version += static_cast<int>(due.size());
    return true;
}

}  // namespace orrery::io
