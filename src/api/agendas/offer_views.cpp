
#include "api/agendas/agenda_view.hpp"
#include "api/subjects.hpp"
#include "domains/mechatronic/ships/ship.hpp"
#include "game/agendas/onward.hpp"
#include "game/agendas/progress.hpp"
#include "kernel/names.hpp"

namespace orrery::api {
namespace agendas {
namespace {

struct OfferView {
    std::string id, name, description, goal;
    bool current = false, begun = false;
    std::optional<game::agendas::Ending> ending;
};
BOOST_DESCRIBE_STRUCT(OfferView, (), (id, name, description, goal, current, begun, ending))

struct ArkView {
    Id id{};
    std::string name;
    bool fit = false;
    std::vector<game::agendas::Reading> checks;
};
BOOST_DESCRIBE_STRUCT(ArkView, (), (id, name, fit, checks))

Reply offers_view(const World& world, const Request& request) {
    const auto& all = world.rules<Table<game::agendas::Agenda>>();
    const auto* progress = world.find<game::agendas::Pursuit>(faction_viewed(world, request));
    std::vector<OfferView> items;
    items.reserve(all.size());
    for (std::size_t i = 0; i < all.size(); ++i) {
        const auto* chapter = progress ? progress->chapters.find(all.ids[i]) : nullptr;
        OfferView offer{all.ids[i], all.rows[i].name, all.rows[i].description, all.rows[i].goal};
        offer.current = progress && progress->agenda == offer.id;
        offer.begun = chapter != nullptr;
        if (chapter && chapter->epilogue) offer.ending = chapter->epilogue->ending;
        items.push_back(std::move(offer));
    }
    return list_reply(items);
}

Reply arks_view(const World& world, const Request& request) {
    std::vector<ArkView> items;
    for (const Id ship : game::agendas::Gauge(world, faction_viewed(world, request)).ships()) {
        if (world.get<mechatronic::Ship>(ship).totals.built[mechatronic::Rating::cryo_beds] <= 0) continue;
        auto checks = game::agendas::fitness_to_leave(world, ship);
        const bool fit = std::ranges::all_of(checks, &game::agendas::Reading::met);
        items.push_back({ship, name_of(world, ship), fit, std::move(checks)});
    }
    return list_reply(items);
}

}  // namespace
}  // namespace agendas

std::vector<Route> agenda_offer_routes() {
    return {
        {"GET", "agenda/offers", agendas::offers_view, "Agendas that could be taken up",
         many<agendas::OfferView>()},
        {"GET", "agenda/onward", agendas::arks_view, "Ships that could leave the system",
         many<agendas::ArkView>()},
    };
}

}  // namespace orrery::api
