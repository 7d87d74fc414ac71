#include "combat/fight/labels.hpp"

namespace lockhit {
namespace {

template <class Enum>
std::string_view label_of(Enum value) {
    const auto index = static_cast<std::size_t>(value);
    return index < detail::words_of<Enum>.size() ? detail::words_of<Enum>[index] : std::string_view{};
}

} // namespace

std::string_view to_string(EventKind kind) {
    return label_of(kind);
}

std::string_view to_string(Limit limit) {
    return label_of(limit);
}

std::string_view to_string(Refusal refusal) {
    return label_of(refusal);
}

} // namespace lockhit
