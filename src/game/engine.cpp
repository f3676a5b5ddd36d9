#include "game/engine.hpp"

#include "domains/atmosphere/install.hpp"
#include "domains/biosphere/install.hpp"
#include "domains/economy/install.hpp"
#include "domains/faction/install.hpp"
#include "domains/geology/install.hpp"
#include "domains/infrastructure/install.hpp"
#include "domains/mapping/install.hpp"
#include "domains/mechatronic/install.hpp"
#include "domains/orbital/install.hpp"
#include "domains/orbital/transfer/rules.hpp"
#include "domains/personnel/install.hpp"
#include "game/admiralty/install.hpp"
#include "game/agendas/install.hpp"
#include "game/automation/install.hpp"
#include "game/campaign.hpp"
#include "game/climate/airs.hpp"
#include "game/combat/orders.hpp"
#include "game/deals/contracts.hpp"
#include "game/deals/offers.hpp"
#include "game/geology/install.hpp"
#include "game/knowledge/install.hpp"
#include "game/life/install.hpp"
#include "game/missions/install.hpp"
#include "game/mods/hooks.hpp"
#include "game/playing/install.hpp"
#include "game/politics/install.hpp"
#include "game/probes/orders.hpp"
#include "game/scenarios/staging.hpp"
#include "game/sight/fog.hpp"
#include "game/statecraft/council.hpp"
#include "kernel/languages.hpp"
#include "script/call.hpp"

namespace orrery::game {
namespace {

struct FullEngine : Engine {
    FullEngine() {
        install_languages(*this);
        script::install(*this);
        orbital::install(*this);
        geology::install(*this);
        atmosphere::install(*this);
        mapping::install(*this);
        biosphere::install(*this);
        personnel::install(*this);
        mechatronic::install(*this);
        infrastructure::install(*this);
        economy::install(*this);
        faction::install(*this);
        orbital::install_transfers(*this);
        install_probes(*this);
        install_setup(*this);
        install_airs(*this);
        install_geology(*this);
        install_life(*this);
        install_knowledge(*this);
        install_naming(*this);
        install_agendas(*this);
        install_missions(*this);
        install_automation(*this);
        install_admiralty(*this);
        install_politics(*this);
        deals::install_offers(*this);
        deals::install_contracts(*this);
        combat::install_combat(*this);
        statecraft::install_statecraft(*this);
        install_scenarios(*this);
        install_campaign(*this);
        install_playing(*this);
        mods::install_mods(*this);
    }
};

}  // namespace

const Engine& engine() {
    static const FullEngine full;
    return full;
}

std::shared_ptr<const Content> load_content(const std::vector<std::string>& folders,
                                            const std::vector<std::string>& settings,
                                            const std::optional<Pack>& last) {
    std::vector<Pack> packs{core_pack()};
    for (const std::string& folder : folders) packs.push_back(read_pack(folder));
    if (last) packs.push_back(*last);
    return Content::load(engine().schema, packs, settings);
}

}  // namespace orrery::game
