#include "game/playing/install.hpp"

#include <set>

#include "game/automation/control.hpp"
#include "game/playing/rules.hpp"

namespace orrery::game {
namespace {

void validate_alerts(const AlertRules& rules, const Content& /*content*/, const Checker& check) {
    check.one_of(rules.otherwise, rules.category.ids, "category");
    check.within(rules.kept, 1, 200);
    check.within(rules.longest_wait_days, 1, 1e6);
    for (const auto list : {&EventCategory::kinds, &EventCategory::minor_kinds}) {
        std::set<std::string> listed;
        for (const EventCategory& category : rules.category.rows)
            for (const std::string& kind : category.*list)
                check.require(listed.insert(kind).second, kind, "this kind is in a category already");
    }
    for (const EventCategory& category : rules.category.rows) {
        check.require(!category.name.empty(), category.name, "cannot be empty");
        check.within(category.quiet_days, 0, 1e6);
        if (category.screen)
            check.one_of(*category.screen,
                         {"system", "agenda", "holdings", "missions", "designer", "science", "codex",
                          "factions", "battles", "markets", "people", "ledger", "automation"},
                         "screen");
    }
}

void validate_backups(const BackupRules& rules, const Content& /*content*/, const Checker& check) {
    check.within(rules.kept, 0, 100);
    check.within(rules.every_game_days, 1, 1e7);
    check.within(rules.every_wall_s, 1, 1e6);
    check.within(rules.least_gap_wall_s, 0, 1e6);
}

void validate_area_words(const Table<AreaWords>& areas, const Content& /*content*/, const Checker& check) {
    check.keys_are(areas, type_of<Area>().choices, "area");
}

}  // namespace

void install_playing(Engine& engine) {
    engine.schema.add<AlertRules>("alerts", validate_alerts);
    engine.schema.add<BackupRules>("backups", validate_backups);
    engine.schema.add<Table<AreaWords>>("automation_area", validate_area_words);
}

}  // namespace orrery::game
