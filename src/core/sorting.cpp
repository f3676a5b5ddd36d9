#include "core/sorting.hpp"

#include <numeric>
#include <utility>
#include <vector>

namespace orrery {

void sort_positions(const Sortable& items, std::size_t count) {
    if (count < 2) return;
    std::vector<std::size_t> source(count);
    std::ranges::iota(source, 0UZ);
    std::ranges::stable_sort(source, [&](std::size_t a, std::size_t b) { return items.before(a, b); });
    // Follows each cycle of the permutation once.
    for (std::size_t start = 0; start < count; ++start)
        for (std::size_t at = start; source[at] != at;) {
            const std::size_t from = std::exchange(source[at], at);
            if (from == start) break;
            items.swap(at, from);
            at = from;
        }
}

}  // namespace orrery
