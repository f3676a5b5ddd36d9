#include "io/exports/gazetteer.hpp"

#include <fmt/ranges.h>

#include <map>
#include <set>

#include "core/sorting.hpp"
#include "domains/faction/polity.hpp"
#include "domains/faction/society.hpp"
#include "domains/faction/words.hpp"
#include "io/chronicle.hpp"
#include "io/lettering.hpp"
#include "kernel/names.hpp"

namespace orrery::io {
namespace {

using Phrases = std::vector<std::string>;

/// For within a line: nothing here begins one with a name.
std::string markdown_text(std::string_view text) {
    std::string escaped;
    for (const char letter : printable(text)) {
        if (std::string_view("\\`*_[]<>&|#~$!@").contains(letter)) escaped += '\\';
        escaped += letter;
    }
    return escaped;
}

std::string spaced_id(std::string id) {
    std::ranges::replace(id, '_', ' ');
    return markdown_text(id);
}

std::string capitalised(std::string text) {
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] -= 'a' - 'A';
    return text;
}

std::string with_commas(Count number) { return fmt::format("{}", fmt::group_digits(number)); }
std::string comma_list(const Phrases& phrases) { return fmt::format("{}", fmt::join(phrases, ", ")); }
std::string table_row(const Phrases& cells) { return fmt::format("| {} |\n", fmt::join(cells, " | ")); }
std::string table_head(const Phrases& cells) {
    return "\n" + table_row(cells) + table_row(Phrases(cells.size(), "---"));
}
/// Nothing, if there is nothing to say.
std::string fact_line(std::string_view label, const std::string& value) {
    return value.empty() ? "" : fmt::format("- **{}:** {}\n", label, value);
}

/// What can be linked to is an anchor such as "nation-3", on the page of its kind.
struct Topic {
    std::string_view page;
    std::string_view kind;

    [[nodiscard]] std::string anchor(std::uint64_t number) const {
        return fmt::format(R"(<a id="{}-{}"></a>)", kind, number);
    }
    [[nodiscard]] std::string link(std::uint64_t number, std::string_view text) const {
        return fmt::format("[{}]({}.md#{}-{})", markdown_text(text), page, kind, number);
    }
    [[nodiscard]] std::string heading(std::uint64_t number, std::string_view text) const {
        return fmt::format("\n## {}{}\n\n", anchor(number), markdown_text(text));
    }
};
constexpr Topic nation_topic{"nations", "nation"};
constexpr Topic province_topic{"provinces", "province"};
constexpr Topic culture_topic{"cultures", "culture"};
constexpr Topic faith_topic{"faiths", "faith"};
constexpr Topic war_topic{"wars", "war"};
constexpr Topic event_topic{"chronicle", "event"};

class GazetteerWriter {
public:
    explicit GazetteerWriter(const Records& records)
        : records_(records),
          world_(records.world),
          society_(world_.has<faction::Society>(records.body) ? world_.get<faction::Society>(records.body)
                                                              : faction::Society{}),
          chronicle_(chronicle_of(world_, records.body)) {
        for (const ChronicleEntry& event : chronicle_.items) {
            events_[event.id] = &event;
            for (const EventId cause : event.causes) effects_[cause].push_back(&event);
            for (const mapping::OwnerIndex nation : std::set(std::from_range, event.nations))
                deeds_[nation].push_back(&event);
        }
        for (const NationRecord& nation : records.nations) ranked_.push_back(&nation);
        sort_stably(ranked_, std::greater{}, &NationRecord::people);
    }

    void emit(const FileSink& sink) const {
        const std::string& world_name = name_of(world_, records_.body);
        const std::vector<std::pair<std::string, std::string>> pages{
            {"nations", nations()},
            {"provinces", provinces()},
            {"cultures", beliefs(culture_topic, society_.cultures, &faction::Holding::culture,
                                 &faction::Polity::culture)},
            {"faiths",
             beliefs(faith_topic, society_.faiths, &faction::Holding::faith, &faction::Polity::faith)},
            {"wars", wars()},
            {"chronicle", chronicle()},
            {"geography", geography()}};
        std::string menu = "[Overview](README.md)";
        for (const auto& [page, text] : pages) menu += fmt::format(" · [{}]({}.md)", capitalised(page), page);
        sink("gazetteer/README.md", fmt::format("# {} in the year {}\n\n{}\n{}", markdown_text(world_name),
                                                records_.year, menu, overview()));
        for (const auto& [page, text] : pages)
            sink(fmt::format("gazetteer/{}.md", page),
                 fmt::format("# {} of {}\n\n{}\n{}", capitalised(page), markdown_text(world_name), menu,
                             text.empty() ? "\nThere are none.\n" : text));
    }

private:
    using Events = std::vector<const ChronicleEntry*>;

