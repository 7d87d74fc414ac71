#pragma once

#include <cstdint>

// Which behaviours and columns a ruleset has. Code asks for a feature, and never for a `combat_version`.
namespace lockhit::detail {

/// In the order of the versions that bring them. Nothing stored holds these numbers.
enum class Feature : std::uint8_t {
    base, ///< Everything in `combat_version` 1.
};

class Features {
public:
    [[nodiscard]] constexpr bool has(Feature feature) const { return (bits_ & bit_of(feature)) != 0; }
    constexpr void add(Feature feature) { bits_ |= bit_of(feature); }

private:
    static constexpr std::uint32_t bit_of(Feature feature) { return 1U << static_cast<unsigned>(feature); }

    std::uint32_t bits_ = 0;
};

/// What rules files get when they state no `combat_version`.
[[nodiscard]] std::uint32_t newest_combat_version();
/// For messages.
[[nodiscard]] std::uint32_t first_version_with(Feature feature);

} // namespace lockhit::detail
