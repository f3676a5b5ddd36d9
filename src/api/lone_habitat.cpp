
#include "api/session.hpp"
#include "api/subjects.hpp"
#include "domains/biosphere/habitat/founding.hpp"
#include "domains/biosphere/habitat/rules.hpp"
#include "game/engine.hpp"
#include "kernel/names.hpp"
#include "kernel/procedures.hpp"

namespace orrery::api {
namespace {

struct LoneHabitatForm {
    int width = 0, height = 0;
    std::string climate;
    std::array<double, 3> weights{};
};
BOOST_DESCRIBE_STRUCT(LoneHabitatForm, (), (width, height, climate, weights))

game::SystemSpec sun_alone(const Content& content, const std::string& name) {
    const auto& sol = content.get<Table<game::SystemSpec>>().at("sol", "system");
    game::SystemSpec system{.name = name, .description = "A sun, and a habitat that stands alone."};
    system.body[sol.body.ids[0]] = sol.body.rows[0];
    return system;
}

}  // namespace

Reply get_lone_habitat(Session& session, const Request& /*request*/) {
    const auto content = session.content();
    const auto& rules = content->get<biosphere::HabitatRules>();
    const auto plan = plan_layer(game::engine(), *content, "habitat");
    return json_reply(LoneHabitatForm{rules.width, rules.height,
                                      (*std::ranges::find(plan, "climate", &Engine::Procedure::slot))->name,
                                      rules.shaping.weights});
}

Reply post_lone_habitat(Session& session, const Request& request) {
    // Slow enough to follow one creature by eye.
    constexpr double rounds_a_second = 3;
    const auto wish = from_json<biosphere::BuildHabitat>(request.body);
    const double round_s = session.content()->get<biosphere::HabitatRules>().round_hours * seconds_per_hour;
    const auto content = session.content({fmt::format("start.warp={}", rounds_a_second * round_s)});
    const std::string name = wish.name.value_or("Habitat");
    if (const auto named = check_name(name); !named) throw Refused(named.error().reason);
    game::Setup setup = game::resolve_setup(*content, {.seed = wish.seed, .system = "sol", .past_years = 0});
    setup.system.clear();
    setup.described = sun_alone(*content, name);
    game::Campaign campaign = game::Campaign::start(content, setup);
    if (const auto fit = check_order(campaign.world, Id::none, wish); !fit) throw Refused(fit.error().reason);
    const AnyOrder order(game::engine(), R"({"type":"build_habitat",)" + to_json(wish).substr(1));
    session.start_job("Making a habitat",
                      [campaign = std::move(campaign), order](const Progress& progress) mutable {
                          progress.report("planting", 0);
                          campaign.submit(order).value();
                          return std::move(campaign);
                      },
                      {});
    return json_reply(session.state());
}

std::vector<Route> lone_habitat_routes() {
    return {
        {"GET", "session/habitat", get_lone_habitat, "The form for a habitat on its own",
         one<LoneHabitatForm>()},
        {"POST", "session/habitat", post_lone_habitat, "Starts a job that makes a habitat on its own",
         one<SessionState>(), "", one<biosphere::BuildHabitat>()},
    };
}

}  // namespace orrery::api
