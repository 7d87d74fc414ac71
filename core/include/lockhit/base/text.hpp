#pragma once

#include <string>
#include <string_view>

namespace lockhit {

/// `text` made safe for a terminal or a log: each byte of a control character, or that is not UTF-8,
/// becomes `\xNN`. All else is kept.
[[nodiscard]] std::string printable(std::string_view text);

/// `text` for a message: printable, in double quotes, and cut short after about 60 bytes.
[[nodiscard]] std::string in_quotes(std::string_view text);

} // namespace lockhit
