#include <filesystem>

#include "api/reference/openapi.hpp"
#include "cli/command.hpp"
#include "content/load_order.hpp"
#include "core/text.hpp"
#include "game/setup.hpp"
#include "io/file_sink.hpp"
#include "io/mods/library.hpp"
#include "io/schemas/json_schema.hpp"

namespace orrery::cli {
namespace {

struct PackOptions {
    std::string action;
    std::optional<std::string> target, from;
};

std::string with_id(std::string_view text, const std::string& id) {
    constexpr std::string_view placeholder = "my_pack";
    std::string made(text);
    for (std::size_t at = made.find(placeholder); at != std::string::npos;
         at = made.find(placeholder, at + id.size()))
        made.replace(at, placeholder.size(), id);
    return made;
}

void write_skeleton(const std::string& folder, const std::optional<std::string>& from) {
    namespace fs = std::filesystem;
    if (fs::exists(folder) && !(fs::is_directory(folder) && fs::is_empty(folder)))
        fail("{} exists already; name a new or empty folder", folder);
    std::string id =
        game::id_like(fs::weakly_canonical(fs::absolute(folder) / "").parent_path().filename().string());
    if (!is_snake_case(id) || id == "core") id = "my_pack";
    const Pack model = !from            ? embedded_pack("", pack_skeleton_files())
                       : from == "core" ? core_pack()
                                        : io::shelved_pack(*from);
    io::write_folder(folder, [&](const io::FileSink& sink) {
        for (const PackFile& file : model.files)
            sink(file.path, from ? std::string(file.bytes.bytes()) : with_id(file.bytes.bytes(), id));
        sink(".schemas/pack.json", io::file_schema(io::SchemaFile::pack));
        sink(".schemas/manifest.json", io::file_schema(io::SchemaFile::manifest));
    });
    fmt::print(stderr, "The pack '{}' is in {}\nTry it with `orrery check` and `orrery play --pack`.\n",
               from.value_or(id), folder);
}

int manage_packs(const PackOptions& options) {
    if (options.action == "new") {
        if (options.target.value_or("").empty()) fail("say in which folder, as in `orrery pack new my_pack`");
        write_skeleton(*options.target, options.from);
        return 0;
    }
    if (options.action != "list")
        fail("there is no action '{}'{}", options.action, suggest(options.action, {"new", "list"}));
    if (options.target || options.from) fail("`pack list` takes nothing more");
    for (const io::ShelvedPack& pack : io::shelved_packs())
        print_line(fmt::format("{}\t{}\t{}\t{}", pack.manifest.id, pack.manifest.version,
                               pack.folder.value_or("(built in)"), pack.error.value_or(pack.manifest.name)));
    return 0;
}

}  // namespace

Command pack_command() {
    const auto options = std::make_shared<PackOptions>();
    return {"pack",
            "Start a new pack, or list the installed ones",
            {{"ACTION", "new|list", "What to do", &options->action, true},
             {"DIR", "DIR", "The new pack's folder, which gives a skeleton its id", &options->target},
             {"--from", "ID", "Copy this installed pack, or core, with its id, in place of the skeleton",
              &options->from}},
            [options] { return manage_packs(*options); }};
}

Command schema_command() {
    const auto kind = std::make_shared<std::string>();
    return {"schema",
            "Print the JSON Schema of a pack's files, or the OpenAPI file",
            {{"KIND", "pack|manifest|openapi", "Which one", kind.get(), true}},
            [kind] {
                if (*kind != "openapi" && !std::ranges::contains(type_of<io::SchemaFile>().choices, *kind))
                    fail("there is no schema '{}'{}", *kind, suggest(*kind, {"pack", "manifest", "openapi"}));
                print_text(*kind == "openapi"
                               ? api::openapi_text()
                               : io::file_schema(choice_named<io::SchemaFile>(*kind, "schema")));
                return 0;
            }};
}

}  // namespace orrery::cli