    static const Events& events_under(const auto& lists, auto key) {
        static const Events none;
        const auto found = lists.find(key);
        return found == lists.end() ? none : found->second;
    }

    [[nodiscard]] std::string nation_link(int index) const {
        return nation_topic.link(index, records_.nation(index)->short_name);
    }
    [[nodiscard]] std::string nation_link(Id nation) const {
        return nation_link(world_.get<faction::Nation>(nation).index);
    }
    [[nodiscard]] std::string province_link(faction::ProvinceIndex index) const {
        const auto& name = records_.provinces[index].name;
        return name ? province_topic.link(index, *name) : "";
    }
    [[nodiscard]] std::string place_link(const ChronicleEntry& event) const {
        const auto* atlas = world_.find<faction::Atlas>(records_.body);
        if (!atlas || !event.tile || atlas->province[*event.tile] == faction::no_province) return "";
        return province_link(atlas->province[*event.tile]);
    }
    static std::string belief_link(const Topic& topic, const std::vector<faction::Belief>& all,
                                   std::size_t index) {
        return index < all.size() ? topic.link(index, all[index].name) : "";
    }
    static std::string dated(const ChronicleEntry& event) {
        return fmt::format("{}: {}", event_topic.link(event.id, std::to_string(event.year)),
                           markdown_text(event.text));
    }
    [[nodiscard]] std::string dated(EventId id) const {
        return events_.contains(id) ? dated(*events_.at(id)) : "";
    }
    [[nodiscard]] std::string position_of(Tile tile) const {
        const Grid& grid = records_.surface.grid;
        const double north = grid.latitude_deg(grid.y_of(tile));
        const double east = grid.longitude_deg(grid.x_of(tile));
        return fmt::format("{:.1f}°{} {:.1f}°{}", std::abs(north), north < 0 ? 'S' : 'N', std::abs(east),
                           east < 0 ? 'W' : 'E');
    }

    [[nodiscard]] std::string overview() const {
        std::string text = "\n![The political map](../atlas.png)\n";
        Count people = 0;
        std::string living;
        for (const NationRecord* nation : ranked_) {
            people += nation->people;
            if (nation->fallen) continue;
            const auto* polity = world_.find<faction::Polity>(nation->id);
            living +=
                table_row({nation_topic.link(nation->index, nation->name), markdown_text(nation->government),
                           polity ? province_link(polity->seat) : "", markdown_text(nation->era.value_or("")),
                           faction::roughly(nation->people), faction::roughly(nation->area_km2)});
        }
        if (living.empty()) return text;
        const auto fallen =
            std::ranges::count_if(ranked_, [](auto* nation) { return nation->fallen.has_value(); });
        text +=
            "\n" + fact_line("People", faction::roughly(people)) +
            fact_line("Nations", fmt::format("{} living, {} fallen", std::ssize(ranked_) - fallen, fallen)) +
            fact_line("Wars", with_commas(std::ranges::count(chronicle_.items, "war_declared",
                                                             &ChronicleEntry::kind)));
        text += "\n## The living nations\n" +
                table_head({"Nation", "Government", "Capital", "Era", "People", "km²"}) + living;
        if (society_.holdings.empty()) return text;
        text += "\n## The course of history\n\n![The borders over the years](../timelapse.gif)\n\n";
        for (const EventId discovery : society_.discoveries)
            if (events_.contains(discovery)) text += fmt::format("- {}\n", dated(discovery));
        return text;
    }

