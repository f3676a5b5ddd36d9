#pragma once

#include "game/setup.hpp"
#include "kernel/orders.hpp"

namespace orrery::game {

/// Raise this when the same seed, packs and orders would give another world. A save from another
/// version then replays from its own state, not from its seed.
inline constexpr int simulation_version = 2;

struct LoggedOrder {
    Seconds seconds = 0;
    Id issuer{};
    std::string json;
};
BOOST_DESCRIBE_STRUCT(LoggedOrder, (), (seconds, issuer, json))

/// The pack's `orders`.
struct OrderRules {
    int logged_before_checkpoint = 0;
    int undo_steps = 0;
};
BOOST_DESCRIBE_STRUCT(OrderRules, (), (logged_before_checkpoint, undo_steps))

/// What a server does when a category of event occurs.
enum class Reaction : std::uint8_t { ignore, alert, pause };
BOOST_DESCRIBE_ENUM(Reaction, ignore, alert, pause)

/// A world and the way to it: what a save holds. The log applied to the checkpoint, or to a world
/// generated from the setup if there is none, gives the same world again.
struct Campaign {
    Setup setup;
    World world;
    std::shared_ptr<const World> checkpoint;
    std::vector<LoggedOrder> log;
    /// The player's own, by category. They are saved, but are no part of the world or its log.
    Table<Reaction> reactions;

    static Campaign start(std::shared_ptr<const Content> content, Setup setup, const Progress& progress = {});

    /// Takes up a world that its setup alone does not give, so that replay starts from it.
    static Campaign adopt(Setup setup, World world);

    /// The way in for every order from outside the simulation. It is given as the player.
    Checked<void> submit(const AnyOrder& order);
    void move_checkpoint_up();
    /// Throws std::runtime_error if the world no longer takes a logged order.
    [[nodiscard]] World replay(const Progress& progress = {}) const;
};

/// Moves the clock on, reporting the date as the stage.
void run_for(World& world, Seconds duration, const Progress& progress = {});

void install_campaign(Engine& engine);

}  // namespace orrery::game
