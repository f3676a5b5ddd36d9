#pragma once

#include <vector>

#include "domains/orbital/sky.hpp"

namespace orrery::api {

/// The sky as a faction has measured it. The orbit of a body that it has only detected is off in size,
/// shape and tilt, always the same way, and by less as it grows more certain.
class RoughSky {
public:
    RoughSky(const World& world, Id viewer);

    [[nodiscard]] orbital::Sky::Sighting sight(Id body) const;
    /// The most by which the size of its orbit may be off, as a share of it.
    [[nodiscard]] double error_share(Id body) const;
    /// What the size of its orbit seems to be, over what it is.
    [[nodiscard]] double stretch(Id body) const;

    const orbital::Sky truth;

private:
    [[nodiscard]] orbital::Conic guess(Id body, orbital::Conic conic) const;

    const World* world_;
    Id viewer_;
    std::vector<orbital::Hierarchy::Place> places_;
};

/// To two significant digits.
double roughly(double figure);

}  // namespace orrery::api
