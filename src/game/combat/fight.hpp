#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/random.hpp"
#include "kernel/world.hpp"

/// A fight as arithmetic, apart from any world: salvoes against armour, limited by heat and magazines. Both
/// sides stay in range until one breaks off, so there is no manoeuvre, and the figures are chosen for play.
/// packs/core/rivalry/combat.toml explains each key.
namespace orrery::game::combat {

struct WeaponRules {
    double hit = 0;
    std::optional<double> heat_share, munitions_kg_mj;
    bool interceptable = false, intercepts = false;
};
BOOST_DESCRIBE_STRUCT(WeaponRules, (), (hit, heat_share, munitions_kg_mj, interceptable, intercepts))

struct Rules {
    double round_s = 0;
    int most_rounds = 0, shots_a_round = 0;
    double hull_mj_t = 0, heat_sink_mj_t = 0, battery_mj_mw = 0, battery_mw = 0, screened_mw_mw = 0;
    double retreat_share = 0, escape_chance = 0, escape_km_s = 0, respite_days = 0, beaten_days = 0;
    double boarders_a_hand = 0, boarders_a_head = 0, casualty_share = 0, salvage_share = 0, ransom_share = 0;
    double hole_cm2 = 0, raid_days = 0, raid_km_s = 0, raid_mw = 0, raid_mw_hand = 0, least_booty_cr = 0;
    double convoy_years = 0;
    int kept_battles = 0;
    std::string munitions, usual_weapon, battery_weapon;
    Table<WeaponRules> weapon;
};
BOOST_DESCRIBE_STRUCT(Rules, (),
                      (round_s, most_rounds, shots_a_round, hull_mj_t, heat_sink_mj_t, battery_mj_mw,
                       battery_mw, screened_mw_mw, retreat_share, escape_chance, escape_km_s, respite_days,
                       beaten_days, boarders_a_hand, boarders_a_head, casualty_share, salvage_share,
                       ransom_share, hole_cm2, raid_days, raid_km_s, raid_mw, raid_mw_hand, least_booty_cr,
                       convoy_years, kept_battles, munitions, usual_weapon, battery_weapon, weapon))

/// A module, or one of a colony's batteries.
struct Part {
    /// What it takes to wreck it.
    double hull_mj = 0;
    double weapon_mw = 0;
    /// A row of `Rules::weapon`.
    std::size_t weapon = 0;
    double radiator_mw = 0;
    bool drives = false;
    /// The caller's own number for it.
    std::size_t index = 0;
    bool wrecked = false;
};

/// The munitions that it fires.
double kg_a_round(const Rules& rules, const Part& part);

enum class Fate : std::uint8_t { held, fled, surrendered, destroyed };
BOOST_DESCRIBE_ENUM(Fate, held, fled, surrendered, destroyed)

struct Fighter {
    /// 0 attacks, and 1 defends.
    int side = 0;
    std::vector<Part> parts;
    double armour_mj = 0, munitions_kg = 0, heat_sink_mj = 0;
    /// Multiplies its chance to hit.
    double aim = 1;
    /// It breaks off once this share of it is wrecked.
    double retreat_share = 1;
    bool can_flee = false;

    Fate fate{};
    double damage_mj = 0, heat_mj = 0;
    double dealt_mj = 0, absorbed_mj = 0, intercepted_mj = 0, fired_kg = 0;
    /// Rounds in which it had to hold some fire.
    int hot_rounds = 0, dry_rounds = 0;

    [[nodiscard]] double hull_mj() const;
    [[nodiscard]] double weapon_mw() const;
    [[nodiscard]] double damage_share() const;
};

/// Each side's firepower, and the armour and hull left to those who still fight.
struct Round {
    std::array<double, 2> weapon_mw{}, standing_mj{};
};
BOOST_DESCRIBE_STRUCT(Round, (), (weapon_mw, standing_mj))

struct Outcome {
    /// None if both sides are still there, or neither is.
    std::optional<int> winner;
    /// Before the first round, and after each.
    std::vector<Round> rounds;
};

/// At fine detail every shot is drawn, and damage wrecks one part after another. At coarse detail one draw
/// stands for a fighter's whole salvo, and damage weakens all of it alike; parts are wrecked afterwards.
Outcome resolve(const Rules& rules, std::vector<Fighter>& fighters, bool fine, Stream stream);

}  // namespace orrery::game::combat
