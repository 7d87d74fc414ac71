#pragma once

#include "lockhit/base/result.hpp"

#include <iosfwd>

// From a file as a person saved it to text. Every error starts with the file's name.
namespace lockhit::detail::loading {

inline constexpr std::size_t max_source_bytes = std::size_t{64} << 20;

/// The bytes of a stream that is called `name` in errors. It stops once it is past the limit.
Result<std::string> read_source(std::istream& stream, std::string_view name);

/// What `LoadOptions::encoding` says of one file. Empty means UTF-8.
[[nodiscard]] std::string_view encoding_of(std::string_view name, bool is_table, std::string_view encodings);

/// UTF-8 with line feeds and no byte-order mark. A mark outranks `encoding`, which is UTF-8 if it is empty.
Result<std::string> decode_text(std::string_view bytes, std::string_view name, std::string_view encoding);

/// The text with ASCII for full-width forms, unusual spaces, and typographic dashes and quotes.
[[nodiscard]] std::string with_ascii_forms(std::string_view text);

} // namespace lockhit::detail::loading
