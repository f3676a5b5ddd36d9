#pragma once

#include "api/routes.hpp"
#include "game/knowledge/discoveries.hpp"
#include "game/sight/sight.hpp"
#include "support/sandbox.hpp"

namespace orrery::test {

/// The sandbox after 40 days, with a player who has forgotten most of it. It has explored the Moon, tracked
/// Earth and Mars, and detected Venus and the Main Belt.
struct Fogged {
    Fogged() : world(made()) {}

    [[nodiscard]] Id operator[](std::string_view name) const { return named(world, name); }

    void learn(std::string_view body, game::Acquaintance level) {
        game::discover(world, player, named(world, body), level, Id::none);
    }

    /// The answer to the player, or else the kind of error and its message.
    [[nodiscard]] std::string ask(const std::string& address) const {
        try {
            return api::show_view(world, address, player).body;
        } catch (const NotFound& error) {
            return std::string("404 ") + error.what();
        } catch (const Refused& error) {
            return std::string("409 ") + error.what();
        } catch (const InputError& error) {
            return std::string("400 ") + error.what();
        }
    }
    [[nodiscard]] Json get(const std::string& address) const { return parse_json(ask(address)); }

    static const World& before() {
        static const World whole = [] {
            World sandbox = small_sandbox().world;
            game::run_for(sandbox, 40 * seconds_per_day);
            return sandbox;
        }();
        return whole;
    }

    World world;
    Id player = world.global<Attention>().player;

private:
    static const World& made() {
        static const World fogged = [] {
            using enum game::Acquaintance;
            World copy = before();
            const Id company = copy.global<Attention>().player;
            game::open_charts(copy, company, unknown);
            game::discover(copy, company, named(copy, "Mars"), tracked, Id::none);
            for (const char* body : {"Venus", "Main Belt"})
                game::discover(copy, company, named(copy, body), detected, Id::none);
            return copy;
        }();
        return fogged;
    }
};

}  // namespace orrery::test