    [[nodiscard]] std::string present_state(const NationRecord& nation) const {
        std::string text = fact_line("People", faction::roughly(nation.people)) +
                           fact_line("Soldiers", faction::roughly(nation.soldiers)) +
                           fact_line("Land", faction::roughly(nation.area_km2) + " km²");
        const auto* polity = world_.find<faction::Polity>(nation.id);
        if (!polity) return text;
        text += fact_line("Capital", province_link(polity->seat)) +
                fact_line("Era", markdown_text(*nation.era)) +
                fact_line("Culture", belief_link(culture_topic, society_.cultures, polity->culture)) +
                fact_line("Faith", belief_link(faith_topic, society_.faiths, polity->faith));
        using enum faction::TieKind;
        for (const auto& [kind, label] : {std::pair{war, "At war with"},
                                          {alliance, "Allies"},
                                          {overlord, "Vassal of"},
                                          {vassal, "Vassals"},
                                          {tribute_taker, "Pays tribute to"},
                                          {tributary, "Takes tribute from"},
                                          {trade_pact, "Trade pacts"},
                                          {truce, "Truces"}}) {
            Phrases others;
            for (const faction::Tie& tie : polity->ties)
                if (tie.kind == kind)
                    others.push_back(fmt::format("{} (since {})", nation_link(tie.other), tie.since_year));
            text += fact_line(label, comma_list(others));
        }
        Phrases lands;
        for (const faction::ProvinceIndex province : polity->provinces)
            lands.push_back(province_link(province));
        return text + fact_line("Provinces", comma_list(lands));
    }

    [[nodiscard]] std::string annals(const NationRecord& nation) const {
        const auto* annals = world_.find<faction::Annals>(nation.id);
        if (!annals || annals->censuses.empty()) return "";
        const auto height = std::ranges::max(annals->censuses, {}, &faction::Census::area_km2);
        std::string text;
        if (height.area_km2 > nation.area_km2 * 11 / 10)
            text += fact_line("At its widest",
                              fmt::format("{} km² and {} people, in {}", faction::roughly(height.area_km2),
                                          faction::roughly(height.people), height.year));
        text += "\n### Rulers\n" + table_head({"From", "To", "Ruler", "Character"});
        for (const faction::Ruler& ruler : annals->rulers) {
            const auto end = &ruler == &annals->rulers.back() ? nation.fallen : (&ruler + 1)->first_year;
            const std::string first = std::to_string(ruler.first_year);
            text += table_row(
                {events_.contains(ruler.accession) ? event_topic.link(ruler.accession, first) : first,
                 end ? std::to_string(*end) : "", markdown_text(ruler.name),
                 spaced_id(comma_list(ruler.traits))});
        }
        return text;
    }

    [[nodiscard]] std::string nations() const {
        std::string text;
        for (const bool fallen : {false, true}) {
            std::map<std::string, Phrases> by_name;
            for (const NationRecord& nation : records_.nations)
                if (nation.fallen.has_value() == fallen)
                    by_name[nation.short_name].push_back(nation_link(nation.index));
            Phrases links;
            for (const auto& [name, namesakes] : by_name) links.append_range(namesakes);
            if (!links.empty())
                text += fmt::format("\n**{}:** {}\n", fallen ? "Fallen" : "Living", comma_list(links));
        }
        for (const NationRecord* nation : ranked_) {
            const auto& state = world_.get<faction::Nation>(nation->id);
            text += nation_topic.heading(nation->index, nation->name) +
                    fact_line("Government", markdown_text(nation->government)) +
                    fact_line("Founded", dated(state.founded)) +
                    (nation->fallen ? fact_line("Fell", dated(state.fallen)) : present_state(*nation)) +
                    annals(*nation);
            std::string history;
            for (const ChronicleEntry* event : events_under(deeds_, nation->index))
                if (!event->minor) history += fmt::format("- {}{}\n", dated(*event), war_note(*event));
            if (!history.empty()) text += "\n### History\n\n" + history;
        }
        return text;
    }

