#pragma once

#include <string>
#include <vector>

#include "content/pack.hpp"
#include "core/json.hpp"
#include "core/time.hpp"

/// The layout of a save file, whatever its sections hold; docs/saves.md describes it.
namespace orrery::io {

inline constexpr int format_version = 1;
inline constexpr std::size_t largest_save_bytes = 1 << 30;

struct SectionEntry {
    std::string name;
    /// As stored, and after unpacking.
    std::uint64_t size = 0;
    std::uint64_t unpacked_size = 0;
    /// The width of the numbers that it holds, or 1.
    std::uint8_t value_bytes = 1;
    std::string checksum;
};
BOOST_DESCRIBE_STRUCT(SectionEntry, (), (name, size, unpacked_size, value_bytes, checksum))

struct SaveHeader {
    int format_version = io::format_version;
    int simulation_version = 0;
    std::string seed;
    std::string system;
    std::string date;
    std::string hash;
    /// The name of the player's faction; none for an observer.
    std::optional<std::string> player;
    std::vector<Manifest> packs;
    std::vector<SectionEntry> sections;
    /// Of every byte of the header before its own digits.
    std::string checksum;
};
BOOST_DESCRIBE_STRUCT(SaveHeader, (),
                      (format_version, simulation_version, seed, system, date, hash, player, packs, sections,
                       checksum))

struct SectionView {
    std::string name;
    std::string_view bytes;
    std::size_t value_bytes = 1;
};

/// Fills in the header's sections and checksum.
void write_container(const std::string& path, SaveHeader header, const std::vector<SectionView>& sections);

struct Container {
    SaveHeader header;
    Table<LayerBytes> sections;
};

/// Checks every byte.
Container decode_container(std::string_view bytes);

/// Reads and checks only the start of the file.
SaveHeader read_header(const std::string& path);

}  // namespace orrery::io
