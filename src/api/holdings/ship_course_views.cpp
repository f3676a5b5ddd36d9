// Where a ship is going, where it could go, and what it would find there.
#include "api/holdings/ship_words.hpp"
#include "api/sight/lookup.hpp"
#include "api/subjects.hpp"
#include "core/sorting.hpp"
#include "domains/mechatronic/ships/coast.hpp"
#include "domains/mechatronic/ships/running.hpp"
#include "domains/mechatronic/ships/supply.hpp"
#include "kernel/names.hpp"
#include "kernel/owners.hpp"

namespace orrery::api::ships {
namespace {

using namespace mechatronic;

struct TrialView {
    double delta_v = 0, propellant_t = 0;
    std::optional<std::string> refusal;
};
BOOST_DESCRIBE_STRUCT(TrialView, (), (delta_v, propellant_t, refusal))

struct StrikeView {
    BodyLabel body;
    Moment at;
};
BOOST_DESCRIBE_STRUCT(StrikeView, (), (body, at))

struct CourseView {
    std::optional<TrialView> trial;
    Moment end;
    std::optional<StrikeView> impact;
    std::vector<LegView> legs;
};
BOOST_DESCRIBE_STRUCT(CourseView, (), (trial, end, impact, legs))

struct FlightView {
    BodyLabel from, to;
    Moment depart, arrive;
    double wait_days = 0, flight_days = 0;
    bool spiral = false;
    double delta_v_km_s = 0, delta_v_left_km_s = 0;
    std::string propellant;
    double propellant_t = 0, carried_t = 0;
    std::optional<double> endurance_days;
    std::optional<std::string> refusal;
    std::vector<std::string> notes;
    std::vector<LegView> legs;
};
BOOST_DESCRIBE_STRUCT(FlightView, (),
                      (from, to, depart, arrive, wait_days, flight_days, spiral, delta_v_km_s,
                       delta_v_left_km_s, propellant, propellant_t, carried_t, endurance_days, refusal, notes,
                       legs))

struct SeamView {
    std::string good;
    double yield = 0, left_t = 0;
};
BOOST_DESCRIBE_STRUCT(SeamView, (), (good, yield, left_t))

struct SeamsView {
    bool skimmed = false, must_land = false;
    std::vector<SeamView> items;
};
BOOST_DESCRIBE_STRUCT(SeamsView, (), (skimmed, must_land, items))

game::PathLeg trace_spiral(const World& world, const Voyage& voyage) {
    const int points = 64 * (voyage.spiral->whole_turns + 1);
    const auto depart = static_cast<double>(voyage.depart);
    const auto arrive = static_cast<double>(voyage.arrive);
    game::PathLeg leg{orbital::LegKind::cruise, voyage.spiral->hub};
    for (int i = 0; i <= points; ++i) {
        const double seconds =
            std::lerp(std::max(depart, static_cast<double>(world.now())), arrive, 1.0 * i / points);
        const Vec3 km = voyage.spiral->at_km((seconds - depart) / (arrive - depart));
        leg.points.push_back({seconds, km.x, km.y, km.z});
    }
    return leg;
}

/// What is left of it. A coast that goes round and round is drawn once.
std::vector<LegView> voyage_legs(const World& world, const Voyage& voyage) {
    if (voyage.spiral) return describe_legs(world, {trace_spiral(world, voyage)});
    const orbital::Leg& last = voyage.legs.back();
    Seconds until = voyage.arrive;
    if (const auto period_s = orbital::conic_through(last.state, last.focus.gm_km3_s2).period_s();
        period_s && voyage.to == Id::none && *period_s < longest_duration)
        until = std::min<Seconds>(until, std::max(last.start, world.now()) + std::llround(*period_s));
    return describe_legs(world,
                         game::trace_plan(orbital::Sky(world), {.legs = voyage.legs}, world.now(), until));
}

TrialView trial_view(const World& world, Id ship, const Kick& kick) {
    const Checked<Drive> drive = drive_for_kick(world, ship, kick);
    return {kick.size_km_s(), drive ? burn_takes_t(world, ship, *drive, kick.size_km_s()) : 0,
            refusal_of(drive)};
}

bool has_base_at(const World& world, Id ship, Id body) {
    return std::ranges::any_of(world.with<Port>(), [&](Id place) {
        return world.has<Location>(place) && world.get<Location>(place).body == body &&
               owner_of(world, place) == owner_of(world, ship) &&
               !(world.has<Ship>(place) && has_drive(world.get<Ship>(place)));
    });
}

FlightView preview_flight(const World& world, Id ship, const FlightWish& wish, Seconds asked) {
    if (is_flying(world, ship))
        fail<Refused>("{} is under way; queue that for when it arrives.", name_of(world, ship));
    const Outset outset = outset_of(world, ship);
    const auto plan = plan_flight(world, ship, outset, wish);
    if (!plan) fail<Refused>("{}", plan.error().reason);
    const Voyage& voyage = plan->voyage;
    const auto days = [](Seconds span) { return static_cast<double>(span) / seconds_per_day; };
    FlightView view{.from = label_body(world, whereabouts_of(world, SkyAt(world), ship).body),
                    .to = label_body(world, wish.to),
                    .depart = moment_at(voyage.depart),
                    .arrive = moment_at(voyage.arrive),
                    .wait_days = days(voyage.depart - asked),
                    .flight_days = days(voyage.arrive - voyage.depart),
                    .spiral = voyage.spiral.has_value(),
                    .delta_v_km_s = plan->delta_v_km_s(),
                    .delta_v_left_km_s = plan->delta_v_left_km_s,
                    .propellant = good_id(world, ship_tables(world).modules->propellant(voyage.drive)),
                    .propellant_t = plan->propellant_t,
                    .carried_t = outset.propellant_t[std::to_underlying(voyage.drive)],
                    .refusal = refusal_of(check_ready_to_fly(world, ship)),
                    .notes = plan->notes,
                    .legs = voyage_legs(world, voyage)};
    if (!view.refusal && plan->refusal) view.refusal = plan->refusal->reason;
    if (const auto shortest = endurance_of(world, ship, present_power(world, ship).fuel_kg_day).shortest) {
        view.endurance_days = days(world.now() - asked) + shortest->days;
        if (*view.endurance_days < view.wait_days + view.flight_days)
            view.notes.push_back(
                fmt::format("Its {} would run out on the way.", good_in_words(world, shortest->good)));
    }
    if (!view.refusal && view.delta_v_left_km_s < view.delta_v_km_s && !has_base_at(world, ship, wish.to))
        view.notes.emplace_back("It may not have the Δv to come back.");
    return view;
}

}  // namespace

Reply path_view(const World& world, const Request& request) {
    Id ship = find_ship(world, request);
    const Kick kick{request.real("prograde_km_s").value_or(0), request.real("normal_km_s").value_or(0),
                    request.real("radial_km_s").value_or(0)};
    CourseView view{.end = moment_at(world.now())};
    if (kick.size_km_s() > 0) view.trial = trial_view(world, ship, kick);
    const bool burns = view.trial && !view.trial->refusal;
    while (world.get<Ship>(ship).carrier != Id::none) ship = world.get<Ship>(ship).carrier;
    if (world.has<Location>(ship) && world.get<Location>(ship).landed) return json_reply(view);

    const Voyage voyage = world.has<Voyage>(ship) && !burns ? world.get<Voyage>(ship)
                                                            : coast_after(world, ship, burns ? kick : Kick{});
    view.legs = voyage_legs(world, voyage);
    if (!view.legs.empty()) view.end = view.legs.back().end;
    if (voyage.impact != Id::none) view.impact = {label_body(world, voyage.impact), moment_at(voyage.arrive)};
    return json_reply(view);
}

Reply flight_view(const World& world, const Request& request) {
    constexpr Seconds longest_forecast = 50 * seconds_per_year;
    const Id ship = find_ship(world, request);
    FlightWish wish{find_known_body(world, request, "to", Acquaintance::tracked),
                    request.whole("now", 0) != 0};
    if (request.parameters.find("depart")) wish.depart = parse_instant(request.text("depart"));
    if (request.parameters.find("arrive")) wish.arrive = parse_instant(request.text("arrive"));
    if (request.whole("queue", 0) == 0 || !world.has<Tasks>(ship))
        return json_reply(preview_flight(world, ship, wish, world.now()));

    World later = world;
    run_tasks_alone(later, ship, std::min(world.now() + longest_forecast, end_of_time));
    if (!later.has<Ship>(ship)) fail<Refused>("{} would be lost before then.", name_of(world, ship));
    if (task_in_hand(later, ship))
        fail<Refused>("The tasks of {} have no end in sight.", name_of(world, ship));
    FlightView view = preview_flight(later, ship, wish, world.now());
    if (const auto* tasks = later.find<Tasks>(ship))
        view.notes.push_back("An earlier task may halt it. " + tasks->halted);
    return json_reply(view);
}

Reply seams_view(const World& world, const Request& request) {
    const Id body = find_known_body(world, request, "body", Acquaintance::surveyed);
    SeamsView view{is_skimmed(world, body)};
    for (const geology::Seam& seam : geology::seams_of(world, body))
        if (view.items.empty() || view.items.back().good != good_id(world, seam.good))
            view.items.push_back({good_id(world, seam.good), seam.yield, seam.left_t});
    sort_stably(view.items, std::greater{}, &SeamView::yield);
    view.must_land = !view.skimmed && !view.items.empty() &&
                     orbital::berth_at(world, orbital::Sky(world), body, std::nullopt).orbits;
    return json_reply(view);
}

}  // namespace orrery::api::ships

namespace orrery::api {

std::vector<Route> ship_course_routes() {
    return {
        {"GET", "ships/{ship}/path", ships::path_view, "Its course, with or without a trial burn",
         one<ships::CourseView>(), "prograde_km_s:number normal_km_s:number radial_km_s:number"},
        {"GET", "ships/{ship}/flight", ships::flight_view, "What a flight would take",
         one<ships::FlightView>(), "to! depart arrive now:integer queue:integer"},
        {"GET", "bodies/{body}/seams", ships::seams_view, "What ships can dig or skim there",
         one<ships::SeamsView>()},
    };
}

}  // namespace orrery::api
