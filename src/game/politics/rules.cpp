#include "game/politics/rules.hpp"

#include "domains/infrastructure/catalogue.hpp"
#include "domains/personnel/rules.hpp"
#include "game/admiralty/rules.hpp"
#include "game/agendas/agenda.hpp"
#include "game/automation/control.hpp"
#include "game/scenarios/profile.hpp"

namespace orrery::game::politics {
namespace {

void validate_types(const Table<TypeRules>& types, const Content& content, const Checker& check) {
    check.keys_are(types, type_of<FactionType>().choices, "type of faction");
    for (const TypeRules& type : types.rows) {
        check.one_of(type.agenda, content.get<Table<agendas::Agenda>>().ids, "agenda");
        check.one_of(type.logo, content.get<Table<Logo>>().ids, "logo");
        if (type.charter) check.one_of(*type.charter, content.get<Table<CharterRules>>().ids, "charter");
        check.within(type.pride, 0, 100);
        check.require(!type.names.empty(), type.names, "needs at least one");
    }
}

void validate_politics(const Rules& rules, const Content& content, const Checker& check) {
    for (const int* count : {&rules.most_powers, &rules.most_claims, &rules.most_memories})
        check.within(*count, 1, 1000);
    for (const double* years : {&rules.truce_years, &rules.reputation_years, &rules.unrest.settling_years,
                                &rules.unrest.conquest_years})
        check.within(*years, 0.1, 1000);
    for (const double* share : {&rules.successor_share, &rules.most_tribute_share, &rules.fine_share,
                                &rules.decrees.tribute_share, &rules.nations.raided_share})
        check.within(*share, 0, 1);
    check.within(rules.battery_mw_defence, 0.001, 1000);
    check.within(rules.nations.safe_defence, 1, 1e9);
    validate_types(rules.type, content, check);
    for (const OpinionRule& opinion : rules.opinion.rows) {
        check.within(opinion.value, -200, 200);
        check.within(opinion.years, 0.1, 1000);
    }
    for (std::size_t row = 0; row < rules.temper.size(); ++row)
        check.require(content.get<personnel::PeopleRules>().traits.find(rules.temper.ids[row]) != nullptr,
                      rules.temper.rows[row], "there is no such trait");
    check.within(rules.nations.settlers, 1, 1e6);
    check.one_of(rules.nations.plan, content.get<Table<infrastructure::ColonyPlan>>().ids, "colony plan");
}

void validate_specialities(const Table<Speciality>& all, const Content& content, const Checker& check) {
    for (const Speciality& speciality : all.rows) {
        check.one_of(speciality.charter, content.get<Table<CharterRules>>().ids, "charter");
        check.one_of(speciality.calling, type_of<admiralty::Calling>().choices, "calling");
    }
}

}  // namespace

void add_rules(Schema& schema) {
    schema.add<Rules>("politics", validate_politics);
    schema.add<Table<Speciality>>("speciality", validate_specialities);
}

}  // namespace orrery::game::politics
