#pragma once

#include "lockhit/base/result.hpp"

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace lockhit::fuzz {

using Seeds = std::vector<std::string>;

/// One parser of outside input.
struct Target {
    std::string_view name;
    /// Sound inputs to start from.
    Seeds (*seeds)();
    /// Ends the process if the input shows a fault.
    void (*run)(std::string_view input);
};

Target replay_target();
Target snapshot_target();
Target binary_rules_target();
Target packets_target();
Target datagrams_target();
Target commands_target();
Target orders_target();
Target orders_snapshot_target();
Target shape_text_target();
Target decimals_target();
Target tables_target();
Target workbooks_target();
Target rules_files_target();
Target grids_target();
Target meshes_target();

/// Ends the process unless a promise holds.
void demand(bool holds, std::string_view promise, std::string_view detail = {});
/// An error must say something, on one line that is safe to print, and come from a check and not an
/// exception.
void demand_clear(const Error& error);

/// Parts an input's chunks, packets or commands, so that a mutation can change the length of one.
inline constexpr std::string_view separator = "\xF5\xA1\xC7";
std::vector<std::string_view> split(std::string_view input);
/// Takes the first byte off, or gives zero.
std::uint8_t take_byte(std::string_view& input);

/// A copy of exactly that size, so that the sanitizer sees a read past its end.
std::vector<std::uint8_t> to_bytes(std::string_view text);
std::string to_text(std::span<const std::uint8_t> bytes);
/// A saved snapshot with its checksum made good.
std::string resealed(std::string_view snapshot);

/// A file of the project, and those in one of its folders by name.
std::string project_file(const std::filesystem::path& path);
Seeds project_files(const std::filesystem::path& folder);

} // namespace lockhit::fuzz
