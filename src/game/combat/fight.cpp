#include "game/combat/fight.hpp"

#include <algorithm>
#include <cmath>

namespace orrery::game::combat {
namespace {

double sum_over(const std::vector<Part>& parts, double Part::* figure) {
    double sum = 0;
    for (const Part& part : parts) sum += part.*figure;
    return sum;
}

/// Parts are in the order in which they will be hit.
void wreck_parts(Fighter& fighter) {
    double through_mj = 0;
    for (Part& part : fighter.parts) {
        // Past half its strength a part is of no more use.
        part.wrecked = fighter.damage_mj > through_mj + part.hull_mj / 2;
        through_mj += part.hull_mj;
    }
}

class Fight {
public:
    Fight(const Rules& rules, std::vector<Fighter>& fighters, bool fine, Stream stream)
        : rules_(rules), fighters_(fighters), fine_(fine), stream_(stream) {}

    Outcome run() {
        for (Fighter& fighter : fighters_) stream_.shuffle(fighter.parts);
        Outcome outcome{.rounds = {tally()}};
        for (int round = 0; round < rules_.most_rounds && is_armed(0) && is_armed(1); ++round) {
            exchange_fire();
            for (Fighter& fighter : fighters_) review(fighter);
            outcome.rounds.push_back(tally());
        }
        if (is_armed(0) != is_armed(1)) outcome.winner = is_armed(0) ? 0 : 1;
        for (Fighter& fighter : fighters_) {
            if (outcome.winner == 1 - fighter.side && fighter.fate == Fate::held) break_off(fighter);
            wreck_parts(fighter);
        }
        return outcome;
    }

private:
    [[nodiscard]] double working(const Fighter& fighter, const Part& part) const {
        return fine_ ? static_cast<double>(!part.wrecked) : 1 - fighter.damage_share();
    }

    [[nodiscard]] double firepower_mw(const Fighter& fighter, bool only_screens = false) const {
        if (fighter.fate != Fate::held) return 0;
        double mw = 0;
        for (const Part& part : fighter.parts)
            if (part.weapon_mw > 0 && kg_a_round(rules_, part) <= fighter.munitions_kg - fighter.fired_kg &&
                (!only_screens || rules_.weapon.rows[part.weapon].intercepts))
                mw += part.weapon_mw * working(fighter, part);
        return mw;
    }

    [[nodiscard]] bool is_armed(int side) const {
        return std::ranges::any_of(fighters_, [&](const Fighter& fighter) {
            return fighter.side == side && firepower_mw(fighter) > 0;
        });
    }

    [[nodiscard]] Round tally() const {
        Round round;
        for (const Fighter& fighter : fighters_) {
            if (fighter.fate != Fate::held || fighter.weapon_mw() == 0) continue;
            round.weapon_mw[fighter.side] += firepower_mw(fighter);
            round.standing_mj[fighter.side] +=
                fighter.armour_mj - fighter.absorbed_mj + fighter.hull_mj() - fighter.damage_mj;
        }
        return round;
    }

    /// The share of a weapon's shots that hit, drawn shot by shot.
    double draw_hits(double chance) {
        int hits = 0;
        for (int shot = 0; shot < rules_.shots_a_round; ++shot) hits += stream_.chance(chance) ? 1 : 0;
        return static_cast<double>(hits) / rules_.shots_a_round;
    }

