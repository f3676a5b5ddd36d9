#include "core/parallel.hpp"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/parallel_for.h>

#include <algorithm>
#include <future>
#include <optional>

namespace orrery {

void parallel_blocks(std::size_t count, std::size_t block_size,
                     const std::function<void(std::size_t, std::size_t)>& body) {
    parallel_for((count + block_size - 1) / block_size, [&](std::size_t block) {
        body(block * block_size, std::min(count, (block + 1) * block_size));
    });
}

#ifdef __SANITIZE_THREAD__
// ThreadSanitizer cannot see how a TBB that was built without it hands work over, so it gets plain threads.
void parallel_for(std::size_t count, const std::function<void(std::size_t)>& body) {
    const auto every_other = [&](std::size_t first) {
        for (std::size_t index = first; index < count; index += 2) body(index);
    };
    auto odd = std::async(count > 1 ? std::launch::async : std::launch::deferred, every_other, 1);
    every_other(0);
    odd.get();
}
#else
void parallel_for(std::size_t count, const std::function<void(std::size_t)>& body) {
    if (count == 1)
        body(0);
    else
        tbb::parallel_for(std::size_t{0}, count, body);
}
#endif

void limit_threads(std::size_t count) {
    static std::optional<tbb::global_control> cap;
    cap.reset();
    if (count > 0) cap.emplace(tbb::global_control::max_allowed_parallelism, count);
}

}  // namespace orrery
