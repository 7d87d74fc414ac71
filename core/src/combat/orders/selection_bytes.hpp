#pragma once

#include "base/bytes.hpp"
#include "combat/state/fight.hpp"

// A selection's ids as a run of bits. docs/orders.md gives the form.
namespace lockhit::detail {

/// Writes ids that are in order, differ, and could be those of units, in at most `room` bytes.
void write_selection(std::span<const UnitId> ids, std::size_t room, std::vector<std::uint8_t>& out);

/// Reads all that is left. False if it is malformed.
[[nodiscard]] bool read_selection(ByteReader& reader, const Units& units, std::vector<Selected>& selection);

} // namespace lockhit::detail
