#pragma once

#include <string>
#include <vector>

#include "core/reflect.hpp"

namespace orrery::api {

struct SaveListing {
    std::string name;
    std::optional<std::string> seed, system, date, player;
    std::uint64_t bytes = 0;
    double saved_unix_s = 0;
    std::optional<std::string> error;
};
BOOST_DESCRIBE_STRUCT(SaveListing, (), (name, seed, system, date, player, bytes, saved_unix_s, error))

/// The saves that a client can list, load and store: NAME.orrery files in one folder.
class SaveFolder {
public:
    explicit SaveFolder(std::string folder) : folder_(std::move(folder)) {}
    /// Under the user's data folder.
    static std::string usual_folder();

    [[nodiscard]] const std::string& folder() const { return folder_; }
    /// Newest first.
    [[nodiscard]] std::vector<SaveListing> list() const;
    /// Throws NotFound.
    [[nodiscard]] std::string existing(const std::string& name) const;
    /// The path to write a save of this name to. Makes the folder if need be.
    [[nodiscard]] std::string prepare(const std::string& name) const;
    /// Checks an uploaded save and stores it, unless the name is taken.
    void add(const std::string& name, std::string_view bytes) const;
    /// The first free name of "STEM", "STEM 2" and so on, or else the oldest. It is never `in_use`.
    [[nodiscard]] std::string oldest_name(const std::string& stem, int kept,
                                          const std::optional<std::string>& in_use) const;

private:
    [[nodiscard]] std::string path_of(const std::string& name) const;

    std::string folder_;
};

}  // namespace orrery::api