    /// Gives the energy that lands.
    double fire(Fighter& shooter, Fighter& target, double screened_share) {
        double landed_mj = 0;
        double variance = 0;
        bool is_hot = false;
        bool is_dry = false;
        for (const Part& part : shooter.parts) {
            const double share = working(shooter, part);
            shooter.heat_mj = std::max(shooter.heat_mj - share * part.radiator_mw * rules_.round_s, 0.0);
            if (part.weapon_mw * share == 0) continue;
            const WeaponRules& weapon = rules_.weapon.rows[part.weapon];
            const bool hot = weapon.heat_share && shooter.heat_mj >= shooter.heat_sink_mj;
            const bool dry = kg_a_round(rules_, part) > shooter.munitions_kg - shooter.fired_kg;
            is_hot |= hot;
            is_dry |= dry;
            if (hot || dry) continue;
            const double energy_mj = share * part.weapon_mw * rules_.round_s;
            shooter.heat_mj += energy_mj * weapon.heat_share.value_or(0);
            shooter.fired_kg += share * kg_a_round(rules_, part);
            const double aimed = std::min(weapon.hit * shooter.aim, 1.0);
            const double chance = aimed * (weapon.interceptable ? 1 - screened_share : 1);
            target.intercepted_mj += energy_mj * (aimed - chance);
            landed_mj += energy_mj * (fine_ ? draw_hits(chance) : chance);
            variance += energy_mj * energy_mj * chance * (1 - chance) / rules_.shots_a_round;
        }
        shooter.hot_rounds += is_hot ? 1 : 0;
        shooter.dry_rounds += is_dry ? 1 : 0;
        return fine_ ? landed_mj : std::max(landed_mj + std::sqrt(variance) * stream_.normal(), 0.0);
    }

    /// All fire at once, each at an armed enemy picked at random.
    void exchange_fire() {
        std::array<std::vector<std::size_t>, 2> armed;
        std::array<double, 2> screens_mw{};
        for (std::size_t i = 0; i < fighters_.size(); ++i) {
            if (firepower_mw(fighters_[i]) > 0) armed[fighters_[i].side].push_back(i);
            screens_mw[fighters_[i].side] += firepower_mw(fighters_[i], true) * rules_.screened_mw_mw;
        }
        const Round before = tally();
        std::vector<double> taken_mj(fighters_.size());
        for (const int side : {0, 1})
            for (const std::size_t i : armed[side]) {
                const std::size_t target = stream_.pick(armed[1 - side]);
                const double screened =
                    screens_mw[1 - side] / (screens_mw[1 - side] + before.weapon_mw[side]);
                const double landed_mj = fire(fighters_[i], fighters_[target], screened);
                fighters_[i].dealt_mj += landed_mj;
                taken_mj[target] += landed_mj;
            }
        for (std::size_t i = 0; i < fighters_.size(); ++i) {
            Fighter& fighter = fighters_[i];
            const double stopped_mj = std::min(taken_mj[i], fighter.armour_mj - fighter.absorbed_mj);
            fighter.absorbed_mj += stopped_mj;
            fighter.damage_mj += taken_mj[i] - stopped_mj;
            if (fine_) wreck_parts(fighter);
        }
    }

    void break_off(Fighter& fighter) {
        double drives = 0;
        for (const Part& part : fighter.parts)
            if (part.drives) drives = std::max(drives, working(fighter, part));
        fighter.fate = fighter.can_flee && stream_.chance(rules_.escape_chance * drives) ? Fate::fled
                                                                                         : Fate::surrendered;
    }

    void review(Fighter& fighter) {
        if (fighter.fate != Fate::held || fighter.damage_mj == 0) return;
        if (fighter.damage_share() >= 1)
            fighter.fate = Fate::destroyed;
        else if (fighter.damage_share() >= fighter.retreat_share)
            break_off(fighter);
    }

    const Rules& rules_;
    std::vector<Fighter>& fighters_;
    bool fine_;
    Stream stream_;
};

}  // namespace

double kg_a_round(const Rules& rules, const Part& part) {
    return part.weapon_mw * rules.round_s * rules.weapon.rows[part.weapon].munitions_kg_mj.value_or(0);
}

double Fighter::hull_mj() const { return sum_over(parts, &Part::hull_mj); }
double Fighter::weapon_mw() const { return sum_over(parts, &Part::weapon_mw); }
double Fighter::damage_share() const { return damage_mj == 0 ? 0 : std::min(damage_mj / hull_mj(), 1.0); }

Outcome resolve(const Rules& rules, std::vector<Fighter>& fighters, bool fine, Stream stream) {
    return Fight(rules, fighters, fine, stream).run();
}

}  // namespace orrery::game::combat
