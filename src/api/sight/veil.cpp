#include "api/sight/veil.hpp"

#include <algorithm>
#include <cctype>
#include <functional>

#include "core/json.hpp"
#include "core/sorting.hpp"
#include "domains/infrastructure/colony.hpp"
#include "domains/orbital/swarm.hpp"
#include "game/sight/sight.hpp"
#include "kernel/names.hpp"

namespace orrery::api {
namespace {

bool is_in_a_word(unsigned char letter) {
    return letter >= 0x80 || letter == '_' || std::isalnum(letter) != 0;
}

/// Where `word` next stands on its own.
std::size_t find_word(std::string_view text, std::string_view word, std::size_t from = 0) {
    for (std::size_t at = text.find(word, from); at != std::string_view::npos; at = text.find(word, at + 1)) {
        const std::size_t end = at + word.size();
        if ((at == 0 || !is_in_a_word(text[at - 1])) && (end == text.size() || !is_in_a_word(text[end])))
            return at;
    }
    return std::string_view::npos;
}

/// A name without a capital could be a key or a number of the JSON, and a letter alone could be anything.
bool is_distinctive(const std::string& name) {
    return name.size() > 1 &&
           std::ranges::any_of(name, [](unsigned char letter) { return std::isupper(letter) != 0; });
}

}  // namespace

Veil::Veil(const World& world, Id viewer, std::string said)
    : world_(&world), viewer_(viewer), said_(std::move(said)) {
    if (viewer == Id::none) return;
    for (const auto& entities : {world.with<orbital::Body>(), world.with<infrastructure::Colony>()})
        for (const Id id : entities)
            if (!world.has<orbital::SwarmMember>(id) && !game::can_see(world, viewer, id) &&
                is_distinctive(name_of(world, id)))
                hidden_.push_back(name_of(world, id));
    sort_stably(hidden_, std::greater{}, &std::string::size);
}

bool Veil::is_in_use(const std::string& name) const {
    return find_word(said_, name) != std::string_view::npos ||
           std::ranges::any_of(world_->with<Name>(), [&](Id id) {
               return find_word(name_of(*world_, id), name) != std::string_view::npos &&
                      game::can_see(*world_, viewer_, id);
           });
}

void Veil::strike(std::string& text, const std::string& name, std::string_view spelling) const {
    std::size_t at = find_word(text, spelling);
    if (at == std::string_view::npos || is_in_use(name)) return;
    for (; at != std::string_view::npos; at = find_word(text, spelling, at + stand_in.size()))
        text.replace(at, spelling.size(), stand_in);
}

std::string Veil::over_text(std::string text) const {
    for (const std::string& name : hidden_) strike(text, name, name);
    return text;
}

std::string Veil::over_json(std::string json) const {
    for (const std::string& name : hidden_) {
        const std::string quoted = to_json(name);
        strike(json, name, std::string_view(quoted).substr(1, quoted.size() - 2));
    }
    return json;
}

}  // namespace orrery::api
