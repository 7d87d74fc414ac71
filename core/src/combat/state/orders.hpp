#pragma once

#include "combat/state/column_groups.hpp"
#include "combat/state/unit_rows.hpp"
#include "lockhit/combat/order.hpp"

namespace lockhit::detail {

template <>
inline constexpr auto words_of<OrderKind> = words("stop", "move", "cast", "attack", "attack_move", "hold",
                                                  "follow", "cast_in_range", "learn", "buy", "sell");

/// Why a unit has an order. It gives itself all but those that were `ordered`, and drops them for any that
/// is.
enum class Motive : std::uint8_t { ordered, march, guard, escort };
template <>
inline constexpr auto words_of<Motive> = words("ordered", "march", "guard", "escort");

/// A unit that is `returning` has run out of leash, and ignores everyone until it is back at its post.
enum class Progression : std::uint8_t { waiting, begun, returning };
template <>
inline constexpr auto words_of<Progression> = words("waiting", "begun", "returning");

/// How the last walk for an order ended. The last three are in the order of `Blockage`.
enum class WalkEnd : std::uint8_t { none, arrived, game, wall, crowd };
template <>
inline constexpr auto words_of<WalkEnd> = words("none", "arrived", "game", "wall", "crowd");

/// The orders that go on for a while, and those that are queued. A plain move is only the unit's `goal`.
struct Orders : UnitRows {
    using UnitRows::UnitRows;

    Column<OrderKind> kind{this, "kind"};
    Column<Motive> motive{this, "motive"};
    Column<Progression> stage{this, "stage"};
    Column<WalkEnd> walk_end{this, "walk_end"};
    Column<std::uint8_t> slot{this, "slot"};
    /// In an attack-move or a hold it is the unit's own choice, for the `rank`th of its `attacks`.
    UnitColumn target{this, "target"};
    Column<std::uint8_t> rank{this, "rank"};
    PointColumn point{this, "point_"};
    /// Where its leash is tied.
    PointColumn post{this, "post_"};
    EventKeyColumn key{this};

    /// The row of the order that the unit is carrying out, or `no_row`.
    [[nodiscard]] std::uint32_t current_of(std::uint32_t owner) const {
        const std::uint32_t row = first_of(owner);
        return row != no_row && stage[row] != Progression::waiting ? row : no_row;
    }
    /// The unit that it is set on attacking.
    [[nodiscard]] UnitId foe_of(std::uint32_t owner) const {
        const std::uint32_t row = current_of(owner);
        return row != no_row && kind[row] >= OrderKind::attack && kind[row] <= OrderKind::hold ? target[row]
                                                                                               : no_unit;
    }
};

} // namespace lockhit::detail
