#pragma once

#include <condition_variable>
#include <deque>
#include <future>
#include <mutex>
#include <thread>

#include "api/alert_watch.hpp"
#include "api/pacer.hpp"
#include "api/save_folder.hpp"
#include "game/campaign.hpp"

namespace orrery::api {

/// Why the clock stopped by itself: an event, none in the longest wait, or the last client's leaving.
enum class Stop : std::uint8_t { event, no_event, absence };
BOOST_DESCRIBE_ENUM(Stop, event, no_event, absence)

struct Backup {
    std::string name, date;
    std::optional<std::string> error;
};
BOOST_DESCRIBE_STRUCT(Backup, (), (name, date, error))

struct RunState {
    std::string key;
    std::uint64_t revision = 0;
    std::string seed;
    std::string system;
    std::optional<std::string> save_name;
    Seconds seconds = 0;
    std::string date;
    bool paused = true;
    double warp = 1;
    double reached_warp = 0;
    std::optional<std::string> held_by;
    bool can_undo = false;
    bool unsaved = true;
    std::optional<std::string> fault;
    std::optional<Seconds> until_seconds;
    bool seeking = false;
    std::optional<Stop> stopped_by;
    std::vector<Alert> alerts;
    std::optional<Backup> backup;
};
BOOST_DESCRIBE_STRUCT(RunState, (),
                      (key, revision, seed, system, save_name, seconds, date, paused, warp, reached_warp,
                       held_by, can_undo, unsaved, fault, until_seconds, seeking, stopped_by, alerts, backup))

/// Runs one campaign against the wall clock, on a thread that alone touches it. Every method may be
/// called from any other thread; readers get snapshots, so none can hold the world up.
class Runner {
public:
    /// A campaign that came from a save has its name.
    Runner(game::Campaign campaign, bool paused, std::optional<std::string> save_name);

    [[nodiscard]] RunState state() const;
    std::shared_ptr<const World> snapshot();
    /// The world waits meanwhile, so `look` must be quick.
    void inspect(const std::function<void(const game::Campaign&)>& look);

    /// Each throws Refused, saying why.
    void submit(const AnyOrder& order);
    void undo();
    /// With `until`, it pauses exactly there.
    void set_clock(std::optional<bool> paused, std::optional<double> warp, std::optional<Seconds> until = {});
    /// Runs flat out, and pauses at the instant of the next event that the player does not ignore.
    void seek_next_event();
    /// Pauses if the world has a player, and says whether it has.
    bool wait_for_player();
    /// By category; none goes back to the pack's.
    void set_reactions(const Table<std::optional<game::Reaction>>& changes);
    void dismiss_alerts(const std::optional<std::vector<EventId>>& ids);
    /// Pauses, and moves the clock on by exactly so much.
    void step(Seconds duration);
    /// The world runs on while the file is written.
    void save(const std::string& path, const std::string& name);
    /// The same, but the world keeps its name. A failure goes into the state, and gives false.
    bool back_up(const SaveFolder& saves, const std::string& name);

private:
    /// Runs `work` on the world's thread, and waits for it.
    void call(const std::function<void()>& work);
    void loop(const std::stop_token& stop);
    void run_slice();
    void keep_a_way_back();
    void go_back_to(Seconds instant, AlertWatch watch);
    void start_clock();
    void halt(std::optional<Stop> why = {});
    void adapt_budget(double slowest_step_s);
    /// Pauses if a mod has failed since it last looked.
    void heed_mods();
    void note_change();
    void publish();

    game::Campaign campaign_;
    RunState state_;
    Pacer pacer_;
    AlertWatch watch_;
    /// A recent state with no order since. Orbits run ahead of the clock, so to stop at one of their events
    /// the world is run again from here.
    std::shared_ptr<const World> way_back_;
    Pacer::Clock::time_point way_back_taken_;
    std::deque<game::Campaign> undo_steps_;
    std::shared_ptr<const World> snapshot_;
    std::size_t mod_faults_ = 0;
    std::uint64_t changes_ = 0;
    std::uint64_t next_event_ = 0;
    /// The budget before this machine proved too slow for it.
    std::optional<Count> full_budget_;

    /// Files are written in the order of their states, so the newest is the latest.
    std::mutex saving_;
    mutable std::mutex mutex_;
    std::condition_variable_any wake_;
    std::deque<std::packaged_task<void()>> calls_;
    RunState published_;
    std::jthread thread_;
};

}  // namespace orrery::api
