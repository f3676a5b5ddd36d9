#include "content/content.hpp"

#include <nlohmann/json.hpp>

#include "content/load_order.hpp"
#include "content/merge.hpp"

namespace orrery {
namespace {

void add_images_and_scripts(const Pack& pack, const std::string& id, ResolvedContent& resolved) {
    for (const PackFile& file : pack.files) {
        if (file.has_extension(".lua")) {
            resolved.scripts.push_back({id, file.path, std::string(file.bytes.bytes())});
            if (!survives_json(resolved.scripts.back().text))
                fail("{}/{}: a script is Lua source, saved as UTF-8", pack.folder, file.path);
        } else if (file.has_extension(".png")) {
            if (resolved.images.find(file.path))
                fail("{}/{}: an earlier pack has an image of this name", pack.folder, file.path);
            resolved.images[file.path] = file.bytes;
        }
    }
}

}  // namespace

void Checker::refuse(Ref field, const std::string& fault) const {
    const std::string inner = key_of(field, section_).value_or("");
    throw KeyError(inner.empty() ? key_ : join_key(key_, inner), fault);
}

void Checker::out_of_range(Ref field, double least, double most) const {
    refuse(field, fmt::format("must be from {} to {}, not {}", least, most, to_json(field)));
}

void Checker::one_of(const std::string& field, const std::vector<std::string>& known,
                     std::string_view what) const {
    if (!std::ranges::contains(known, field))
        refuse(field, fmt::format("there is no {} '{}'{}", what, field, suggest(field, known)));
}

void Checker::keys_are(Ref table, const std::vector<std::string>& known, std::string_view what) const {
    const auto& ids = table.type->ids(table.data);
    for (std::size_t i = 0; i < ids.size(); ++i)
        if (!std::ranges::contains(known, ids[i]))
            refuse(table.element(i), fmt::format("there is no such {}{}", what, suggest(ids[i], known)));
    for (const std::string& name : known)
        if (!std::ranges::contains(ids, name))
            refuse(table, fmt::format("the {} '{}' is missing", what, name));
}

std::shared_ptr<const Content> Content::load(const Schema& schema, const std::vector<Pack>& packs,
                                             const std::vector<std::string>& settings) {
    auto content = std::make_shared<Content>();
    ResolvedContent& resolved = content->resolved_;
    Merger merger;
    for (const auto& [pack, manifest, earlier] : in_load_order(packs)) {
        resolved.packs.push_back(manifest);
        merger.add(*pack, manifest.id, earlier);
        add_images_and_scripts(*pack, manifest.id, resolved);
        for (const std::string& path : pack->unread)
            content->warnings_.push_back(fmt::format(
                "{}/{} is not read: a pack is made of .toml, .png and .lua files", pack->folder, path));
    }
    for (const std::string& setting : settings) merger.set(setting);
    try {
        content->freeze(schema, merger.merged());
    } catch (const KeyError& error) {
        merger.blame(error);
    }
    resolved.json = merger.merged().dump();
    // What is past a limit of the reader would make a save that cannot be opened.
    if (packs.size() > 1) std::ignore = parse_json(resolved.json);
    content->warnings_.append_range(merger.conflicts());
    return content;
}

std::shared_ptr<const Content> Content::restore(const Schema& schema, ResolvedContent resolved) {
    auto content = std::make_shared<Content>();
    content->resolved_ = std::move(resolved);
    content->freeze(schema, parse_json(content->resolved_.json));
    return content;
}

void Content::freeze(const Schema& schema, const Json& merged) {
    std::vector<std::string> keys;
    keys.reserve(schema.sections.size());
    for (const auto& section : schema.sections) keys.push_back(section.key);
    std::vector<std::string> keys_and_steps = keys;
    keys_and_steps.append_range(std::array{"patch", "append", "remove"});
    for (const auto& item : merged.items())
        if (!std::ranges::contains(keys, item.key()))
            throw KeyError(item.key(), "unknown key" + suggest(item.key(), keys_and_steps));

    for (const auto& section : schema.sections) {
        slots_.at(section.slot) = kept_.emplace_back(section.make()).get();
        const Json none = Json::object();
        const auto found = merged.find(section.key);
        read_json(found == merged.end() ? none : *found, {*section.type, kept_.back().get()}, {},
                  section.key);
    }
    for (const auto& wanted : schema.sections) {
        const void* data = section(wanted.slot);
        wanted.validate(data, *this, Checker({*wanted.type, data}, wanted.key));
    }
}

std::optional<Ref> Content::at(const Schema& schema, std::string_view key) const {
    const std::string_view name = key.substr(0, key.find('.'));
    std::vector<std::string> known;
    for (const auto& wanted : schema.sections) {
        if (wanted.key == name)
            return part_at({*wanted.type, section(wanted.slot)},
                           key.substr(std::min(key.size(), name.size() + 1)));
        known.push_back(wanted.key);
    }
    fail<NotFound>("the packs have no '{:.60}'{}", name, suggest(name, known));
}

std::size_t next_content_slot() {
    static std::atomic<std::size_t> slots = 0;
    return slots++;
}

const void* Content::derive(std::size_t slot, Deriver make) const {
    if (const void* made = slots_.at(slot)) return made;
    const std::scoped_lock lock(deriving_);
    if (!slots_[slot]) slots_[slot] = kept_.emplace_back(make(*this)).get();
    return slots_[slot];
}

const void* Content::section(std::size_t slot) const {
    if (const void* data = slots_.at(slot)) return data;
    throw std::logic_error("this type is no section of the schema");
}

}  // namespace orrery
