#include "api/autosaver.hpp"

#include <chrono>
#include <utility>

namespace orrery::api {

bool is_backup_due(const game::BackupRules& rules, Seconds game_s, double wall_s) {
    return wall_s >= rules.every_wall_s ||
           (wall_s >= rules.least_gap_wall_s &&
            static_cast<double>(game_s) >= rules.every_game_days * seconds_per_day);
}

Autosaver::Autosaver(std::shared_ptr<Runner> runner, SaveFolder saves, game::BackupRules rules)
    : runner_(std::move(runner)), saves_(std::move(saves)), rules_(rules) {
    if (rules_.kept == 0) return;
    thread_ =
        std::jthread([this, opened = runner_->state()](const std::stop_token& stop) { loop(stop, opened); });
}

void Autosaver::hurry() {
    {
        const std::scoped_lock lock(mutex_);
        hurried_ = true;
    }
    wake_.notify_one();
}

void Autosaver::loop(const std::stop_token& stop, RunState stored) {
    using Clock = std::chrono::steady_clock;
    constexpr std::chrono::milliseconds look_every{250};
    auto stored_at = Clock::now();
    // A new world, or one whose last backup failed, is in no file even if it stands still.
    bool missing = stored.unsaved;
    while (true) {
        std::unique_lock lock(mutex_);
        wake_.wait_for(lock, stop, look_every, [&] { return hurried_; });
        const bool hurried = std::exchange(hurried_, false);
        lock.unlock();
        if (stop.stop_requested()) return;

        RunState now = runner_->state();
        if (now.unsaved) {
            const double wall_s = std::chrono::duration<double>(Clock::now() - stored_at).count();
            if (!missing && now.seconds == stored.seconds && now.revision == stored.revision) continue;
            if (!hurried && !is_backup_due(rules_, now.seconds - stored.seconds, wall_s)) continue;
        }
        missing = now.unsaved &&
                  !runner_->back_up(saves_, saves_.oldest_name("backup", rules_.kept, now.save_name));
        stored = std::move(now);
        stored_at = Clock::now();
    }
}

}  // namespace orrery::api
