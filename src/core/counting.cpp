#include "core/counting.hpp"
#include "core/sorting.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <stdexcept>

namespace orrery {

Count checked_add(Count a, Count b) {
    Count sum = 0;
    if (__builtin_add_overflow(a, b, &sum)) throw std::overflow_error("a count has outgrown 64 bits");
    return sum;
}

Count carry_over(double amount, double& remainder) {
    const double due = amount + remainder;
    if (!(std::abs(due) < 0x1p63)) throw std::overflow_error("a count has outgrown 64 bits");
    remainder = due - std::trunc(due);
    return static_cast<Count>(due);
}

std::vector<Count> apportion(Count total, std::span<const Count> weights) {
    const Count sum = std::ranges::fold_left(weights, Count{0}, checked_add);
    if (total < 0 || sum <= 0) throw std::logic_error("apportion needs a total and some weight");
    std::vector<Count> shares;
    std::vector<Count> remainders;
    Count left = total;
    for (const Count weight : weights) {
        const auto exact = static_cast<__int128_t>(total) * weight;
        shares.push_back(static_cast<Count>(exact / sum));
        remainders.push_back(static_cast<Count>(exact % sum));
        left -= shares.back();
    }
    std::vector<std::size_t> order(weights.size());
    std::ranges::iota(order, 0);
    sort_stably(order, std::greater{}, [&](std::size_t i) { return remainders[i]; });
    for (Count i = 0; i < left; ++i) ++shares[order[i]];
    return shares;
}

}  // namespace orrery
