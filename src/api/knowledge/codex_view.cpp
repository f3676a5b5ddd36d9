#include <algorithm>

#include "api/knowledge/views.hpp"
#include "api/sight/lookup.hpp"
#include "api/subjects.hpp"
#include "domains/orbital/body.hpp"
#include "game/knowledge/codex.hpp"
#include "kernel/names.hpp"

namespace orrery::api::knowledge {
namespace {

struct EntryView {
    int id = 0;
    Seconds seconds = 0;
    std::string date, topic, topic_name, title, text;
    std::optional<std::string> branch;
    std::optional<int> level;
    /// The name outlives the body.
    std::optional<std::string> place;
    Id body{};
    std::optional<Color> color;
    std::string by;
};
BOOST_DESCRIBE_STRUCT(EntryView, (),
                      (id, seconds, date, topic, topic_name, title, text, branch, level, place, body, color,
                       by))

}  // namespace

Reply codex_view(const World& world, const Request& request) {
    using namespace game::knowledge;
    const std::string* branch = request.parameters.find("branch");
    if (branch) static_cast<void>(branches_of(world).at(*branch, "branch"));
    const Id place = request.parameters.find("body")
                         ? find_known_body(world, request, "body", Acquaintance::detected)
                         : Id::none;
    std::vector<EntryView> items;
    const auto* codex = world.find<Codex>(scholar_of(world, request));
    for (std::size_t i = 0; codex && i < codex->entries.size(); ++i) {
        const Entry& entry = codex->entries[i];
        const Id* named = entry.names.find("body");
        const Id body = named ? *named : Id::none;
        if ((branch && entry.branch != *branch) || (place != Id::none && body != place)) continue;
        EntryView view{.id = static_cast<int>(i + 1),
                       .seconds = entry.seconds,
                       .date = format_date(entry.seconds),
                       .topic = entry.topic,
                       .topic_name = world.rules<CodexRules>().topic.at(entry.topic, "topic").name,
                       .title = spelled(world, entry, entry.title),
                       .text = spelled(world, entry, entry.text),
                       .branch = entry.branch,
                       .level = entry.level,
                       .body = body,
                       .by = entry.by};
        view.place = named ? name_of(world, body) : entry.lost_place;
        if (named) view.color = world.get<orbital::Body>(body).color;
        items.push_back(std::move(view));
    }
    return list_reply(items);
}

}  // namespace orrery::api::knowledge

namespace orrery::api {

std::vector<Route> codex_routes() {
    return {
        {"GET", "codex", knowledge::codex_view, "Findings", many<knowledge::EntryView>(),
         "faction body branch"},
    };
}

}  // namespace orrery::api
