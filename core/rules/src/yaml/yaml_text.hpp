#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

// What yaml-cpp misreads, or is slow or unclear in refusing, found in the text itself. Offsets are in bytes.
namespace lockhit::detail::loading {

struct YamlFault {
    std::size_t offset = 0;
    std::string cause{};
};

/// The text with a final line feed, without lines of `//` comment, and with ASCII in place of unusual spaces
/// in an indent or after a line's key, of a full-width colon there, and of a JSON escape in two halves.
[[nodiscard]] std::string plain_yaml(std::string_view text);

/// Text that is so far past a limit that yaml-cpp, which is slow and reads all of a `[...]` ahead, must not
/// see it.
[[nodiscard]] std::optional<YamlFault> find_excess(std::string_view text);

/// Whether the scalar at `offset` opens a quote that the text never closes.
[[nodiscard]] bool is_unclosed_quote(std::string_view text, std::size_t offset);

/// The first tab in the indent of the line that `offset` is in.
[[nodiscard]] std::optional<YamlFault> find_tab_indent(std::string_view text, std::size_t offset);

/// One of yaml-cpp's errors, in words that say what to do.
[[nodiscard]] YamlFault explain_yaml_error(std::string_view text, std::size_t offset,
                                           const std::string& message);

[[nodiscard]] std::string nested_too_deep();

} // namespace lockhit::detail::loading