    [[nodiscard]] std::string provinces() const {
        std::map<int, std::vector<const ProvinceRecord*>> by_owner;
        for (const ProvinceRecord& province : records_.provinces)
            if (province.name)
                by_owner[province.nation_index.value_or(mapping::unclaimed)].push_back(&province);
        std::string text;
        for (auto& [owner, lands] : by_owner) {
            sort_stably(lands, std::greater{}, &ProvinceRecord::people);
            text +=
                fmt::format("\n## {}\n", owner == mapping::unclaimed ? "Abandoned" : nation_link(owner)) +
                table_head({"Province and town", "Lies at", "People", "km²", "Culture", "Faith", "Resource"});
            for (const ProvinceRecord* land : lands) {
                const faction::Holding& held = society_.holdings[land->index];
                const std::string_view rank = land->capital ? (land->port ? " (capital, port)" : " (capital)")
                                                            : (land->port ? " (port)" : "");
                text += table_row({fmt::format("{}{}{}", province_topic.anchor(land->index),
                                               markdown_text(held.name), rank),
                                   position_of(land->town), faction::roughly(land->people),
                                   faction::roughly(land->area_km2),
                                   belief_link(culture_topic, society_.cultures, held.culture),
                                   belief_link(faith_topic, society_.faiths, held.faith),
                                   markdown_text(land->resource.value_or(""))});
            }
        }
        return text;
    }

    /// The most widely held first.
    [[nodiscard]] std::string beliefs(const Topic& topic, const std::vector<faction::Belief>& all,
                                      std::uint16_t faction::Holding::* of_province,
                                      std::uint16_t faction::Polity::* of_nation) const {
        struct Following {
            std::size_t index = 0;
            Count people = 0, provinces = 0;
            Phrases nations, branches;
        };
        std::vector<Following> followings(all.size());
        for (std::size_t i = 0; i < all.size(); ++i) {
            followings[i].index = i;
            if (all[i].parent < all.size())
                followings[all[i].parent].branches.push_back(belief_link(topic, all, i));
        }
        for (const ProvinceRecord& province : records_.provinces) {
            const std::uint16_t index = society_.holdings[province.index].*of_province;
            if (index >= all.size()) continue;
            followings[index].people += province.people;
            ++followings[index].provinces;
        }
        for (const Id nation : society_.nations)
            followings[world_.get<faction::Polity>(nation).*of_nation].nations.push_back(nation_link(nation));
        sort_stably(followings, std::greater{}, &Following::people);
        std::string text;
        for (const Following& following : followings) {
            const faction::Belief& belief = all[following.index];
            const std::string origin = dated(belief.event);
            text +=
                topic.heading(following.index, capitalised(belief.name)) +
                fact_line("Arose", origin.empty() ? std::to_string(belief.year) : origin) +
                fact_line("Cradle", province_link(belief.cradle)) +
                fact_line("Branched from", belief_link(topic, all, belief.parent)) +
                fact_line("Branches", comma_list(following.branches)) +
                fact_line("Today",
                          following.provinces == 0
                              ? "it prevails nowhere"
                              : fmt::format("{} people in {} province{}", faction::roughly(following.people),
                                            following.provinces, following.provinces == 1 ? "" : "s")) +
                fact_line("Nations", comma_list(following.nations));
        }
        return text;
    }

    static std::string war_note(const ChronicleEntry& event) {
        return event.kind == "war_declared" ? fmt::format(" ({})", war_topic.link(event.id, "the war")) : "";
    }

    /// Its causes, and theirs, as a nested list.
    [[nodiscard]] std::string causes_of(const ChronicleEntry& event, std::size_t depth = 1) const {
        constexpr std::size_t deepest = 3;
        std::string text;
        for (const EventId cause : event.causes) {
            if (!events_.contains(cause)) continue;
            text += fmt::format("{}- {}\n", std::string(2 * depth, ' '), dated(cause));
            if (depth < deepest) text += causes_of(*events_.at(cause), depth + 1);
        }
        return text;
    }

