#include <algorithm>
#include <cmath>

#include "api/subjects.hpp"
#include "api/transfer_views.hpp"
#include "game/missions/planner.hpp"
#include "game/missions/vetting.hpp"
#include "game/missions/words.hpp"
#include "game/sight/sight.hpp"
#include "kernel/owners.hpp"

namespace orrery::api::missions {
namespace {

using game::missions::Forecast;
using game::missions::Outlook;
using game::missions::Risk;

struct StepPlan {
    int step = 0;
    std::string text;
    Moment begin, end;
    double delta_v_km_s = 0;
    std::vector<std::string> notes;
    Table<double> delivered_t;
};
BOOST_DESCRIBE_STRUCT(StepPlan, (), (step, text, begin, end, delta_v_km_s, notes, delivered_t))

struct ShipPlan {
    BodyLabel ship;
    Outlook outlook{};
    std::string why;
    Moment end;
    double delta_v_km_s = 0, delta_v_left_km_s = 0, propellant_t = 0;
    std::optional<double> endurance_days;
    std::vector<game::missions::Stretch> stretches;
    std::vector<StepPlan> steps;
};
BOOST_DESCRIBE_STRUCT(ShipPlan, (),
                      (ship, outlook, why, end, delta_v_km_s, delta_v_left_km_s, propellant_t, endurance_days,
                       stretches, steps))

struct Plan {
    std::optional<std::string> refusal;
    std::string name;
    Seconds seconds = 0;
    std::vector<ShipPlan> ships;
    game::missions::MissionCost cost;
    Risk risk{};
    std::vector<game::missions::Hazard> hazards;
};
BOOST_DESCRIBE_STRUCT(Plan, (), (refusal, name, seconds, ships, cost, risk, hazards))

Reply plan_reply(const World& world, const game::StartMission& order, const Forecast& forecast) {
    Plan plan{.name = order.name.value_or(""),
              .seconds = world.now(),
              .cost = forecast.cost,
              .hazards = forecast.hazards};
    if (!plan.hazards.empty()) plan.risk = plan.hazards.front().risk;
    for (const game::missions::ShipForecast& its : forecast.ships) {
        ShipPlan ship{{its.ship, game::missions::name_in_mission(world, its.ship)},
                      its.outlook,
                      its.why,
                      moment_at(its.end),
                      its.delta_v_km_s,
                      its.delta_v_left_km_s,
                      its.propellant_t,
                      std::isfinite(its.endurance_days) ? std::optional(its.endurance_days) : std::nullopt,
                      its.stretches};
        for (const game::missions::StepForecast& step : its.steps) {
            if (step.step >= std::ssize(order.steps)) continue;
            StepPlan& shown = ship.steps.emplace_back(
                step.step, game::missions::step_text(world, order.steps[step.step]), moment_at(step.begin),
                moment_at(step.end), step.delta_v_km_s, step.notes);
            for (const Lot& lot : step.delivered)
                shown.delivered_t[world.rules<Table<Good>>().ids[lot.good]] = in_tonnes(lot.kg);
        }
        plan.ships.push_back(std::move(ship));
    }
    return json_reply(plan);
}

}  // namespace

Reply plan_view(const World& world, const Request& request) {
    const auto wish = from_json<game::StartMission>(request.body);
    const auto order = game::check_sight(world, request.viewer, wish).and_then([&] {
        return game::missions::check_mission(world, request.viewer, wish);
    });
    if (!order) return json_reply(Plan{.refusal = order.error().reason, .seconds = world.now()});
    return plan_reply(world, *order, game::missions::plan_mission(world, *order));
}

Reply forecast_view(const World& world, const Request& request) {
    const Id id{static_cast<std::uint64_t>(request.whole("mission"))};
    const auto* mission = world.find<game::missions::Mission>(id);
    if (!mission || !may_command(world, request.viewer, id)) fail<NotFound>("there is no mission {}", id);
    return plan_reply(world, mission->order,
                      mission->is_over() ? Forecast{} : game::missions::forecast_mission(world, id));
}

}  // namespace orrery::api::missions

namespace orrery::api {

std::vector<Route> mission_plan_routes() {
    return {
        {"POST", "missions/plan", missions::plan_view, "How a mission would go", one<missions::Plan>(), "",
         one<game::StartMission>()},
        {"GET", "missions/{mission}/forecast", missions::forecast_view, "How the rest of a mission will go",
         one<missions::Plan>()},
    };
}

}  // namespace orrery::api
