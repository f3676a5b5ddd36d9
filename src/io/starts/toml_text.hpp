#pragma once

#include <string>

#include "core/reflect.hpp"

namespace orrery::io {

/// A described record as the TOML table `key`, in the order of its fields. What is absent or empty is left
/// out.
std::string toml_text(Ref record, const std::string& key);

}  // namespace orrery::io
