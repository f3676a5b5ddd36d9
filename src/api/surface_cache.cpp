#include "api/surface_cache.hpp"

#include <atomic>
#include <future>
#include <list>
#include <mutex>

#include "core/hash.hpp"
#include "domains/mapping/generate.hpp"
#include "script/fault.hpp"

namespace orrery::api {
namespace {

class SurfaceCache {
public:
    struct Job {
        std::string key;
        std::size_t tiles = 0;
        std::string stage = "waiting";
        double fraction = 0;
        std::shared_future<mapping::Surface> surface;

        [[nodiscard]] bool done() const {
            return surface.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
        }
    };

    SurfaceCache() = default;
    SurfaceCache(const SurfaceCache&) = delete;
    SurfaceCache& operator=(const SurfaceCache&) = delete;
    ~SurfaceCache() {
        closing_ = true;
        for (const Job& job : jobs_) job.surface.wait();
    }

    /// The job as it stands.
    Job request(const World& world, Id body) {
        const std::string key = surface_key(world, body);
        const std::size_t tiles = mapping::grid_of(world.content(), world.get<mapping::Recipe>(body)).size();
        const std::scoped_lock lock(mutex_);
        auto job = std::ranges::find(jobs_, key, &Job::key);
        if (job == jobs_.end()) {
            std::list<Job> fresh{{.key = key, .tiles = tiles}};
            job = fresh.begin();
            job->surface = std::async(std::launch::async,
                                      [this, body, job, held = std::make_unique<World>(world)] mutable {
                                          // The future keeps this closure, which must not keep the world's
                                          // own surfaces.
                                          const auto snapshot = std::move(held);
                                          return generate(*snapshot, body, *job);
                                      });
            jobs_.splice(jobs_.begin(), fresh);
        }
        jobs_.splice(jobs_.begin(), jobs_, job);
        evict();
        return *job;
    }

private:
    mapping::Surface generate(const World& world, Id body, Job& job) {
        const std::scoped_lock turn(generating_);
        const Progress progress([&](std::string_view stage, double fraction) {
            if (closing_) throw Cancelled();
            const std::scoped_lock lock(mutex_);
            job.stage = stage;
            job.fraction = fraction;
        });
        return mapping::generate_surface(world.engine(), world.content(), world.seed(),
                                         world.get<mapping::Recipe>(body), progress);
    }

    /// Drops finished jobs past the limit, but never the latest.
    void evict() {
        constexpr std::size_t most_tiles_kept = 10'000'000;
        std::size_t tiles = 0;
        jobs_.remove_if([&](const Job& job) {
            tiles += job.tiles;
            return tiles > most_tiles_kept && &job != &jobs_.front() && job.done();
        });
    }

    std::mutex mutex_;
    std::mutex generating_;
    std::atomic<bool> closing_ = false;
    /// The most recently asked for comes first.
    std::list<Job> jobs_;
};

/// A view cannot switch a mod off, and must not pass for whole a map that lacks the mod's work.
mapping::Surface without_new_fault(const World& world, const mapping::Surface& surface) {
    for (const script::Fault& fault : surface.faults)
        if (!script::has_failed(world, fault.mod)) fail("{}", fault.sentence());
    return surface;
}

SurfaceCache& surface_cache() {
    static SurfaceCache cache;
    return cache;
}

}  // namespace

std::string surface_key(const World& world, Id body) {
    return to_hex(
        hash_value(std::array{hash_bytes(world.seed()), hash_value(world.get<mapping::Recipe>(body)),
                              hash_value(world.content().resolved())}));
}

SurfaceStatus request_surface(const World& world, Id body) {
    if (const auto* state = world.find<mapping::Surface>(body)) return {*state};
    const auto job = surface_cache().request(world, body);
    return job.done() ? SurfaceStatus{without_new_fault(world, job.surface.get())}
                      : SurfaceStatus{{}, job.stage, job.fraction};
}

mapping::Surface await_surface(const World& world, Id body) {
    if (const auto* state = world.find<mapping::Surface>(body)) return *state;
    return without_new_fault(world, surface_cache().request(world, body).surface.get());
}

}  // namespace orrery::api
