#include "api/body_views.hpp"

#include "api/sight/lookup.hpp"
#include "api/sight/rough_sky.hpp"
#include "api/subjects.hpp"
#include "api/system_views.hpp"
#include "core/maths.hpp"
#include "domains/mapping/recipe.hpp"
#include "domains/orbital/levels.hpp"
#include "domains/orbital/swarm.hpp"
#include "domains/orbital/switching.hpp"
#include "kernel/names.hpp"

namespace orrery::api {
namespace {

struct SpinView {
    Vec3 pole, meridian;
    std::optional<double> period_hours;
    double tilt_deg = 0;
    bool locked = false;
};
BOOST_DESCRIBE_STRUCT(SpinView, (), (pole, meridian, period_hours, tilt_deg, locked))

struct SwarmView : orbital::SwarmShape {
    Vec3 pole;
    double initial_t = 0;
    Count taken_t = 0;
    std::int64_t singled_out = 0;
};
BOOST_DESCRIBE_STRUCT(SwarmView, (orbital::SwarmShape), (pole, initial_t, taken_t, singled_out))

struct BodyView : NatureView {
    Id id{};
    std::string name, description;
    Color color{};
    orbital::BodyKind kind{};
    Id primary{};
    double mass_kg = 0, radius_km = 0;
    std::optional<double> surface_gravity_m_s2, escape_speed_km_s;
    std::optional<double> surface_temperature_k, surface_pressure_pa;
    Vec3 position, velocity;
    std::optional<double> period_days, semi_major_axis_km, eccentricity, inclination_deg;
    std::optional<orbital::Conic> orbit;
    std::optional<SpinView> spin;
    bool has_map = false;
    Vec3 orbit_centre;
    bool light = false, mean_elements = false;
    std::optional<double> sphere_of_influence_km;
    orbital::Detail detail{};
    bool pinned = false;
    std::optional<SwarmView> swarm;
    std::optional<orbital::SwarmMember> member_of;
    Acquaintance known{};
    double orbit_error = 0;
    std::optional<bool> has_surface;
};
BOOST_DESCRIBE_STRUCT(BodyView, (NatureView),
                      (id, name, description, color, kind, primary, mass_kg, radius_km, surface_gravity_m_s2,
                       escape_speed_km_s, surface_temperature_k, surface_pressure_pa, position, velocity,
                       period_days, semi_major_axis_km, eccentricity, inclination_deg, orbit, spin, has_map,
                       orbit_centre, light, mean_elements, sphere_of_influence_km, detail, pinned, swarm,
                       member_of, known, orbit_error, has_surface))

struct BodyList {
    Seconds seconds = 0;
    std::size_t total = 0;
    std::vector<BodyView> items;
};
BOOST_DESCRIBE_STRUCT(BodyList, (), (seconds, total, items))

std::optional<SpinView> spin_view(const World& world, Id id, const std::optional<orbital::Conic>& conic) {
    const orbital::Plane orbit =
        conic ? orbital::Plane{conic->toward_periapsis, conic->pole()} : orbital::Plane{};
    if (const auto* spin = world.find<orbital::Spin>(id)) {
        const double turns =
            std::remainder(static_cast<double>(world.now()), spin->period_s) / spin->period_s;
        return SpinView{spin->equator.pole, spin->equator.direction(360 * turns),
                        spin->period_s / seconds_per_hour,
                        maths::degrees(maths::acos(dot(spin->equator.pole, orbit.pole)))};
    }
    if (!world.has<orbital::Heavy>(id)) return std::nullopt;
    const auto period_s = conic ? conic->period_s() : std::nullopt;
    if (!period_s) return SpinView{orbit.pole, orbit.origin};
    // It turns evenly while its orbit does not, so it faces its primary only on average.
    return SpinView{orbit.pole, orbit.direction(180 + 360 * conic->since_periapsis_s / *period_s),
                    *period_s / seconds_per_hour, 0, true};
}

SwarmView swarm_view(const orbital::Swarm& swarm) {
    return {
        swarm.shape, swarm.plane.pole, swarm.mass_t.initial, swarm.mass_t.taken,
        std::ranges::count_if(swarm.records, [](const auto& record) { return record.entity != Id::none; })};
}

BodyView describe_in_full(const World& world, Id id, const RoughSky& sky) {
    const auto now = static_cast<double>(world.now());
    const auto [state, centre, conic] = sky.sight(id);
    const auto& body = world.get<orbital::Body>(id);
    const auto& satellite = world.get<orbital::Satellite>(id);
    const double gm = orbital::gm_of(satellite.mass_kg);
    BodyView view{.id = id,
                  .name = name_of(world, id),
                  .description = body.description,
                  .color = body.color,
                  .kind = body.kind,
                  .primary = satellite.primary,
                  .mass_kg = satellite.mass_kg,
                  .radius_km = body.radius_km,
                  .surface_gravity_m_s2 = 1000 * gm / maths::square(body.radius_km),
                  .escape_speed_km_s = std::sqrt(2 * gm / body.radius_km),
                  .surface_temperature_k = body.temperature_k,
                  .surface_pressure_pa = body.pressure_pa,
                  .position = state.position_km,
                  .velocity = state.velocity_km_s,
                  .orbit = conic,
                  .spin = spin_view(world, id, conic),
                  .has_map = world.has<mapping::Recipe>(id),
                  .orbit_centre = centre.position_km,
                  .light = !world.has<orbital::Heavy>(id),
                  .mean_elements = world.has<orbital::MeanOrbit>(id) && !world.has<orbital::Orbit>(id),
                  .detail = orbital::detail_of(world, id),
                  .pinned = orbital::level_of(world, id).mode != orbital::Mode::automatic};
    view.has_surface = view.has_map;
    static_cast<NatureView&>(view) = nature_view(world, id);
    if (conic && !view.light) view.sphere_of_influence_km = sky.truth.sphere_of_influence_km(id, now);
    if (const auto* member = world.find<orbital::SwarmMember>(id)) view.member_of = *member;
    if (const auto* swarm = world.find<orbital::Swarm>(id)) {
        view.swarm = swarm_view(*swarm);
        view.surface_gravity_m_s2 = view.escape_speed_km_s = std::nullopt;
    }
    if (conic) {
        view.period_days =
            conic->period_s().transform([](double seconds) { return seconds / seconds_per_day; });
        view.semi_major_axis_km = conic->semi_major_axis_km();
        view.eccentricity = conic->eccentricity;
        view.inclination_deg = maths::degrees(maths::acos(conic->pole().z));
    }
    return view;
}

/// A point of light: what it seems to be, and roughly where.
BodyView glimpse_of(const BodyView& full, const RoughSky& sky) {
    constexpr Color grey{150, 160, 175};
    BodyView view{.id = full.id,
                  .name = full.name,
                  .color = grey,
                  .kind = full.kind,
                  .primary = full.primary,
                  .mass_kg = unknown_figure,
                  .radius_km = unknown_figure,
                  .position = full.position,
                  .velocity = full.velocity,
                  .period_days = full.period_days.transform(roughly),
                  .semi_major_axis_km = full.semi_major_axis_km.transform(roughly),
                  .orbit = full.orbit,
                  .orbit_centre = full.orbit_centre,
                  .light = full.light,
                  .detail = full.swarm ? orbital::Detail::swarm : orbital::Detail::kepler,
                  .member_of = full.member_of,
                  .orbit_error = sky.error_share(full.id)};
    if (const auto& swarm = full.swarm)
        view.swarm = SwarmView{{.inner_km = roughly(swarm->inner_km * sky.stretch(full.id)),
                                .outer_km = roughly(swarm->outer_km * sky.stretch(full.id)),
                                .eccentricity = unknown_figure,
                                .inclination_deg = unknown_figure,
                                .density_kg_m3 = unknown_figure},
                               swarm->pole,
                               unknown_figure};
    return view;
}

void hide_what_a_survey_finds(BodyView& view) {
    if (view.kind != orbital::BodyKind::star) view.description.clear();
    view.surface_pressure_pa.reset();
    view.life.reset();
    view.has_map = false;
    if (view.swarm) view.swarm->mineral_richness = unknown_figure;
}

BodyView describe_body(const World& world, Id viewer, Id id, const RoughSky& sky) {
    const Acquaintance known = game::acquaintance(world, viewer, id);
    BodyView view = describe_in_full(world, id, sky);
    if (known < Acquaintance::tracked) view = glimpse_of(view, sky);
    if (known < Acquaintance::surveyed) hide_what_a_survey_finds(view);
    if (view.swarm && view.swarm->follows &&
        !game::can_see(world, viewer, world.get<orbital::Swarm>(id).follows))
        view.swarm->follows.reset();
    view.known = known;
    return view;
}

/// Members of swarms come last, since there may be very many.
std::vector<Id> listing_order(const World& world, const orbital::Hierarchy& hierarchy) {
    std::vector<Id> ids;
    for (const auto& node : hierarchy.nodes()) ids.push_back(node.id);
    for (const Id id : world.with<orbital::Body>())
        if (!world.has<orbital::Heavy>(id) && !world.has<orbital::SwarmMember>(id)) ids.push_back(id);
    ids.append_range(world.with<orbital::SwarmMember>());
    return ids;
}

}  // namespace

Id find_body(const World& world, const Request& request) {
    return find_known_body(world, request, "body", Acquaintance::detected);
}

Reply bodies_view(const World& world, const Request& request) {
    const RoughSky sky(world, request.viewer);
    const std::vector<Id> ids = seen(world, request, listing_order(world, sky.truth.hierarchy()));
    const std::int64_t offset = request.whole("offset", 0);
    const std::int64_t limit = request.whole("limit", std::ssize(ids));
    if (offset < 0 || limit < 0) fail("offset and limit cannot be negative");
    BodyList list{world.now(), ids.size()};
    for (std::int64_t i = offset; i < std::ssize(ids) && i - offset < limit; ++i)
        list.items.push_back(describe_body(world, request.viewer, ids[i], sky));
    return json_reply(list);
}

Reply body_view(const World& world, const Request& request) {
    return json_reply(
        describe_body(world, request.viewer, find_body(world, request), RoughSky(world, request.viewer)));
}

std::vector<Route> body_routes() {
    return {
        {"GET", "bodies", bodies_view, "Stars, planets, moons and small bodies", one<BodyList>(),
         "offset:integer limit:integer"},
        {"GET", "bodies/{body}", body_view, "One body", one<BodyView>()},
    };
}

}  // namespace orrery::api
