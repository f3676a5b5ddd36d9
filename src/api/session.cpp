#include "api/session.hpp"

#include "io/mods/library.hpp"

namespace orrery::api {

Session::Session(SaveFolder saves, std::vector<std::string> pack_folders, std::vector<std::string> settings)
    : saves_(std::move(saves)), pack_folders_(std::move(pack_folders)), settings_(std::move(settings)) {}

std::shared_ptr<const Content> Session::content(const std::vector<std::string>& more_settings) const {
    std::vector<std::string> settings = settings_;
    settings.append_range(more_settings);
    return io::load_packs(pack_folders_, settings, {}, io::enabled_packs());
}

SessionState Session::state() const {
    const std::scoped_lock lock(mutex_);
    return {runner_ ? std::optional(runner_->state()) : std::nullopt, job_};
}

std::shared_ptr<Runner> Session::runner() const {
    const std::scoped_lock lock(mutex_);
    if (!runner_) throw Refused("no world is open; make a new one or load a save");
    return runner_;
}

void Session::open(game::Campaign campaign, const std::optional<std::string>& save_name) {
    autosave(save_name);
    // A player needs time to look round before wages fall due.
    const bool paused = save_name || campaign.setup.scenario;
    const auto backups = campaign.world.rules<game::BackupRules>();
    auto runner = std::make_shared<Runner>(std::move(campaign), paused, save_name);
    auto autosaver = std::make_unique<Autosaver>(runner, saves_, backups);
    const std::scoped_lock lock(mutex_);
    runner_.swap(runner);
    autosaver_.swap(autosaver);
}

void Session::start_job(std::string title, std::function<game::Campaign(const Progress&)> make,
                        std::optional<std::string> save_name) {
    const std::scoped_lock lock(mutex_);
    if (job_ && job_->state == JobState::running)
        fail<Refused>("wait for '{}' to end, or cancel it", job_->title);
    job_ = Job{.id = job_ ? job_->id + 1 : 1, .title = std::move(title), .stage = "starting"};
    job_thread_ = std::jthread(
        [this, make = std::move(make), name = std::move(save_name)](const std::stop_token& stop) {
            const Progress progress([&](std::string_view stage, double fraction) {
                if (stop.stop_requested()) throw Cancelled();
                const std::scoped_lock reporting(mutex_);
                job_->stage = stage;
                job_->fraction = fraction;
            });
            JobState outcome = JobState::done;
            std::optional<std::string> fault;
            try {
                game::Campaign campaign = make(progress);
                progress.report("opening", 1);
                open(std::move(campaign), name);
            } catch (const Cancelled&) {
                outcome = JobState::cancelled;
            } catch (const std::exception& error) {
                outcome = JobState::failed;
                fault = error.what();
            }
            const std::scoped_lock ending(mutex_);
            job_->state = outcome;
            job_->error = fault;
        });
}

void Session::cancel_job() {
    const std::scoped_lock lock(mutex_);
    job_thread_.request_stop();
}

void Session::autosave(const std::optional<std::string>& in_use) {
    if (const auto world = state().world; !world || !world->unsaved) return;
    constexpr int autosaves_kept = 3;
    const std::string name = saves_.oldest_name("autosave", autosaves_kept, in_use);
    runner()->save(saves_.prepare(name), name);
}

std::shared_ptr<void> Session::attend() {
    const std::scoped_lock lock(mutex_);
    ++clients_;
    return {this, [](Session* session) { session->part(); }};
}

void Session::part() {
    std::unique_lock lock(mutex_);
    if (--clients_ > 0 || !runner_) return;
    const auto left = runner_;
    lock.unlock();
    if (!left->wait_for_player()) return;
    lock.lock();
    autosaver_->hurry();
}

}  // namespace orrery::api
