#include "api/sight/rough_sky.hpp"

#include <cmath>

#include "game/sight/fog.hpp"

namespace orrery::api {
namespace {

constexpr double first_error_share = 0.25;
constexpr double last_error_share = 0.02;

/// From a third to all of the error, either way.
double error_draw(const World& world, Id body, std::string_view element) {
    Stream draws = world.stream("rough orbit").fork(body).fork(element);
    const double size = draws.uniform(1.0 / 3, 1);
    return draws.chance(0.5) ? size : -size;
}

}  // namespace

RoughSky::RoughSky(const World& world, Id viewer)
    : truth(world),
      world_(&world),
      viewer_(viewer),
      places_(truth.places(static_cast<double>(world.now()))) {}

double RoughSky::error_share(Id body) const {
    if (game::knows(*world_, viewer_, body, game::Acquaintance::tracked)) return 0;
    return std::lerp(first_error_share, last_error_share, game::orbit_certainty(*world_, viewer_, body));
}

double RoughSky::stretch(Id body) const { return 1 + error_share(body) * error_draw(*world_, body, "size"); }

orbital::Conic RoughSky::guess(Id body, orbital::Conic conic) const {
    const double error = error_share(body);
    const double scale = stretch(body);
    const double axis_km = conic.semi_major_axis_km();
    if (conic.eccentricity < 1) {
        conic.eccentricity +=
            error * std::abs(error_draw(*world_, body, "shape")) * (1 - conic.eccentricity) / 2;
        conic.periapsis_km = axis_km * (1 - conic.eccentricity);
    }
    conic.periapsis_km *= scale;
    // It keeps its period, so that a client which moves it along this conic meets the next answer.
    conic.gm_km3_s2 *= scale * scale * scale;
    const double tilt = error * error_draw(*world_, body, "tilt") / 2;
    conic.along_motion = conic.along_motion * std::cos(tilt) + conic.pole() * std::sin(tilt);
    return conic;
}

orbital::Sky::Sighting RoughSky::sight(Id body) const {
    const auto now = static_cast<double>(world_->now());
    orbital::Sky::Sighting sighting = truth.sight(body, now, places_);
    if (error_share(body) == 0) return sighting;
    // A moon goes with its planet, wherever that seems to be.
    if (const Id primary = world_->get<orbital::Satellite>(body).primary;
        primary != Id::none && error_share(primary) > 0) {
        const orbital::State shift = sight(primary).state - truth.sight(primary, now, places_).state;
        sighting.centre = sighting.centre + shift;
        sighting.state = sighting.state + shift;
    }
    if (sighting.conic) {
        sighting.conic = guess(body, *sighting.conic);
        sighting.state = sighting.centre + sighting.conic->state();
    }
    return sighting;
}

double roughly(double figure) {
    if (figure == 0 || !std::isfinite(figure)) return figure;
    return std::stod(fmt::format("{:.1e}", figure));
}

}  // namespace orrery::api
