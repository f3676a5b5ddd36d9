#pragma once

#include <memory>

#include "content/document.hpp"
#include "content/pack.hpp"

namespace orrery {

/// Builds one document out of packs and settings, and remembers where each value was written.
class Merger {
public:
    Merger();
    ~Merger();

    /// Applies all of its files' [remove] tables, then what they define, then [patch], then [append].
    /// Defining a value twice is an error, so that nothing is overridden by accident.
    void add(const Pack& pack, const std::string& id, const std::vector<std::string>& earlier);
    /// Applies KEY=VALUE as a patch. The value is TOML, or else bare text.
    void set(const std::string& setting);

    [[nodiscard]] const Json& merged() const { return *merged_; }
    /// Throws it with the place of its key, and of a removal that may have caused it.
    [[noreturn]] void blame(const KeyError& error) const;
    /// Sentences: where a pack changes what another has changed, without depending on it.
    [[nodiscard]] const std::vector<std::string>& conflicts() const { return conflicts_; }

private:
    struct Edit;
    struct Change {
        std::string pack, place;
        bool appends = false;
    };

    std::unique_ptr<Json> merged_;
    Origins origins_;
    /// By dotted key: the last that replaced it, and the appends since.
    std::multimap<std::string, Change> changes_;
    /// The names of the rows, keys and items that packs took out, and where.
    std::map<std::string, std::string> removals_;
    std::vector<std::string> conflicts_;
};

}  // namespace orrery
