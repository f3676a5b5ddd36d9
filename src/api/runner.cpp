#include "api/runner.hpp"

#include <cmath>

#include "core/hash.hpp"
#include "game/playing/news.hpp"
#include "io/save.hpp"
#include "kernel/detail.hpp"
#include "kernel/events.hpp"
#include "kernel/scheduler.hpp"
#include "script/fault.hpp"

namespace orrery::api {
namespace {

/// Differs even from those of an earlier server, which a client may have outlived.
std::string fresh_key() { return to_hex(std::chrono::system_clock::now().time_since_epoch().count()); }

}  // namespace

Runner::Runner(game::Campaign campaign, bool paused, std::optional<std::string> save_name)
    : campaign_(std::move(campaign)),
      state_{.key = fresh_key(),
             .seed = campaign_.setup.seed,
             .system = campaign_.world.global<game::SystemName>().name,
             .save_name = std::move(save_name),
             .paused = paused,
             .warp = campaign_.world.rules<game::StartRules>().warp},
      watch_(campaign_.world) {
    state_.reached_warp = paused ? 0 : state_.warp;
    state_.unsaved = !state_.save_name;
    mod_faults_ = script::faults_in(campaign_.world).size();
    pacer_.restart();
    publish();
    thread_ = std::jthread([this](const std::stop_token& stop) { loop(stop); });
}

RunState Runner::state() const {
    const std::scoped_lock lock(mutex_);
    return published_;
}

std::shared_ptr<const World> Runner::snapshot() {
    std::shared_ptr<const World> taken;
    call([&] {
        if (!snapshot_) snapshot_ = std::make_shared<const World>(campaign_.world);
        if (way_back_) std::tie(way_back_, way_back_taken_) = std::pair(snapshot_, Pacer::Clock::now());
        taken = snapshot_;
    });
    return taken;
}

void Runner::inspect(const std::function<void(const game::Campaign&)>& look) {
    call([&] { look(campaign_); });
}

void Runner::submit(const AnyOrder& order) {
    call([&] {
        // Looking around is not something one would want to undo.
        const bool undoable = state_.paused && order.fields().type != &type_of<SetFocus>();
        auto before = undoable ? std::optional(campaign_) : std::nullopt;
        if (const auto taken = campaign_.submit(order); !taken) throw Refused(taken.error().reason);
        if (before) undo_steps_.push_back(*std::move(before));
        if (std::ssize(undo_steps_) > campaign_.world.rules<game::OrderRules>().undo_steps)
            undo_steps_.pop_front();
        if (order.fields().type == &type_of<SetDetailBudget>()) full_budget_.reset();
        // What a player has just done is no news to them.
        watch_.skip(campaign_.world);
        way_back_.reset();
        ++state_.revision;
        note_change();
    });
}

void Runner::undo() {
    call([&] {
        if (undo_steps_.empty())
            throw Refused("There is nothing to undo: only orders given while paused can be.");
        undo_steps_.back().reactions = campaign_.reactions;
        campaign_ = std::move(undo_steps_.back());
        undo_steps_.pop_back();
        watch_.skip(campaign_.world);
        way_back_.reset();
        state_.key = fresh_key();
        ++state_.revision;
        note_change();
    });
}

void Runner::set_clock(std::optional<bool> paused, std::optional<double> warp, std::optional<Seconds> until) {
    if (warp && (*warp < 1 || *warp > game::fastest_warp))
        fail("warp must be from 1 to {}", game::fastest_warp);
    call([&] {
        if (until && (*until <= campaign_.world.now() || *until > end_of_time))
            fail("until_seconds must be later than the world's clock, and before {}",
                 format_date(end_of_time));
        state_.warp = warp.value_or(state_.warp);
        if (paused.value_or(state_.paused && !until))
            halt(paused ? std::nullopt : state_.stopped_by);
        else
            start_clock();
        state_.until_seconds = until;
    });
}

void Runner::seek_next_event() {
    call([&] {
        const World& world = campaign_.world;
        const Seconds longest_wait = span_of_days(world.rules<game::AlertRules>().longest_wait_days);
        start_clock();
        state_.seeking = true;
        state_.until_seconds = std::min(world.now() + longest_wait, end_of_time);
    });
}

bool Runner::wait_for_player() {
    bool has_player = false;
    call([&] {
        has_player = campaign_.world.global<Attention>().player != Id::none;
        if (has_player && !state_.paused) halt(Stop::absence);
    });
    return has_player;
}

void Runner::set_reactions(const Table<std::optional<game::Reaction>>& changes) {
    call([&] {
        const auto& categories = campaign_.world.rules<game::AlertRules>().category;
        Table<game::Reaction> reactions = campaign_.reactions;
        for (std::size_t i = 0; i < changes.size(); ++i) {
            const std::string& id = changes.ids[i];
            const auto* category = categories.find(id);
            if (!category) fail("there is no category of event '{:.60}'{}", id, suggest(id, categories.ids));
            reactions[id] = changes.rows[i].value_or(game::usual_reaction(campaign_.world, *category));
        }
        campaign_.reactions = std::move(reactions);
        ++state_.revision;
        note_change();
    });
}

void Runner::dismiss_alerts(const std::optional<std::vector<EventId>>& ids) {
    call([&] { watch_.dismiss(ids); });
}

void Runner::step(Seconds duration) {
    // Nothing else is answered meanwhile, so it must be short.
    if (duration < 1 || duration > seconds_per_day) fail("a step is from 1 to {} seconds", seconds_per_day);
    call([&] {
        halt();
        undo_steps_.clear();
        ++state_.revision;
        note_change();
        game::run_for(campaign_.world, duration);
        watch_.hear(campaign_, false);
    });
}

void Runner::save(const std::string& path, const std::string& name) {
    const std::scoped_lock one_at_a_time(saving_);
    std::optional<game::Campaign> copy;
    std::uint64_t changes = 0;
    call([&] {
        copy = game::Campaign(campaign_);
        changes = changes_;
    });
    io::write_save(*copy, path);
    call([&] {
        state_.save_name = name;
        state_.unsaved = changes != changes_;
    });
}

bool Runner::back_up(const SaveFolder& saves, const std::string& name) {
    const std::scoped_lock one_at_a_time(saving_);
    Backup backup{name};
    try {
        std::optional<game::Campaign> copy;
        call([&] {
            copy = game::Campaign(campaign_);
            backup.date = state_.date;
        });
        if (copy) io::write_save(*copy, saves.prepare(name));
    } catch (const std::exception& error) {
        backup.error = error.what();
    }
    call([&] { state_.backup = backup; });
    return !backup.error;
}

void Runner::call(const std::function<void()>& work) {
    std::packaged_task<void()> task([&] {
        work();
        publish();
    });
    auto done = task.get_future();
    {
        const std::scoped_lock lock(mutex_);
        calls_.push_back(std::move(task));
    }
    wake_.notify_one();
    done.get();
}

void Runner::loop(const std::stop_token& stop) {
    while (!stop.stop_requested()) {
        std::unique_lock lock(mutex_);
        const auto called = [&] { return !calls_.empty(); };
        if (state_.paused)
            wake_.wait(lock, stop, called);
        else
            wake_.wait_until(lock, stop, pacer_.next_slice(), called);
        auto calls = std::exchange(calls_, {});
        lock.unlock();
        for (auto& task : calls) task();
        if (!state_.paused && Pacer::Clock::now() >= pacer_.next_slice()) run_slice();
    }
}

void Runner::run_slice() {
    try {
        if (campaign_.world.now() == end_of_time) fail("This world has reached the last date that it can.");
        keep_a_way_back();
        const Seconds began = campaign_.world.now();
        AlertWatch unheard = watch_;
        std::optional<Seconds> stop;
        const auto must_stop = [&] {
            const auto heard = watch_.hear(campaign_, state_.seeking);
            if (!stop) stop = heard;
            return stop.has_value() || script::faults_in(campaign_.world).size() > mod_faults_;
        };
        const auto reading =
            pacer_.run_slice(campaign_.world, state_.seeking ? game::fastest_warp : state_.warp,
                             state_.until_seconds.value_or(end_of_time), must_stop);
        if (stop && *stop > began && *stop < campaign_.world.now()) go_back_to(*stop, std::move(unheard));
        if (reading) {
            state_.reached_warp = reading->reached_warp;
            state_.held_by = reading->held_by;
            adapt_budget(reading->slowest_step_s);
        }
        if (stop || campaign_.world.now() == state_.until_seconds) {
            halt(stop             ? std::optional(Stop::event)
                 : state_.seeking ? std::optional(Stop::no_event)
                                  : std::nullopt);
            ++state_.revision;
        }
    } catch (const std::exception& error) {
        halt();
        state_.fault = error.what();
    }
    note_change();
    publish();
}

void Runner::keep_a_way_back() {
    constexpr std::chrono::seconds longest_rerun{2};
    const auto now = Pacer::Clock::now();
    if (way_back_ && now < way_back_taken_ + longest_rerun) return;
    const bool may_stop = state_.seeking || campaign_.world.global<Attention>().player != Id::none ||
                          std::ranges::contains(campaign_.reactions.rows, game::Reaction::pause);
    way_back_ = may_stop ? std::make_shared<const World>(campaign_.world) : nullptr;
    way_back_taken_ = now;
}

void Runner::go_back_to(Seconds instant, AlertWatch watch) {
    if (!way_back_) return;
    World late = std::exchange(campaign_.world, World(*way_back_));
    Scheduler::advance(campaign_.world, instant);
    // An event that is dated before the step that finds it has not been recorded yet.
    if (watch.hear(campaign_, state_.seeking))
        watch_ = std::move(watch);
    else
        campaign_.world = std::move(late);
}

void Runner::start_clock() {
    halt();
    state_.paused = false;
    state_.reached_warp = state_.warp;
    state_.fault.reset();
    undo_steps_.clear();
    pacer_.restart();
}

void Runner::halt(std::optional<Stop> why) {
    state_.stopped_by = why;
    state_.seeking = false;
    state_.paused = true;
    state_.reached_warp = 0;
    state_.held_by.reset();
    state_.until_seconds.reset();
}

void Runner::adapt_budget(double slowest_step_s) {
    const Count budget = detail_budget(campaign_.world);
    const Count adapted = adapted_budget(budget, full_budget_.value_or(budget), slowest_step_s);
    if (adapted == budget) return;
    full_budget_ = full_budget_.value_or(budget);
    const auto order = fmt::format(R"({{"type":"set_detail_budget","units":{}}})", adapted);
    if (campaign_.submit(AnyOrder(campaign_.world.engine(), order))) ++state_.revision;
    way_back_.reset();
}

void Runner::heed_mods() {
    const auto& faults = script::faults_in(campaign_.world);
    if (faults.size() < mod_faults_) state_.fault.reset();
    if (faults.size() > mod_faults_) {
        halt();
        state_.fault = faults.back().sentence() + ". If you go on, it stays switched off.";
    }
    mod_faults_ = faults.size();
}

void Runner::note_change() {
    snapshot_.reset();
    ++changes_;
    state_.unsaved = true;
}

void Runner::publish() {
    heed_mods();
    const World& world = campaign_.world;
    const EventId next_event = world.global<EventLog>().next_id;
    if (std::exchange(next_event_, next_event) != next_event) ++state_.revision;
    state_.seconds = world.now();
    state_.date = format_date(world.now());
    state_.alerts = watch_.alerts();
    state_.can_undo = !undo_steps_.empty();
    const std::scoped_lock lock(mutex_);
    published_ = state_;
}

}  // namespace orrery::api