    [[nodiscard]] std::string wars() const {
        std::string text;
        for (const ChronicleEntry& war : chronicle_.items) {
            if (war.kind != "war_declared" || war.nations.size() < 2) continue;
            const ChronicleEntry* peace = nullptr;
            std::string course;
            for (const ChronicleEntry* effect : events_under(effects_, war.id)) {
                if (effect->kind == "peace" && !peace)
                    peace = effect;
                else
                    course += fmt::format("  - {}\n", dated(*effect));
            }
            const std::string years = !peace ? fmt::format("since {}", war.year)
                                      : peace->year == war.year
                                          ? std::to_string(war.year)
                                          : fmt::format("{} to {}", war.year, peace->year);
            const std::string causes = causes_of(war);
            text +=
                war_topic.heading(
                    war.id, fmt::format("{} against {}, {}", records_.nation(war.nations[0])->short_name,
                                        records_.nation(war.nations[1])->short_name, years)) +
                fact_line("Began", dated(war)) +
                fact_line("Between", nation_link(war.nations[0]) + " and " + nation_link(war.nations[1])) +
                fact_line("Over", place_link(war)) + (causes.empty() ? "" : "- **Causes:**\n" + causes) +
                (course.empty() ? "" : "- **Course:**\n" + course) +
                fact_line("Ended", peace ? dated(*peace) : "not yet");
        }
        return text;
    }

    [[nodiscard]] std::string chronicle() const {
        std::map<int, std::string> centuries;
        for (const ChronicleEntry& event : chronicle_.items) {
            Phrases links;
            for (const mapping::OwnerIndex nation : event.nations) links.push_back(nation_link(nation));
            if (const std::string place = place_link(event); !place.empty()) links.push_back("at " + place);
            Phrases causes;
            for (const EventId id : event.causes) {
                if (!events_.contains(id)) continue;
                std::string kind = events_.at(id)->kind;
                std::ranges::replace(kind, '_', ' ');
                causes.push_back(event_topic.link(id, fmt::format("{}, {}", kind, events_.at(id)->year)));
            }
            std::string notes = comma_list(links);
            if (event.kind == "war_declared") notes += " · " + war_topic.link(event.id, "the war");
            if (!causes.empty()) notes += fmt::format(" · because: {}", fmt::join(causes, "; "));
            centuries[static_cast<int>(std::floor(event.year / 100.0)) * 100] +=
                fmt::format("- {0}{1}{2}{1}: {3} <sub>{4}</sub>\n", event_topic.anchor(event.id),
                            event.minor ? "" : "**", event.year, markdown_text(event.text), notes);
        }
        for (const ChronicleSummary& summary : chronicle_.summaries)
            centuries[summary.first_year] += fmt::format("\n{}\n", markdown_text(summary.text));
        Phrases menu;
        std::string text;
        for (const auto& [year, entries] : centuries) {
            menu.push_back(fmt::format("[{0}](#from-{0})", year));
            text += fmt::format("\n## <a id=\"from-{0}\"></a>{0} to {1}\n\n{2}", year, year + 99, entries);
        }
        return text.empty() ? ""
                            : fmt::format("\nCenturies: {}. Great events have their year in bold.\n{}",
                                          comma_list(menu), text);
    }

    [[nodiscard]] std::string geography() const {
        std::map<mapping::FeatureKind, std::vector<const mapping::Feature*>> by_kind;
        for (const mapping::Feature& feature : records_.surface.features)
            by_kind[feature.kind].push_back(&feature);
        std::string text;
        for (auto& [kind, features] : by_kind) {
            sort_stably(features, std::greater{}, &mapping::Feature::size_km);
            text += fmt::format("\n## {}{}\n", capitalised(name_of(kind)),
                                kind == mapping::FeatureKind::volcano ? "es" : "s") +
                    table_head({"Name", "Lies at", "Size, km", "Its middle is in"});
            for (const mapping::Feature* feature : features) {
                const int owner = records_.owner[feature->anchor];
                text += table_row({markdown_text(feature->name), position_of(feature->anchor),
                                   faction::roughly(std::llround(feature->size_km)),
                                   records_.nation(owner) ? nation_link(owner) : ""});
            }
        }
        return text;
    }

    const Records& records_;
    const World& world_;
    /// Empty until history begins.
    faction::Society society_;
    Chronicle chronicle_;
    std::map<EventId, const ChronicleEntry*> events_;
    std::map<EventId, Events> effects_;
    /// By nation.
    std::map<int, Events> deeds_;
    /// The most peopled first, and so the fallen last.
    std::vector<const NationRecord*> ranked_;
};

}  // namespace

void emit_gazetteer(const Records& records, const FileSink& sink) { GazetteerWriter(records).emit(sink); }

}  // namespace orrery::io
