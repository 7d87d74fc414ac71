#include "text/nearest_word.hpp"

#include "base/characters.hpp"
#include "base/words.hpp"
#include "lockhit/base/text.hpp"

#include <algorithm>

namespace lockhit::detail::loading {
namespace {

bool within_edits(std::string_view a, std::string_view b, std::size_t edits) {
    while (!a.empty() && !b.empty() && lowered(a[0]) == lowered(b[0])) {
        a.remove_prefix(1);
        b.remove_prefix(1);
    }
    if (a.empty() || b.empty() || edits == 0) {
        return std::max(a.size(), b.size()) <= edits;
    }
    const bool swapped =
        a.size() > 1 && b.size() > 1 && lowered(a[0]) == lowered(b[1]) && lowered(a[1]) == lowered(b[0]);
    return within_edits(a.substr(1), b.substr(1), edits - 1) || within_edits(a.substr(1), b, edits - 1) ||
           within_edits(a, b.substr(1), edits - 1) ||
           (swapped && within_edits(a.substr(2), b.substr(2), edits - 1));
}

/// Any two words of one or two letters are one edit apart, so those get no leeway.
std::size_t edits_allowed(std::size_t length) {
    return length > 5 ? 2 : (length > 2 ? 1 : 0);
}

} // namespace

std::optional<std::string_view> nearest_word(std::string_view word, std::span<const std::string_view> known) {
    for (std::size_t edits = 0; edits <= 2; ++edits) {
        for (const std::string_view candidate : known) {
            if (edits <= edits_allowed(std::max(word.size(), candidate.size())) &&
                within_edits(word, candidate, edits)) {
                return candidate;
            }
        }
    }
    return std::nullopt;
}

std::string suggestion(std::string_view word, std::span<const std::string_view> known,
                       std::string_view plural) {
    if (const std::optional<std::string_view> nearest = nearest_word(word, known)) {
        return "(did you mean " + in_quotes(*nearest) + "?)";
    }
    constexpr std::size_t most_listed = 24;
    if (known.empty() || known.size() > most_listed) {
        return "(it is not close to any of the " + std::to_string(known.size()) + ' ' + std::string{plural} +
               ')';
    }
    return "(the " + std::string{plural} + " are " + printable(listed(known)) + ')';
}

} // namespace lockhit::detail::loading
