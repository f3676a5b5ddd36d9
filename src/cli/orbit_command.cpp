#include "cli/command.hpp"
#include "game/engine.hpp"
#include "io/orbit_case.hpp"
#include "kernel/events.hpp"

namespace orrery::cli {
namespace {

struct OrbitOptions {
    std::string file;
    std::string duration;
    std::optional<std::string> interval;
    std::string detail = "auto";
    ContentOptions content;
};

int print_orbits(const OrbitOptions& options) {
    constexpr Seconds most_rows = 100'000'000;
    const Table<orbital::Mode> modes{
        {"auto", "kepler", "newton"},
        {orbital::Mode::automatic, orbital::Mode::kepler, orbital::Mode::newton}};
    const orbital::Mode mode = modes.at(options.detail, "detail");
    const Seconds duration = parse_duration(options.duration);
    const Seconds interval =
        options.interval ? parse_duration(*options.interval) : std::max<Seconds>(duration, 1);
    if (interval < 1) fail("--every must be a second or more");
    const auto bodies = io::read_orbit_case(options.file);
    if ((duration / interval + 1) * std::ssize(bodies) > most_rows)
        fail("that would print more than {} rows; raise --every", most_rows);
    game::OrbitCase run(options.content.load(), bodies, mode);

    print_line("day,body,x,y,z,vx,vy,vz,detail");
    for (Seconds multiple = 0; multiple < duration + interval; multiple += interval) {
        const Seconds instant = std::min(multiple, duration);
        std::string rows;
        for (const auto& [name, state, newton] : run.sample(instant)) {
            const auto& [position, velocity] = state;
            fmt::format_to(std::back_inserter(rows), "{},{},{},{},{},{},{},{},{}\n",
                           static_cast<double>(instant) / seconds_per_day, io::csv_field(name), position.x,
                           position.y, position.z, velocity.x, velocity.y, velocity.z,
                           newton ? "newton" : "kepler");
        }
        print_text(rows);
    }
    for (const Event& event : run.world().global<EventLog>().events)
        if (event.kind == "collision")
            fmt::print(stderr, "day {:.4f}: {}\n", static_cast<double>(event.seconds) / seconds_per_day,
                       event.text);
    return 0;
}

}  // namespace

Command orbit_command() {
    const auto options = std::make_shared<OrbitOptions>();
    Command command{
        "orbit",
        "Move point masses, and print their states as CSV",
        {{"CASE", "FILE.json", "Its bodies: name, gm, radius, position, velocity", &options->file, true},
         {"--for", "DURATION", "A number with h, d or y", &options->duration, true},
         {"--every", "DURATION", "Between rows; by default only the start and the end", &options->interval},
         {"--detail", "auto|kepler|newton", "auto by default", &options->detail}},
        [options] { return print_orbits(*options); }};
    options->content.add_to(command);
    return command;
}

}  // namespace orrery::cli
