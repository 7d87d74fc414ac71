#include "game_tracks.hpp"

#include "combat/world/access.hpp"
#include "lockhit/base/text.hpp"
#include "state/column_widths.hpp"
#include "state/number_text.hpp"

#include <fmt/format.h>

#include <cstring>

namespace lockhit::viewer {
namespace {

/// A longer table would bury the unit's own fields.
constexpr std::size_t most_rows_listed = 16;

template <class Bits>
std::uint64_t bits_from(const void* value) {
    Bits bits{};
    std::memcpy(&bits, value, sizeof bits);
    return bits;
}

std::uint64_t bits_of(const detail::ColumnView& column, std::size_t row) {
    const void* value = static_cast<const std::uint8_t*>(column.first) + row * column.stride;
    switch (detail::width_of(column.type)) {
    case 1:
        return bits_from<std::uint8_t>(value);
    case 2:
        return bits_from<std::uint16_t>(value);
    case 4:
        return bits_from<std::uint32_t>(value);
    default:
        return bits_from<std::uint64_t>(value);
    }
}

std::string field_text(const detail::ColumnView& column, std::size_t row) {
    const std::uint64_t bits = bits_of(column, row);
    return bits < column.labels.size() ? printable(column.labels[static_cast<std::size_t>(bits)])
                                       : detail::number_text(column.type, bits);
}

} // namespace

void GameTracks::add(const World& world) {
    world_ = &world;
    table_.clear();
    owners_.reset();
    detail::WorldAccess::read_game(world, *this);
}

void GameTracks::visit(const detail::ColumnView& column) {
    if (column.table != table_) {
        table_ = column.table;
        owners_.reset();
        if (!table_.empty() && column.name == "generation") {
            find_owners(column);
            return;
        }
    }
    if (owners_) {
        const ColumnId id = column_called("unit", fmt::format("{}.{}", table_, column.name));
        for (const UnitId unit : *owners_) {
            if (unit.index < column.rows) {
                tracks_.set_text(id, roster_.number_of(unit), field_text(column, unit.index));
            }
        }
    } else if (column.rows <= most_rows_listed) {
        for (std::size_t row = 0; row < column.rows; ++row) {
            const std::string path = table_.empty() ? std::string{column.name}
                                                    : fmt::format("{}[{}].{}", table_, row, column.name);
            tracks_.set_text(column_called("game", path), 0, field_text(column, row));
        }
    }
}

void GameTracks::find_owners(const detail::ColumnView& generations) {
    owners_.emplace();
    for (const UnitId unit : world_->units()) {
        if (unit.index < generations.rows && bits_of(generations, unit.index) == unit.generation) {
            owners_->push_back(unit);
        }
    }
}

ColumnId GameTracks::column_called(const char* table, const std::string& name) {
    const auto [known, is_new] = columns_.try_emplace(table + name);
    if (is_new) {
        known->second = tracks_.add_column(
            {.table = table, .name = printable(name), .steps = text_steps, .is_listed = true});
    }
    return known->second;
}

} // namespace lockhit::viewer
