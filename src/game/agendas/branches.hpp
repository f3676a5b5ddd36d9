#pragma once

#include "content/content.hpp"

namespace orrery::game::agendas {

// PROVISIONAL until the pack has branches.
inline const std::vector<std::string>& science_branches(const Content& /*content*/) {
    static const std::vector<std::string> ids{"astronomy", "geology",   "atmospherics", "biology",
                                              "physics",   "materials", "engineering",  "society"};
    return ids;
}

}  // namespace orrery::game::agendas
