#pragma once

#include "domains/infrastructure/colony.hpp"

namespace orrery::infrastructure {

inline constexpr Count most_buildings = 100'000'000;

/// The seam of a mine's good at that deposit, or else the best. It is slow.
std::optional<geology::Seam> find_seam(const World& world, Id body, GoodRow good,
                                       std::optional<int> deposit = {});

/// Whether the process can run at the colony's site, its seam aside.
Checked<void> check_suits(const World& world, Id colony, const Process& process);
/// The same, and for a mine that there is such a seam, which it gives.
Checked<std::optional<geology::Seam>> check_process(const World& world, Id colony, const Process& process,
                                                    std::optional<int> deposit = {});

/// By GoodRow, the materials that its queue has yet to use.
std::vector<double> queued_kg(const World& world, Id colony);

/// Joins `added` to the works of the same process and seam, or gives it an id of its own. A hull makes the
/// colony a cylinder.
void add_works(World& world, Id colony, Works added);
/// Takes out so many buildings, those that are off first. A works with none left is forgotten.
Works take_works(Colony& colony, int id, Count count);

}  // namespace orrery::infrastructure
