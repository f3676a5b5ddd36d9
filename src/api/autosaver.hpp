#pragma once

#include <condition_variable>
#include <memory>
#include <mutex>
#include <thread>

#include "api/runner.hpp"
#include "api/save_folder.hpp"

namespace orrery::api {

/// Whether a world that has changed is due for a backup, so long after the last one.
bool is_backup_due(const game::BackupRules& rules, Seconds game_s, double wall_s);

/// Writes one world's rotating backups on a thread of its own. The world waits only while it is copied.
class Autosaver {
public:
    Autosaver(std::shared_ptr<Runner> runner, SaveFolder saves, game::BackupRules rules);

    /// Writes one now, if anything has changed.
    void hurry();

private:
    void loop(const std::stop_token& stop, RunState stored);

    std::shared_ptr<Runner> runner_;
    SaveFolder saves_;
    game::BackupRules rules_;

    std::mutex mutex_;
    std::condition_variable_any wake_;
    bool hurried_ = false;
    std::jthread thread_;
};

}  // namespace orrery::api
