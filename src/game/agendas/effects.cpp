#include <cmath>

#include "domains/infrastructure/catalogue.hpp"
#include "domains/mechatronic/ships/wear.hpp"
#include "game/agendas/consequences.hpp"
#include "game/agendas/progress.hpp"
#include "game/agendas/reading.hpp"
#include "kernel/money.hpp"
#include "kernel/names.hpp"

namespace orrery::game::agendas {
namespace {

class EffectList {
public:
    explicit EffectList(const Teller& teller)
        : teller_(teller), world_(teller.gauge.world), place_(teller.tell("{place}")) {}

    void add_goods(const Consequences& all) {
        if (all.credits) add(*all.credits > 0, "{} cr", fmt::group_digits(std::abs(*all.credits)));
        for (const auto& [good, kg] : lots_of(world_.content(), all.goods_t))
            add(kg > 0, "{} of {} at {}", format_mass(std::abs(kg)), mechatronic::good_in_words(world_, good),
                place_);
        for (std::size_t i = 0; i < all.spoils.size(); ++i) {
            const GoodRow good = good_row(world_.content(), all.spoils.ids[i]);
            const auto* stores = world_.find<Stores>(teller_.place);
            add(false, "{:.0f}% of the {} at {} ({})", 100 * all.spoils.rows[i],
                mechatronic::good_in_words(world_, good), place_,
                format_mass(all.spoils.rows[i] * static_cast<double>(stores ? stores->kg[good] : 0)));
        }
        const auto& catalogue = infrastructure::catalogue_of(world_);
        for (std::size_t i = 0; i < all.buildings.size(); ++i)
            add(true, "{} {} at {}", all.buildings.rows[i],
                catalogue.processes[catalogue.row_of(all.buildings.ids[i])].name, place_);
    }

    void add_people(const Consequences& all) {
        if (all.crew) add(*all.crew > 0, "{} crew at {}", std::abs(*all.crew), place_);
        if (all.civilians)
            add(*all.civilians > 0, "{} civilian{} at {}", std::abs(*all.civilians),
                std::abs(*all.civilians) == 1 ? "" : "s", place_);
        if (all.kills) effects.push_back({teller_.tell("{" + *all.kills + "} dies"), false});
        if (all.morale) add(*all.morale > 0, "{:.0f} morale, fading", 100 * std::abs(*all.morale));
        if (all.loyalty) add(*all.loyalty > 0, "{:.0f} loyalty of leaders", 100 * std::abs(*all.loyalty));
    }

    void add_gains(const Consequences& all) {
        for (std::size_t i = 0; i < all.data_gb.size(); ++i)
            add(true, "{:g} GB of {} data", all.data_gb.rows[i],
                term_for(world_.content(), all.data_gb.ids[i]));
        const std::string span = !all.bonus_years        ? "for good"
                                 : *all.bonus_years == 1 ? "for a year"
                                                         : fmt::format("for {:g} years", *all.bonus_years);
        for (std::size_t i = 0; i < all.bonuses.size(); ++i)
            add(all.bonuses.rows[i] > 0, "{:.0f}% {}, {}", 100 * std::abs(all.bonuses.rows[i]),
                world_.rules<Rules>().stats.at(all.bonuses.ids[i], "stat"), span);
        for (const std::string& group : all.opens)
            effects.push_back(
                {"New tasks: " + script_of(world_, teller_.gauge.faction).group.at(group, "group").title,
                 true});
    }

    void add_damage(const Consequences& all) {
        if (all.wear)
            effects.push_back({fmt::format("{}{:.0f}% wear throughout {}", *all.wear > 0 ? "+" : "−",
                                           100 * std::abs(*all.wear), place_),
                               *all.wear < 0});
        if (const auto module = all.breaks ? module_giving(world_, teller_.place, *all.breaks) : std::nullopt)
            effects.push_back(
                {fmt::format("{} of {} fails, until it is mended",
                             mechatronic::module_name(
                                 world_, world_.get<mechatronic::Ship>(teller_.place).fittings[*module]),
                             place_),
                 false});
    }

    std::vector<Effect> effects;

private:
    /// A gain or a loss, with its sign.
    template <class... Args>
    void add(bool gain, fmt::format_string<Args...> format, Args&&... args) {
        effects.push_back({(gain ? "+" : "−") + fmt::format(format, std::forward<Args>(args)...), gain});
    }

    const Teller& teller_;
    const World& world_;
    std::string place_;
};

}  // namespace

std::vector<Effect> effects_of(const Teller& teller, const Consequences& consequences) {
    EffectList list(teller);
    list.add_goods(consequences);
    list.add_people(consequences);
    list.add_gains(consequences);
    list.add_damage(consequences);
    return std::move(list.effects);
}

Checked<void> check_affordable(const Teller& teller, const Consequences& consequences) {
    const World& world = teller.gauge.world;
    if (auto funds = check_funds(world, teller.gauge.faction, -consequences.credits.value_or(0)); !funds)
        return funds;
    const auto* stores = world.find<Stores>(teller.place);
    for (const auto& [good, kg] : lots_of(world.content(), consequences.goods_t))
        if (const auto held_kg = static_cast<double>(stores ? stores->kg[good] : 0); held_kg < -kg)
            return refuse("That takes {} of {}, and {} has {}.", format_mass(-kg),
                          mechatronic::good_in_words(world, good), teller.tell("{place}"),
                          held_kg > 0 ? "only " + format_mass(held_kg) : "none");
    return {};
}

}  // namespace orrery::game::agendas
