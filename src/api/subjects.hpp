#pragma once

#include "api/routes.hpp"

/// The table of routes, in parts. Each stands at the end of the file that holds its views, beside their
/// types.
namespace orrery::api {

std::vector<Route> world_routes();
std::vector<Route> system_routes();
std::vector<Route> body_routes();
std::vector<Route> air_routes();
std::vector<Route> swarm_routes();
std::vector<Route> outlook_routes();
std::vector<Route> transfer_routes();
std::vector<Route> probe_routes();
std::vector<Route> session_routes();
std::vector<Route> system_choice_routes();
std::vector<Route> geology_routes();
std::vector<Route> globe_routes();
std::vector<Route> map_routes();
std::vector<Route> map_tile_routes();
std::vector<Route> map_summary_routes();
std::vector<Route> faction_routes();
std::vector<Route> nation_affairs_routes();
std::vector<Route> history_routes();
std::vector<Route> chronicle_routes();
std::vector<Route> province_routes();
std::vector<Route> sketch_form_routes();
std::vector<Route> sketch_routes();
std::vector<Route> life_routes();
std::vector<Route> habitat_routes();
std::vector<Route> habitat_frame_routes();
std::vector<Route> lone_habitat_routes();
std::vector<Route> habitat_lease_routes();
std::vector<Route> design_routes();
std::vector<Route> trip_routes();
std::vector<Route> ship_routes();
std::vector<Route> ship_course_routes();
std::vector<Route> ship_yard_routes();
std::vector<Route> colony_routes();
std::vector<Route> building_routes();
std::vector<Route> people_routes();
std::vector<Route> person_routes();
std::vector<Route> player_routes();
std::vector<Route> market_routes();
std::vector<Route> science_routes();
std::vector<Route> exploration_routes();
std::vector<Route> codex_routes();
std::vector<Route> mission_roster_routes();
std::vector<Route> mission_plan_routes();
std::vector<Route> politics_routes();
std::vector<Route> deal_routes();
std::vector<Route> battle_routes();
std::vector<Route> agenda_routes();
std::vector<Route> agenda_offer_routes();
std::vector<Route> automation_routes();
std::vector<Route> start_form_routes();
std::vector<Route> preset_routes();
std::vector<Route> profile_routes();
std::vector<Route> alert_routes();
std::vector<Route> mod_routes();
std::vector<Route> mod_manager_routes();

}  // namespace orrery::api
