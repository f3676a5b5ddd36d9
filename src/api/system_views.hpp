#pragma once

#include "api/http.hpp"
#include "game/generation/nature.hpp"

namespace orrery::api {

/// A part of each body in the `bodies` view.
struct NatureView {
    std::optional<std::string> type, type_name;
    std::optional<double> luminosity_solar;
    std::optional<std::array<double, 2>> habitable_zone_km;
    std::optional<double> frost_line_km;
    std::optional<game::Life> life;
    std::vector<std::string> estimated;
};
BOOST_DESCRIBE_STRUCT(NatureView, (),
                      (type, type_name, luminosity_solar, habitable_zone_km, frost_line_km, life, estimated))

NatureView nature_view(const World& world, Id body);

Reply system_view(const World& world, const Request& request);

}  // namespace orrery::api
