
#include "api/sight/lookup.hpp"
#include "api/subjects.hpp"
#include "api/transfer_views.hpp"
#include "core/maths.hpp"
#include "domains/mechatronic/design/figures.hpp"
#include "domains/mechatronic/design/floor.hpp"
#include "domains/mechatronic/design/generator.hpp"
#include "domains/mechatronic/design/landing.hpp"
#include "domains/mechatronic/design/library.hpp"
#include "domains/mechatronic/design/rules.hpp"
#include "domains/orbital/body.hpp"
#include "game/generation/nature.hpp"
#include "io/design_file.hpp"
#include "kernel/names.hpp"
#include "kernel/owners.hpp"

namespace orrery::api {
namespace designs {
namespace {

using mechatronic::Fault;
using mechatronic::Figures;
using mechatronic::Layout;

struct CostView {
    std::string good;
    double tonnes = 0;
};
BOOST_DESCRIBE_STRUCT(CostView, (), (good, tonnes))

struct DesignView {
    Id id{};
    std::string name;
    BodyLabel owner;
    Layout layout;
    Figures figures;
    std::vector<Fault> faults;
    std::vector<CostView> cost;
};
BOOST_DESCRIBE_STRUCT(DesignView, (), (id, name, owner, layout, figures, faults, cost))

struct ModuleView {
    std::string id, name, group, description, look;
    std::array<int, 2> size{};
    double mass_t = 0, price_cr = 0, life_years = 0;
    int priority = 0;
    mechatronic::Clearance clear{};
    std::optional<double> radiation_cells;
    std::optional<std::string> needs;
    Table<double> ratings;
};
BOOST_DESCRIBE_STRUCT(ModuleView, (),
                      (id, name, group, description, look, size, mass_t, price_cr, life_years, priority,
                       clear, radiation_cells, needs, ratings))

struct ClassView {
    std::string id, name, description;
    double most_dry_t = 0;
    std::array<int, 2> most_cells{};
};
BOOST_DESCRIBE_STRUCT(ClassView, (), (id, name, description, most_dry_t, most_cells))

struct PurposeView {
    std::string id, name;
};
BOOST_DESCRIBE_STRUCT(PurposeView, (), (id, name))

struct CatalogueView {
    std::vector<ModuleView> modules;
    std::vector<ClassView> classes;
    std::vector<PurposeView> purposes;
    double cell_m = 0;
    int reach_cells = mechatronic::reach_cells;
    std::size_t most_modules = mechatronic::most_modules;
};
BOOST_DESCRIBE_STRUCT(CatalogueView, (), (modules, classes, purposes, cell_m, reach_cells, most_modules))

struct Question {
    Layout layout;
    std::optional<double> distance_au, people;
};
BOOST_DESCRIBE_STRUCT(Question, (), (layout, distance_au, people))

struct LandingView {
    Id id{};
    std::string name;
    double gravity_m_s2 = 0;
    std::string trip;
    std::optional<std::string> reason;
};
BOOST_DESCRIBE_STRUCT(LandingView, (), (id, name, gravity_m_s2, trip, reason))

struct Evaluation {
    Figures figures;
    std::vector<Fault> faults, warnings;
    Table<double> ratings;
    std::vector<CostView> cost;
    double sunlight = 0;
    std::vector<LandingView> landings;
};
BOOST_DESCRIBE_STRUCT(Evaluation, (), (figures, faults, warnings, ratings, cost, sunlight, landings))

Table<double> named_ratings(const mechatronic::Ratings& ratings) {
    Table<double> table;
    for (std::size_t i = 0; i < ratings.values.size(); ++i)
        if (ratings.values[i] != 0) table[type_of<mechatronic::Rating>().choices[i]] = ratings.values[i];
    return table;
}

std::vector<CostView> cost_views(const World& world, const Layout& layout) {
    std::vector<CostView> views;
    for (const Lot& lot : mechatronic::cost_of(world.content(), layout))
        views.push_back({world.rules<Table<Good>>().ids[lot.good], lot.kg / kg_per_t});
    return views;
}

DesignView design_view(const World& world, Id design) {
    const Layout layout = mechatronic::layout_of(world, design);
    const Id owner = owner_of(world, design);
    return {design,
            layout.name,
            {owner, name_of(world, owner)},
            layout,
            mechatronic::figures_of(world.content(), layout),
            mechatronic::faults_of(world.content(), layout),
            cost_views(world, layout)};
}

void require_layout(const World& world, const Layout& layout) {
    if (const auto formed = mechatronic::check_layout(world.content(), layout); !formed)
        fail("{}", formed.error().reason);
}

/// The best that it can do from the parking orbit on full tanks, and why it can do no better.
LandingView landing_view(const World& world, Id body, const mechatronic::Ground& ground,
                         const mechatronic::Ratings& ratings, const Figures& figures) {
    using namespace mechatronic;
    LandingView view{body, name_of(world, body), ground.gravity_m_s2, "none"};
    for (const bool laden : {false, true}) {
        const double mass_t = laden ? figures.laden_t : figures.fuelled_t;
        std::array<double, all_drives.size()> aboard_t{};
        for (const Drive drive : all_drives)
            aboard_t[static_cast<std::size_t>(drive)] = ratings.tank_t(drive);
        auto hop = check_hop(world.content(), ratings, mass_t, aboard_t, ground, Way::down);
        if (hop) {
            if (!laden) view.trip = "one_way";
            aboard_t[static_cast<std::size_t>(hop->drive)] -= hop->propellant_t;
            hop = check_hop(world.content(), ratings, mass_t - hop->propellant_t, aboard_t, ground, Way::up);
        }
        if (!hop) {
            view.reason = hop.error().reason;
            break;
        }
        view.trip = laden ? "laden" : "empty";
    }
    return view;
}

Reply list(const World& world, const Request& request) {
    const Id owner{static_cast<std::uint64_t>(request.whole("owner", 0))};
    std::vector<DesignView> views;
    for (const Id design : seen(world, request, world.with<mechatronic::Design>()))
        if (owner == Id::none || owner_of(world, design) == owner)
            views.push_back(design_view(world, design));
    return list_reply(views);
}

Reply one(const World& world, const Request& request) {
    return json_reply(
        design_view(world, find_seen(world, request, world.with<mechatronic::Design>(), "design", "design")));
}

Reply catalogue(const World& world, const Request& /*request*/) {
    CatalogueView view{.cell_m = world.rules<mechatronic::Shipbuilding>().cell_m};
    for (const auto& entry : world.content().derived<mechatronic::ModuleCatalogue>().entries) {
        const mechatronic::Module& module = *entry.module;
        view.modules.push_back({entry.id, module.name, module.group, module.description, module.look,
                                module.size, module.mass_t, entry.price_cr, module.life_years,
                                module.priority, module.clear.value_or(mechatronic::Clearance::none),
                                module.radiation_cells, module.needs, named_ratings(entry.ratings)});
    }
    const auto& classes = world.rules<Table<mechatronic::ShipClass>>();
    for (std::size_t i = 0; i < classes.size(); ++i) {
        const auto& row = classes.rows[i];
        view.classes.push_back({classes.ids[i], row.name, row.description, row.most_dry_t, row.most_cells});
    }
    const auto& purposes = world.rules<Table<mechatronic::ShipPurpose>>();
    for (std::size_t i = 0; i < purposes.size(); ++i)
        view.purposes.push_back({purposes.ids[i], purposes.rows[i].name});
    return json_reply(view);
}

Reply evaluate(const World& world, const Request& request) {
    const auto question = from_json<Question>(request.body);
    const Layout& layout = question.layout;
    require_layout(world, layout);
    const double distance_au = question.distance_au.value_or(1);
    if (!(distance_au >= 0.001 && distance_au <= 1e4)) fail("distance_au must be from 0.001 to 10000");
    if (question.people && !(*question.people >= 0 && *question.people <= 1e6))
        fail("people must be from 0 to 1000000");

    double luminosity_solar = 0;
    for (const Id star : seen(world, request, world.with<game::Starlight>()))
        luminosity_solar = std::max(luminosity_solar, world.get<game::Starlight>(star).luminosity_solar);
    const double sunlight = luminosity_solar / maths::square(distance_au);

    const Content& content = world.content();
    const mechatronic::Ratings ratings = mechatronic::ratings_of(content, layout);
    Evaluation view{.figures = mechatronic::figures_of(content, layout, {sunlight, question.people}),
                    .faults = mechatronic::faults_of(content, layout),
                    .warnings = mechatronic::warnings_of(content, layout),
                    .ratings = named_ratings(ratings),
                    .cost = cost_views(world, layout),
                    .sunlight = sunlight};
    for (const Id body : world.with<orbital::Heavy>())
        if (const auto ground = mechatronic::ground_of(world, body);
            ground && viewer_knows(world, request, body, Acquaintance::surveyed))
            view.landings.push_back(landing_view(world, body, *ground, ratings, view.figures));
    return json_reply(view);
}

Reply generate(const World& world, const Request& request) {
    return json_reply(mechatronic::generate_design(world.content(), request.text("class"),
                                                   request.text("purpose"), Stream(request.text("seed"))));
}

Reply place(const World& world, const Request& request) {
    const auto layout = from_json<Layout>(request.body);
    require_layout(world, layout);
    const auto placed = mechatronic::find_place(world.content(), layout, request.text("module"));
    if (!placed) fail<Refused>("There is no place for it that keeps the rules and fits the class.");
    return json_reply(*placed);
}

Reply export_file(const World& world, const Request& request) {
    const auto layout = from_json<Layout>(request.body);
    require_layout(world, layout);
    if (const auto named = check_name(layout.name); !named) fail("{}", named.error().reason);
    return {.body = io::write_design_file(layout), .file_name = layout.name + ".design.json"};
}

Reply import_file(const World& world, const Request& request) {
    return json_reply(io::read_design_file(world.content(), request.body));
}

}  // namespace
}  // namespace designs

std::vector<Route> design_routes() {
    return {
        {"GET", "designs", designs::list, "The library of designs", many<designs::DesignView>(),
         "owner:integer"},
        {"GET", "designs/{design}", designs::one, "One design", one<designs::DesignView>()},
        {"GET", "designer/catalogue", designs::catalogue, "Modules, classes and purposes",
         one<designs::CatalogueView>()},
        {"GET", "designer/generate", designs::generate, "A generated layout", one<mechatronic::Layout>(),
         "class! purpose! seed!"},
        {"POST", "designer/evaluate", designs::evaluate, "A layout's figures and faults",
         one<designs::Evaluation>(), "", one<designs::Question>()},
        {"POST", "designer/place", designs::place, "Where a module would fit", one<mechatronic::Placed>(),
         "module!", one<mechatronic::Layout>()},
        {"POST", "designer/export", designs::export_file, "A layout as a design file", any_json, "",
         one<mechatronic::Layout>()},
        {"POST", "designer/import", designs::import_file, "The layout of a design file",
         one<mechatronic::Layout>(), "", any_json},
    };
}

}  // namespace orrery::api
