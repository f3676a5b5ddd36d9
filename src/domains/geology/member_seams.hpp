#pragma once

#include "domains/geology/mining.hpp"

namespace orrery::geology {

/// The seams of a belt's or ring's member that has `left_t` of minerals, whether or not it is singled out.
std::vector<Seam> member_seams(const World& world, Id belt, std::int64_t index, double left_t);

}  // namespace orrery::geology
