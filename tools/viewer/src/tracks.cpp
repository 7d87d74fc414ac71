#include "tracks.hpp"

#include "lockhit/math/decimal.hpp"

#include <nlohmann/json.hpp>

#include <utility>

namespace lockhit::viewer {
namespace {

// A longer block packs better, and a shorter one is unpacked sooner.
constexpr std::uint32_t most_ticks_in_block = 600;
constexpr std::size_t most_values_in_block = 4'000'000;

} // namespace

ColumnId Tracks::add_column(ColumnDef column) {
    columns_.push_back({std::move(column)});
    return static_cast<ColumnId>(columns_.size() - 1);
}

Tracks::Track& Tracks::track_of(Column& column, std::uint32_t row) const {
    if (row >= column.latest_of_row.size()) {
        column.latest_of_row.resize(row + 1);
    }
    std::uint32_t& latest = column.latest_of_row[row];
    if (latest >= column.tracks.size() || column.tracks[latest].row != row ||
        column.tracks[latest].end != tick_) {
        latest = static_cast<std::uint32_t>(column.tracks.size());
        column.tracks.push_back({.row = row, .first = tick_, .end = tick_, .changed_at = tick_});
    }
    return column.tracks[latest];
}

void Tracks::add_value(Track& track, std::int64_t value, bool is_motion) {
    const std::int64_t moved = value - std::exchange(track.value, value);
    if (moved != track.speed) {
        put_count(track.waits, tick_ - std::exchange(track.changed_at, tick_));
        put_signed(track.changes, moved - track.speed);
        ++track.change_count;
    }
    track.speed = is_motion && tick_ != track.first ? moved : 0;
    track.end = tick_ + 1;
    ++value_count_;
}

void Tracks::set(ColumnId column, std::uint32_t row, std::int64_t steps) {
    Column& whole = columns_[static_cast<std::size_t>(column)];
    add_value(track_of(whole, row), steps, whole.def.is_motion);
}

void Tracks::set_text(ColumnId column, std::uint32_t row, const std::string& text) {
    Track& track = track_of(columns_[static_cast<std::size_t>(column)], row);
    const bool is_same = track.first != tick_ && texts_.all()[static_cast<std::size_t>(track.value)] == text;
    add_value(track, is_same ? track.value : static_cast<std::int64_t>(texts_.index_of(text)), false);
}

void Tracks::set_amount(ColumnId column, std::uint32_t row, Amount amount) {
    constexpr std::int64_t largest = std::int64_t{1} << 46;
    if (amount.raw() > -largest && amount.raw() < largest) {
        set(column, row, amount.raw());
        return;
    }
    const auto index = static_cast<std::size_t>(column);
    if (!columns_[index].overflow) {
        ColumnDef as_text = columns_[index].def;
        as_text.steps = text_steps;
        const ColumnId added = add_column(as_text);
        columns_[index].overflow = added;
    }
    set_text(*columns_[index].overflow, row, to_string(amount));
}

void Tracks::end_tick() {
    if (++tick_ == most_ticks_in_block || value_count_ >= most_values_in_block) {
        end_block();
    }
}

void Tracks::end_block() {
    std::string bytes;
    put_count(bytes, texts_.all().size());
    for (const std::string& text : texts_.all()) {
        put_count(bytes, text.size());
        bytes += text;
    }
    for (Column& column : columns_) {
        std::string heads;
        std::string waits;
        std::string changes;
        std::int64_t row = 0;
        for (const Track& track : column.tracks) {
            put_signed(heads, track.row - row);
            row = track.row;
            for (const std::uint32_t number : {track.first, track.end - track.first, track.change_count}) {
                put_count(heads, number);
            }
            waits += track.waits;
            changes += track.changes;
        }
        for (const std::size_t size : {column.tracks.size(), heads.size(), waits.size()}) {
            put_count(bytes, size);
        }
        bytes.append(heads).append(waits).append(changes);
        column.tracks.clear();
    }
    size_bytes_ += blocks_.emplace_back(packed(bytes)).size();
    block_ticks_.push_back(std::exchange(tick_, 0));
    texts_ = {};
    value_count_ = 0;
}

std::vector<std::string> Tracks::take_blocks() {
    if (tick_ != 0) {
        end_block();
    }
    return std::move(blocks_);
}

nlohmann::json Tracks::to_json() const {
    nlohmann::json columns = nlohmann::json::array();
    for (const Column& column : columns_) {
        const ColumnDef& def = column.def;
        columns.push_back({{"table", def.table},
                           {"name", def.name},
                           {"steps", def.steps},
                           {"motion", def.is_motion},
                           {"listed", def.is_listed}});
    }
    return {{"columns", columns}, {"blocks", block_ticks_}};
}

} // namespace lockhit::viewer
