#include "api/map_views.hpp"
#include "api/reference/site.hpp"
#include "cli/command.hpp"
#include "core/embedded.hpp"
#include "domains/mapping/levels.hpp"
#include "io/map_folder.hpp"
#include "io/save.hpp"
#include "kernel/names.hpp"

namespace orrery::cli {
namespace {

struct ExportOptions {
    std::string save;
    std::optional<std::string> body;
    std::string output;
    bool site = false;
};

void export_map(World& world, Id body, const std::string& folder) {
    {
        constexpr double making_share = 0.4;
        const Progress progress = terminal_progress();
        for (const script::Fault& fault :
             mapping::make_full_surface(world, body, progress.part(0, making_share)).faults)
            fail("{}", fault.sentence());
        progress.report("writing", making_share);
        io::write_map_folder(world, body, folder);
    }
    fmt::print(stderr, "The map of {} is in {}\n", name_of(world, body), folder);
}

void export_site(const World& world, const std::vector<Id>& detailed, const std::string& folder) {
    if (client_files().empty()) fail("this build has no client, and so cannot write a site");
    io::write_folder(folder, [&](const io::FileSink& sink) {
        for (const EmbeddedFile& file : client_files()) {
            std::string bytes(file.bytes);
            // The mark by which the client knows to read files, and not to ask a server.
            if (constexpr std::string_view root = "<html"; file.path == "index.html")
                bytes.insert(bytes.find(root) + root.size(), " data-site");
            sink(std::string(file.path), bytes);
        }
        api::emit_site_data(world, detailed, sink, terminal_progress());
    });
    fmt::print(stderr, "The site is in {}; serve that folder with any web server\n", folder);
}

int export_world(const ExportOptions& options) {
    if (!options.body && !options.site) fail("name a BODY, or give --site; see --help");
    io::require_map_folder(options.output);
    World world = io::read_save(options.save).world;
    std::vector<Id> named;
    if (options.body) {
        api::Request request;
        request.parameters["body"] = *options.body;
        named.push_back(api::find_mapped_body(world, request));
    }
    if (options.site)
        export_site(world, named, options.output);
    else
        export_map(world, named.front(), options.output);
    return 0;
}

}  // namespace

Command export_command() {
    const auto options = std::make_shared<ExportOptions>();
    return {
        "export",
        "Write the map folder of a body in a saved world, or a web atlas of all of it",
        {{"SAVE", "FILE", "The world, which is not changed", &options->save, true},
         {"BODY", "NAME", "A body with a surface, by name or id. With --site, one more to map at full size",
          &options->body},
         {"--site", "", "Write a static site: the system, its maps, timeline and chronicle", &options->site},
         {"-o,--output", "DIR", "Write here", &options->output, true}},
        [options] { return export_world(*options); }};
}

}  // namespace orrery::cli
