#pragma once

#include "api/http.hpp"
#include "api/transfer_views.hpp"
#include "kernel/world.hpp"

namespace orrery::api {

struct HomeLabel : BodyLabel {
    std::string kind;
};
BOOST_DESCRIBE_STRUCT(HomeLabel, (BodyLabel), (kind))

struct LikenessView {
    std::uint32_t seed = 0;
    std::string look;
    bool feminine = false;
    double human_years = 0;
};
BOOST_DESCRIBE_STRUCT(LikenessView, (), (seed, look, feminine, human_years))

struct MandateView {
    std::string text, goal, aim;
    double present = 0, target = 0, progress = 0;
    std::string deadline;
    double days_left = 0;
};
BOOST_DESCRIBE_STRUCT(MandateView, (), (text, goal, aim, present, target, progress, deadline, days_left))

struct PersonSummary : BodyLabel {
    HomeLabel place;
    std::optional<BodyLabel> owner;
    LikenessView likeness;
    std::string role, trade;
    double age_years = 0, skill = 0, morale = 0;
    bool crew = false, asleep = false, leads = false, speaks = false;
    std::optional<double> loyalty;
    std::optional<MandateView> mandate;
};
BOOST_DESCRIBE_STRUCT(PersonSummary, (BodyLabel),
                      (place, owner, likeness, role, trade, age_years, skill, morale, crew, asleep, leads,
                       speaks, loyalty, mandate))

inline constexpr std::array<const char*, 3> temper_names{"gloomy", "even", "cheerful"};

HomeLabel label_home(const World& world, Id place);
/// None for a place that nobody owns.
std::optional<BodyLabel> label_employer(const World& world, Id place);
/// Whether the player, or else the observer, may give orders there.
bool takes_player_orders(const World& world, Id place);
PersonSummary summarise_person(const World& world, Id person);

}  // namespace orrery::api
