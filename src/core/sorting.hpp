#pragma once

#include <algorithm>
#include <functional>
#include <ranges>

namespace orrery {

/// The items of a list, known only by their positions.
class Sortable {
public:
    virtual ~Sortable() = default;
    [[nodiscard]] virtual bool before(std::size_t a, std::size_t b) const = 0;
    virtual void swap(std::size_t a, std::size_t b) const = 0;
};

void sort_positions(const Sortable& items, std::size_t count);

/// Gives what std::ranges::stable_sort does. That is compiled anew for each caller, which cost a twentieth
/// of the build.
template <std::ranges::random_access_range Range, class Less = std::less<>, class Key = std::identity>
void sort_stably(Range&& range, Less less = {}, Key key = {}) {
    struct Items final : Sortable {
        std::ranges::iterator_t<Range> first;
        Less& less;
        Key& key;

        Items(std::ranges::iterator_t<Range> its_first, Less& its_less, Key& its_key)
            : first(its_first), less(its_less), key(its_key) {}
        [[nodiscard]] bool before(std::size_t a, std::size_t b) const override {
            return less(std::invoke(key, first[a]), std::invoke(key, first[b]));
        }
        void swap(std::size_t a, std::size_t b) const override { std::ranges::swap(first[a], first[b]); }
    };
    sort_positions(Items(std::ranges::begin(range), less, key), std::ranges::size(range));
}

}  // namespace orrery
