#pragma once

#include <string>
#include <vector>

#include "kernel/world.hpp"

namespace orrery::api {

/// Strikes the names of undiscovered bodies and colonies from sentences that the simulation wrote without
/// a reader in mind, such as "disturbed by Jupiter". It leaves a name that is also a word of something in
/// sight, or of `said`. The world must outlive it.
class Veil {
public:
    Veil(const World& world, Id viewer, std::string said = {});

    [[nodiscard]] std::string over_text(std::string text) const;
    [[nodiscard]] std::string over_json(std::string json) const;

    static constexpr std::string_view stand_in = "something uncharted";

private:
    [[nodiscard]] bool is_in_use(const std::string& name) const;
    void strike(std::string& text, const std::string& name, std::string_view spelling) const;

    const World* world_;
    Id viewer_;
    std::string said_;
    /// Longest first, as one may hold another.
    std::vector<std::string> hidden_;
};

}  // namespace orrery::api
