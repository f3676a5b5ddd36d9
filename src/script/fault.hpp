#pragma once

#include <string>
#include <vector>

#include "core/reflect.hpp"

namespace orrery {
class World;
}

namespace orrery::script {

/// A mod that failed. Its code does not run again until `resume_mod` is ordered.
struct Fault {
    std::string mod;
    /// It starts with the file and line.
    std::string message;

    [[nodiscard]] std::string sentence() const {
        return fmt::format("The mod '{}' failed at {}", mod, message);
    }
};
BOOST_DESCRIBE_STRUCT(Fault, (), (mod, message))

/// Oldest first.
const std::vector<Fault>& faults_in(const World& world);
bool has_failed(const World& world, std::string_view mod);

/// Suspends the mod and records an event, unless it is suspended already.
void report(World& world, const Fault& fault);

/// For commands, which have no clock to pause: throws InputError for a fault past the first `known`.
void require_no_fault(const World& world, std::size_t known = 0);

}  // namespace orrery::script
