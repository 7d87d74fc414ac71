#pragma once

#include "lockhit/combat/ids.hpp"

#include <cstddef>
#include <cstdint>
#include <vector>

namespace lockhit::detail {

/// The table whose row a note belongs to, and ends with.
enum class Owner : std::uint8_t { cast, carrier, status };

/// What a note's value means.
enum class Topic : std::uint8_t {
    hit,              ///< The tick from which the unit may be hit again.
    last_hit,         ///< The unit hit last.
    hit_total,        ///< How many hits there were.
    inside,           ///< The last tick that the unit ended inside the carrier.
    trigger_cooldown, ///< The tick from which the action may be set off again.
    captured_stat,    ///< The stat at the cast, in steps.
};

struct NoteKey {
    Owner owner = Owner::cast;
    Topic topic = Topic::hit;
    std::uint32_t row = 0;
    /// Which memory, action or place in `Rules::captured_stats`.
    std::uint32_t subject = 0;
    UnitId unit{};

    bool operator==(const NoteKey&) const = default;
};

struct Note {
    NoteKey key{};
    /// What a captured stat has beyond whole steps, in the units of `Precise`.
    std::int16_t fraction = 0;
    std::int64_t value = 0;
};

/// The value of an `inside` note whose unit has left.
inline constexpr std::int64_t has_left = -1;

/// What casts, carriers and statuses remember, in the order first noted.
class Ledger {
public:
    /// Call `forget_places` after any change to their keys or order.
    std::vector<Note> notes;

    [[nodiscard]] const Note* find(const NoteKey& key) const;
    /// The note with this key, added with a value of zero if there is none.
    Note& write(const NoteKey& key);
    void forget_places() { placed_ = 0; }

private:
    /// Where the key is in `places_`, or the empty place where it would go.
    [[nodiscard]] std::size_t probe(const NoteKey& key) const;
    void place_new_notes() const;

    /// A hash table of the first `placed_` notes: each place is a note's row plus one, or zero.
    mutable std::vector<std::uint32_t> places_;
    mutable std::size_t placed_ = 0;
};

/// A unit's id as one number.
constexpr std::uint64_t packed(UnitId unit) {
    return std::uint64_t{unit.generation} << 32 | unit.index;
}

} // namespace lockhit::detail
