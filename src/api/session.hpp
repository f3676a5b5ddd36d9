#pragma once

#include "api/autosaver.hpp"
#include "api/habitat_lease.hpp"
#include "api/heightmap_store.hpp"
#include "api/runner.hpp"
#include "api/save_folder.hpp"
#include "api/sketchbook.hpp"

namespace orrery::api {

enum class JobState : std::uint8_t { running, done, failed, cancelled };
BOOST_DESCRIBE_ENUM(JobState, running, done, failed, cancelled)

/// Making or loading a world.
struct Job {
    int id = 0;
    std::string title;
    JobState state{};
    std::string stage;
    double fraction = 0;
    std::optional<std::string> error;
};
BOOST_DESCRIBE_STRUCT(Job, (), (id, title, state, stage, fraction, error))

struct SessionState {
    std::optional<RunState> world;
    std::optional<Job> job;
};
BOOST_DESCRIBE_STRUCT(SessionState, (), (world, job))

/// What a server holds: at most one open world, the job that may replace it, saves and sketches.
/// Every method may be called from any thread.
class Session {
public:
    /// New worlds take these packs and settings.
    Session(SaveFolder saves, std::vector<std::string> pack_folders, std::vector<std::string> settings);

    [[nodiscard]] const SaveFolder& saves() const { return saves_; }
    [[nodiscard]] const std::vector<std::string>& pack_folders() const { return pack_folders_; }
    [[nodiscard]] const std::vector<std::string>& settings() const { return settings_; }
    Sketchbook& sketches() { return sketches_; }
    HabitatLeases& habitat_leases() { return habitat_leases_; }
    HeightmapStore& heightmaps() { return heightmaps_; }
    [[nodiscard]] std::shared_ptr<const Content> content(
        const std::vector<std::string>& more_settings = {}) const;
    [[nodiscard]] SessionState state() const;
    /// Throws Refused if no world is open.
    [[nodiscard]] std::shared_ptr<Runner> runner() const;

    /// A campaign that came from a save has its name, and opens paused.
    void open(game::Campaign campaign, const std::optional<std::string>& save_name);
    /// Makes a campaign on another thread, then opens it.
    void start_job(std::string title, std::function<game::Campaign(const Progress&)> make,
                   std::optional<std::string> save_name);
    void cancel_job();
    /// Stores the open world if it has unsaved changes, leaving the save `in_use` as it is.
    void autosave(const std::optional<std::string>& in_use = {});
    /// A client holds this while it listens. When the last one lets go, a game with a player pauses and
    /// is backed up.
    [[nodiscard]] std::shared_ptr<void> attend();

private:
    void part();

    SaveFolder saves_;
    std::vector<std::string> pack_folders_;
    std::vector<std::string> settings_;
    HeightmapStore heightmaps_{saves_.folder() + "/heightmaps"};
    Sketchbook sketches_;
    HabitatLeases habitat_leases_;

    mutable std::mutex mutex_;
    std::shared_ptr<Runner> runner_;
    std::unique_ptr<Autosaver> autosaver_;
    int clients_ = 0;
    std::optional<Job> job_;
    std::jthread job_thread_;
};

}  // namespace orrery::api
