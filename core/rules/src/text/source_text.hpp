#pragma once

#include "lockhit/base/result.hpp"

#include <cstddef>
#include <iosfwd>
#include <string>
#include <string_view>

// From a file as a person saved it to text. Every error starts with the file's name.
namespace lockhit::detail::loading {

inline constexpr std::size_t max_source_bytes = std::size_t{64} << 20;

/// The bytes of a file, or of a stream that is called `name` in errors.
Result<std::string> read_source(const std::string& path);
Result<std::string> read_source(std::istream& stream, std::string_view name);

/// UTF-8 with no byte-order mark, in which every line ends in a line feed or the end of the text.
/// A byte-order mark names the encoding; failing that `encoding` does, as iconv spells it; empty means UTF-8.
Result<std::string> decode_text(std::string_view bytes, std::string_view name,
                                std::string_view encoding = {});

/// UTF-8 text with full-width forms, unusual spaces and typographic dashes and quotes turned into ASCII, and
/// characters of no width removed. Chinese characters and all else are kept.
[[nodiscard]] std::string with_ascii_forms(std::string_view text);

/// `name:line`, to go in front of an error.
[[nodiscard]] std::string place_of(std::string_view name, std::size_t line);

} // namespace lockhit::detail::loading
