#include "api/habitat_lease.hpp"

#include "api/session.hpp"
#include "api/subjects.hpp"
#include "domains/biosphere/visits.hpp"
#include "game/engine.hpp"

namespace orrery::api {
namespace {

void end_lease(Runner& runner, const HabitatLease& lease) {
    try {
        runner.submit({game::engine(),
                       fmt::format(R"({{"type":"close_habitat","habitat":{}}})", to_json(lease.habitat))});
        runner.set_clock({}, lease.warp);
    } catch (const std::exception&) {
        // Usually its visitor has closed it already. If the world has failed, its state says so.
        return;
    }
}

}  // namespace

HabitatLeases::HabitatLeases() : thread_([this](const std::stop_token& stop) { watch(stop); }) {}

void HabitatLeases::renew(const std::shared_ptr<Runner>& runner, HabitatLease lease) {
    const std::scoped_lock lock(mutex_);
    Term& term = terms_[lease.habitat];
    if (!lease.warp && term.runner.lock() == runner) lease.warp = term.lease.warp;
    term = {runner, lease, Clock::now() + std::chrono::milliseconds(std::llround(1000 * lease.hold_s))};
    wake_.notify_one();
}

void HabitatLeases::watch(const std::stop_token& stop) {
    constexpr std::chrono::milliseconds between_looks{250};
    std::unique_lock lock(mutex_);
    while (wake_.wait(lock, stop, [&] { return !terms_.empty(); }) && !stop.stop_requested()) {
        const auto over =
            std::ranges::find_if(terms_, [](const auto& each) { return each.second.end <= Clock::now(); });
        if (over == terms_.end()) {
            wake_.wait_for(lock, stop, between_looks, [] { return false; });
            continue;
        }
        const Term term = terms_.extract(over).mapped();
        lock.unlock();
        if (const auto runner = term.runner.lock()) end_lease(*runner, term.lease);
        lock.lock();
    }
}

Reply post_habitat_lease(Session& session, const Request& request) {
    constexpr double longest_s = 3600;
    const auto lease = from_json<HabitatLease>(request.body);
    if (lease.hold_s < 0 || lease.hold_s > longest_s) fail("hold_s must be from 0 to {}", longest_s);
    if (lease.warp && (*lease.warp < 1 || *lease.warp > game::fastest_warp))
        fail("warp must be from 1 to {}", game::fastest_warp);
    const auto runner = session.runner();
    if (!runner->snapshot()->has<biosphere::Visit>(lease.habitat))
        fail<Refused>("There is no habitat {} on a map.", lease.habitat);
    session.habitat_leases().renew(runner, lease);
    return json_reply(session.state());
}

std::vector<Route> habitat_lease_routes() {
    return {
        {"POST", "session/habitat/lease", post_habitat_lease, "Keeps a visited habitat open",
         one<SessionState>(), "", one<HabitatLease>()},
    };
}

}  // namespace orrery::api
