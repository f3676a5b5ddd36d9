
#include <ranges>
#include <set>

#include "api/subjects.hpp"
#include "api/war_view.hpp"
#include "core/text.hpp"
#include "io/chronicle.hpp"

namespace orrery::api {
namespace {

constexpr std::int64_t longest_page = 1000;
constexpr std::size_t most_causes = 40;

struct Telling : io::ChronicleEntry {
    std::vector<NationMention> who;
};
BOOST_DESCRIBE_STRUCT(Telling, (io::ChronicleEntry), (who))

struct ChroniclePage {
    int total = 0;
    bool more = false;
    Table<int> kinds;
    std::vector<Telling> items;
    std::vector<io::ChronicleSummary> summaries;
};
BOOST_DESCRIBE_STRUCT(ChroniclePage, (), (total, more, kinds, items, summaries))

struct StoryPage {
    Telling event;
    std::vector<Telling> causes, effects;
    std::optional<WarView> war;
    std::vector<WarGain> gains;
};
BOOST_DESCRIBE_STRUCT(StoryPage, (), (event, causes, effects, war, gains))

struct WarsPage {
    int total = 0;
    bool more = false;
    std::vector<WarView> items;
};
BOOST_DESCRIBE_STRUCT(WarsPage, (), (total, more, items))

/// What the chronicle and the list of wars are both narrowed and paged by.
struct Sieve {
    Sieve(const World& world, const Request& request)
        : body(find_peopled_body(world, request)),
          nation(request.parameters.find("nation") ? find_nation(world, request, "nation") : Id::none),
          from(request.whole("from", std::numeric_limits<int>::min())),
          to(request.whole("to", std::numeric_limits<int>::max())),
          before(request.whole("before", std::numeric_limits<std::int64_t>::max())),
          limit(request.whole("limit", 100)) {
        if (limit < 0 || limit > longest_page) fail("limit runs from 0 to {}, not {}", longest_page, limit);
    }

    /// Counts a match, and says whether it belongs on the page.
    bool admits(EventId id, auto& page) const {
        ++page.total;
        if (std::cmp_greater_equal(id, before)) return false;
        page.more = std::ssize(page.items) == limit;
        return !page.more;
    }

    Id body, nation;
    std::int64_t from, to, before, limit;
};

/// In the story of a planet's nations, the comings and goings of ships are small matters.
bool is_minor_here(const World& world, const Event& event) {
    return event.minor || (!event.who.empty() && std::ranges::none_of(event.who, [&](Id id) {
               return world.has<faction::Nation>(id);
           }));
}

Telling telling_of(const World& world, const Event& event) {
    Telling telling{io::chronicle_entry(world, event)};
    for (const Id id : event.who)
        if (world.has<faction::Nation>(id)) telling.who.push_back(mention_nation(world, id));
    telling.minor = is_minor_here(world, event);

    return telling;
}

bool has_words(std::string_view text, std::string_view words) {
    for (std::size_t at = 0; at + words.size() <= text.size(); ++at)
        if (equal_ignoring_case(text.substr(at, words.size()), words)) return true;
    return false;
}

Reply chronicle_view(const World& world, const Request& request) {
    const Sieve sieve(world, request);
    const std::string* words = request.parameters.find("text");
    const std::string* kind_list = request.parameters.find("kind");
    const std::vector<std::string> kinds = kind_list ? split(*kind_list, ',') : std::vector<std::string>();
    const bool minor = request.whole("minor", 1) != 0;
    ChroniclePage page;
    for (const Event& event : std::views::reverse(world.global<EventLog>().events)) {
        const int year = year_of(event.seconds);
        if (event.body != sieve.body || year < sieve.from || year > sieve.to ||
            (!minor && is_minor_here(world, event)) ||
            (sieve.nation != Id::none && !std::ranges::contains(event.who, sieve.nation)) ||
            (words && !has_words(event.text, *words)))
            continue;
        ++page.kinds[event.kind];
        if ((!kind_list || std::ranges::contains(kinds, event.kind)) && sieve.admits(event.id, page))
            page.items.push_back(telling_of(world, event));
    }
    if (minor && !kind_list && !words && sieve.nation == Id::none) {
        page.summaries = io::chronicle_of(world, sieve.body).summaries;
        std::erase_if(page.summaries, [&](const io::ChronicleSummary& century) {
            return century.first_year > sieve.to || century.first_year + 99 < sieve.from;
        });
    }
    return json_reply(page);
}

/// The nearest first, each once.
std::vector<Telling> chain_of_causes(const World& world, const Event& event) {
    std::vector<Telling> chain;
    std::vector<EventId> queue = event.causes;
    for (std::size_t i = 0; i < queue.size() && chain.size() < most_causes; ++i) {
        const Event* cause = world.global<EventLog>().find(queue[i]);
        if (!cause || std::ranges::contains(chain, cause->id, &Telling::id)) continue;
        chain.push_back(telling_of(world, *cause));
        queue.append_range(cause->causes);
    }
    return chain;
}

/// Those that cite it. A conquest among them brings the fall that it caused.
std::vector<Telling> effects_of(const World& world, const Event& event) {
    std::vector<Telling> effects;
    std::set<EventId> cited{event.id};
    for (const Event& later : world.global<EventLog>().events) {
        if (std::ranges::none_of(later.causes, [&](EventId cause) {
                return cause == event.id || (later.kind == "fallen" && cited.contains(cause));
            }))
            continue;
        effects.push_back(telling_of(world, later));
        if (later.kind == "conquest") cited.insert(later.id);
    }
    return effects;
}

Reply story_view(const World& world, const Request& request) {
    const Id body = find_peopled_body(world, request);
    const std::int64_t id = request.whole("event");
    const Event* event = world.global<EventLog>().find(static_cast<EventId>(id));
    if (!event || event->body != body)
        fail<NotFound>("this chronicle has no event {}: if it was a minor one, it may have been forgotten",
                       id);
    StoryPage page{telling_of(world, *event), chain_of_causes(world, *event), effects_of(world, *event)};
    for (WarView& war : wars_on(world, body)) {
        if (war.id != event->id) continue;
        page.gains = gains_of(world, body, war);
        page.war = std::move(war);
    }
    return json_reply(page);
}

Reply wars_view(const World& world, const Request& request) {
    const Sieve sieve(world, request);
    const bool ongoing = request.whole("ongoing", 0) != 0;
    std::vector<WarView> wars = wars_on(world, sieve.body);
    WarsPage page;
    for (WarView& war : std::views::reverse(wars)) {
        const auto has_part = [&](const SideView& side) {
            return sieve.nation == Id::none ||
                   std::ranges::contains(side.nations, sieve.nation, &NationMention::id);
        };
        if (war.first_year <= sieve.to && war.last_year.value_or(year_of(world.now())) >= sieve.from &&
            !(ongoing && war.peace) && std::ranges::any_of(war.sides, has_part) && sieve.admits(war.id, page))
            page.items.push_back(std::move(war));
    }
    return json_reply(page);
}

}  // namespace

std::vector<Route> chronicle_routes() {
    return {
        {"GET", "bodies/{body}/chronicle", chronicle_view, "A body's events, newest first",
         one<ChroniclePage>(),
         "text kind minor:integer nation from:integer to:integer before:integer limit:integer"},
        {"GET", "bodies/{body}/chronicle/{event}", story_view, "An event with its causes and effects",
         one<StoryPage>()},
        {"GET", "bodies/{body}/wars", wars_view, "A body's wars, newest first", one<WarsPage>(),
         "ongoing:integer nation from:integer to:integer before:integer limit:integer"},
    };
}

}  // namespace orrery::api
