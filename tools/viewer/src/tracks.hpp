#pragma once

#include "lockhit/math/vec2.hpp"
#include "packing.hpp"

#include <nlohmann/json_fwd.hpp>

#include <optional>

// Whatever changes from tick to tick, as page/data/block.js reads it.
//
// A track is the values of one column of one row over a run of ticks, stored as their changes. It ends with
// the first tick in which it is given no value. Ticks are cut into blocks, each of which is read alone.
//
// A block holds its texts, as a count and then each one's length and bytes. Then, for each column, come the
// number of its tracks, the sizes in bytes of the first two of these lists, and the lists:
// - for each track, its row as an offset from the last, its first tick in the block, its number of ticks and
//   its number of changes;
// - for each change, the ticks since the last;
// - each change.
namespace lockhit::viewer {

struct ColumnDef {
    /// `unit`, `game`, `carrier` or `area`.
    std::string table;
    std::string name;
    /// How many stored steps make 1. It is 0 for a text, which is stored as its index in the block.
    std::int32_t steps = 1;
    /// Whether the changes are those of its speed, so that steady motion stores nothing.
    bool is_motion = false;
    /// Whether a unit's panel lists it under its name.
    bool is_listed = false;
};

inline constexpr std::int32_t text_steps = 0;
inline constexpr std::int32_t exact_steps = 65536;

enum class ColumnId : std::uint32_t {};

class Tracks {
public:
    ColumnId add_column(ColumnDef column);

    // Each gives a row its value in the present tick.

    void set(ColumnId column, std::uint32_t row, std::int64_t steps);
    void set_text(ColumnId column, std::uint32_t row, const std::string& text);
    /// For a column of `exact_steps`.
    void set_amount(ColumnId column, std::uint32_t row, Amount amount);

    void end_tick();
    /// Ends the last block, and gives them all, packed.
    [[nodiscard]] std::vector<std::string> take_blocks();

    [[nodiscard]] std::size_t size_bytes() const { return size_bytes_; }
    /// The columns, and the number of ticks in each block.
    [[nodiscard]] nlohmann::json to_json() const;

private:
    struct Track {
        std::uint32_t row = 0;
        std::uint32_t first = 0;
        std::uint32_t end = 0;
        std::uint32_t changed_at = 0;
        std::uint32_t change_count = 0;
        std::int64_t value = 0;
        std::int64_t speed = 0;
        std::string waits{};
        std::string changes{};
    };
    struct Column {
        ColumnDef def;
        std::vector<Track> tracks{};
        /// An index into `tracks`. It may be left over from an earlier block.
        std::vector<std::uint32_t> latest_of_row{};
        /// The column of the same name that takes amounts too large for a script, as texts.
        std::optional<ColumnId> overflow{};
    };

    [[nodiscard]] Track& track_of(Column& column, std::uint32_t row) const;
    void add_value(Track& track, std::int64_t value, bool is_motion);
    void end_block();

    std::vector<Column> columns_;
    StringTable texts_;
    /// Within the present block.
    std::uint32_t tick_ = 0;
    std::size_t value_count_ = 0;
    std::vector<std::string> blocks_;
    std::vector<std::uint32_t> block_ticks_;
    std::size_t size_bytes_ = 0;
};

} // namespace lockhit::viewer
