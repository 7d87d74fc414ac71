#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace lockhit::detail::loading {

/// The known word that `word` is most likely a typo for: within one edit, or two if either has over five
/// bytes. Swapping neighbours is one edit, letter case is none, and the first of equals wins.
[[nodiscard]] std::optional<std::string_view> nearest_word(std::string_view word,
                                                           std::span<const std::string_view> known);

/// For the end of a message: `(did you mean "radius"?)`, or failing that `(the PLURAL are a, b and c)`.
[[nodiscard]] std::string suggestion(std::string_view word, std::span<const std::string_view> known,
                                     std::string_view plural);

} // namespace lockhit::detail::loading
