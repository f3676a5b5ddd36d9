#include "io/container.hpp"

#include <zstd.h>

#include <cstring>
#include <fstream>
#include <nlohmann/json.hpp>

#include "core/files.hpp"
#include "core/hash.hpp"
#include "core/json.hpp"
#include "core/parallel.hpp"

namespace orrery::io {
namespace {

using HeaderLength = std::uint32_t;
constexpr std::size_t largest_header_bytes = 1 << 20;
constexpr std::uint64_t largest_unpacked_bytes = std::uint64_t{4} << 30;
/// Parsing takes some ten times the memory of the text.
constexpr std::uint64_t largest_json_bytes = 512 << 20;
/// The header ends with the checksum's digits and then this.
constexpr std::string_view header_end = "\"}";
constexpr std::size_t checksum_digits = 16;

bool fits_as_json(const SectionEntry& entry) {
    return entry.name.starts_with("layer/") || entry.unpacked_size <= largest_json_bytes;
}

/// Writes a matrix of bytes column by column. Neighbouring tiles share their high bytes, so zstd
/// does far better when like bytes of each number lie together.
void transpose(std::string_view from, std::size_t columns, char* to) {
    const std::size_t rows = columns == 0 ? 0 : from.size() / columns;
    if (rows > columns) {
        for (std::size_t column = 0; column < columns; ++column)
            for (std::size_t row = 0; row < rows; ++row)
                to[column * rows + row] = from[row * columns + column];
    } else {
        for (std::size_t row = 0; row < rows; ++row)
            for (std::size_t column = 0; column < columns; ++column)
                to[column * rows + row] = from[row * columns + column];
    }
}

std::string pack_section(const SectionView& section) {
    std::string_view plain = section.bytes;
    LayerBytes planes;
    if (section.value_bytes > 1) {
        planes = LayerBytes(plain.size());
        transpose(plain, section.value_bytes, planes.edit_bytes().data());
        plain = planes.bytes();
    }
    LayerBytes room(ZSTD_compressBound(plain.size()));
    const auto out = room.edit_bytes();
    const std::size_t size = ZSTD_compress(out.data(), out.size(), plain.data(), plain.size(), 1);
    if (ZSTD_isError(size) != 0) throw std::runtime_error(ZSTD_getErrorName(size));
    return {out.data(), size};
}

LayerBytes unpack_section(const SectionEntry& entry, std::string_view stored) {
    if (to_hex(hash_bytes(stored)) != entry.checksum) fail("its section '{}' fails its checksum", entry.name);
    if (ZSTD_getFrameContentSize(stored.data(), stored.size()) != entry.unpacked_size)
        fail("its section '{}' is not of the size that its header says", entry.name);
    LayerBytes plain(entry.unpacked_size);
    const auto out = plain.edit_bytes();
    if (ZSTD_decompress(out.data(), out.size(), stored.data(), stored.size()) != out.size() ||
        entry.value_bytes == 0 || out.size() % entry.value_bytes != 0)
        fail("its section '{}' does not unpack", entry.name);
    if (entry.value_bytes == 1) return plain;
    LayerBytes values(out.size());
    transpose(plain.bytes(), out.size() / entry.value_bytes, values.edit_bytes().data());
    return values;
}

/// Takes the header off the front of `bytes`.
SaveHeader take_header(std::string_view& bytes) {
    HeaderLength length = 0;
    if (bytes.size() >= sizeof length) std::memcpy(&length, bytes.data(), sizeof length);
    const std::size_t unchecked = checksum_digits + header_end.size();
    if (length <= unchecked || length > largest_header_bytes || bytes.substr(sizeof length, 1) != "{")
        fail("it does not start with a save's header");
    if (bytes.size() < sizeof length + length) fail("it is cut short in its header");
    const std::string_view text = bytes.substr(sizeof length, length);
    bytes.remove_prefix(sizeof length + length);
    const std::string_view checked = text.substr(0, length - unchecked);
    if (text.substr(checked.size(), checksum_digits) != to_hex(hash_bytes(checked)) ||
        !text.ends_with(header_end))
        fail("its header fails its checksum");

    const Json json = parse_json(text);
    if (const Json version = json.value("format_version", Json());
        !version.is_number_integer() || version < 1 || version > format_version)
        fail("it has format {:.40}, and this version of Orrery reads up to format {}", version.dump(),
             format_version);
    SaveHeader header;
    read_json(json, header);
    return header;
}

}  // namespace

void write_container(const std::string& path, SaveHeader header, const std::vector<SectionView>& sections) {
    std::vector<std::string> stored(sections.size());
    header.sections.resize(sections.size());
    parallel_for(sections.size(), [&](std::size_t i) {
        stored[i] = pack_section(sections[i]);
        header.sections[i] = {sections[i].name, stored[i].size(), sections[i].bytes.size(),
                              static_cast<std::uint8_t>(sections[i].value_bytes),
                              to_hex(hash_bytes(stored[i]))};
    });
    header.checksum.clear();
    std::string text = to_json(header);
    text.resize(text.size() - header_end.size());
    text += to_hex(hash_bytes(text)).append(header_end);

    // Better to fail now than to write what could not be opened.
    std::uint64_t size = sizeof(HeaderLength) + text.size();
    std::uint64_t unpacked_size = 0;
    for (const SectionEntry& entry : header.sections) {
        size += entry.size;
        unpacked_size += entry.unpacked_size;
    }
    if (text.size() > largest_header_bytes || size > largest_save_bytes ||
        unpacked_size > largest_unpacked_bytes || !std::ranges::all_of(header.sections, fits_as_json))
        fail("this world is past the limit of {} MiB for a save", largest_save_bytes >> 20);

    const auto length = static_cast<HeaderLength>(text.size());
    std::vector<std::string_view> pieces{{reinterpret_cast<const char*>(&length), sizeof length}, text};
    pieces.insert(pieces.end(), stored.begin(), stored.end());
    replace_file(path, pieces);
}

Container decode_container(std::string_view bytes) {
    Container container{take_header(bytes)};
    const auto& entries = container.header.sections;
    std::vector<std::string_view> stored;
    std::uint64_t room = largest_unpacked_bytes;
    for (const SectionEntry& entry : entries) {
        if (entry.size > bytes.size()) fail("it is cut short in its section '{}'", entry.name);
        if (entry.unpacked_size > room) fail("it unpacks to more than {} GiB", largest_unpacked_bytes >> 30);
        if (!fits_as_json(entry))
            fail("its section '{}' unpacks to more than {} MiB", entry.name, largest_json_bytes >> 20);
        room -= entry.unpacked_size;
        stored.push_back(bytes.substr(0, entry.size));
        bytes.remove_prefix(entry.size);
        container.sections.ids.push_back(entry.name);
    }
    if (!bytes.empty()) fail("it has {} stray bytes at its end", bytes.size());
    container.sections.rows.resize(entries.size());
    parallel_for(entries.size(),
                 [&](std::size_t i) { container.sections.rows[i] = unpack_section(entries[i], stored[i]); });
    return container;
}

SaveHeader read_header(const std::string& path) {
    std::string start(sizeof(HeaderLength) + largest_header_bytes, '\0');
    std::ifstream file(path, std::ios::binary);
    file.read(start.data(), std::ssize(start));
    std::string_view bytes(start.data(), file.gcount());
    return take_header(bytes);
}

}  // namespace orrery::io
