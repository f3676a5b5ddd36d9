#include "game/campaign.hpp"

#include "game/automation/control.hpp"
#include "kernel/detail.hpp"
#include "kernel/scheduler.hpp"

namespace orrery::game {

Campaign Campaign::start(std::shared_ptr<const Content> content, Setup setup, const Progress& progress) {
    World world = generate_world(std::move(content), setup, progress);
    return {std::move(setup), std::move(world)};
}

Campaign Campaign::adopt(Setup setup, World world) {
    Campaign campaign{std::move(setup), std::move(world)};
    campaign.move_checkpoint_up();
    return campaign;
}

Checked<void> Campaign::submit(const AnyOrder& order) {
    if (std::ssize(log) >= world.rules<OrderRules>().logged_before_checkpoint) move_checkpoint_up();
    const Id issuer = world.global<Attention>().player;
    return give_order_by_hand(world, issuer, order.fields()).transform([&] {
        log.push_back({world.now(), issuer, order.json()});
    });
}

void Campaign::move_checkpoint_up() {
    checkpoint = std::make_shared<const World>(world);
    log.clear();
}

World Campaign::replay(const Progress& progress) const {
    World again = checkpoint ? *checkpoint : generate_world(world.shared_content(), setup, progress);
    for (const LoggedOrder& entry : log) {
        Scheduler::advance(again, entry.seconds);
        const auto taken =
            give_order_by_hand(again, entry.issuer, AnyOrder(again.engine(), entry.json).fields());
        if (!taken) {
            throw std::runtime_error(fmt::format("the logged order {} of {} is now refused: {}", entry.json,
                                                 format_date(entry.seconds), taken.error().reason));
        }
    }
    run_for(again, world.now() - again.now(), progress);
    return again;
}

void run_for(World& world, Seconds duration, const Progress& progress) {
    constexpr Seconds reports = 100;
    const Seconds start = world.now();
    if (start + duration > end_of_time) fail("a world cannot run past {}", format_date(end_of_time));
    for (Seconds done = 0; done < reports; ++done) {
        progress.report(format_date(world.now()), static_cast<double>(done) / reports);
        Scheduler::advance(world, start + duration * (done + 1) / reports);
    }
}

void install_campaign(Engine& engine) {
    engine.schema.add<OrderRules>("orders",
                                  [](const OrderRules& rules, const Content&, const Checker& check) {
                                      check.within(rules.logged_before_checkpoint, 1, 1e6);
                                      check.within(rules.undo_steps, 0, 1000);
                                  });
}

}  // namespace orrery::game
