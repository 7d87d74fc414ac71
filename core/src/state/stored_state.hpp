#pragma once

#include "lockhit/state/snapshot.hpp"
#include "state/columns.hpp"

// The bytes of a snapshot, which docs/replay-format.md specifies.
namespace lockhit::detail {

/// A column of a snapshot. Its views point into the snapshot.
struct StoredColumn {
    std::string_view table;
    std::string_view name;
    ColumnType type = ColumnType::u8;
    std::vector<std::string_view> labels;
    std::uint32_t rows = 0;
    Bytes values;
    /// All of the above, as stored. Only `read_state` gives it.
    Bytes whole;

    /// The value's bits, not sign-extended.
    [[nodiscard]] std::uint64_t bits(std::size_t row) const {
        return little_endian(values.subspan(row * width_of(type), width_of(type)));
    }
    /// `unit[17].health`, or a lone value's name. Safe to print.
    [[nodiscard]] std::string path(std::size_t row) const;
};

/// Which simulation a state is of.
struct StoredIdentity {
    std::string_view simulation;
    std::uint32_t behaviour_version = 0;
    std::uint64_t rules_hash = 0;
};

struct StoredState : StoredIdentity {
    /// The first is the tick.
    std::vector<StoredColumn> columns;
};

/// Each appends its part of a state.
void write_identity(const Simulation& simulation, std::vector<std::uint8_t>& bytes);
void write_column(const ColumnView& column, std::vector<std::uint8_t>& bytes);
/// Replaces `bytes` with the simulation's state.
void write_state(const Simulation& simulation, std::vector<std::uint8_t>& bytes);

/// Finds the columns in `bytes`, checking the layout but not the values. `most_names` caps the columns and
/// labels together, which take more memory here than in the bytes.
Result<StoredState> read_state(Bytes bytes, std::size_t most_names = SIZE_MAX);

/// Goes through the columns of bytes whose layout is sound. It leaves out the labels, and allocates nothing.
class ColumnCursor {
public:
    explicit ColumnCursor(Bytes bytes);

    [[nodiscard]] const StoredIdentity& identity() const { return identity_; }
    /// False once it is past the last column.
    explicit operator bool() const { return is_on_column_; }
    const StoredColumn& operator*() const { return column_; }
    const StoredColumn* operator->() const { return &column_; }
    void advance();

private:
    ByteReader reader_;
    StoredIdentity identity_;
    StoredColumn column_;
    bool is_on_column_ = false;
};

struct SnapshotAccess {
    /// A snapshot's layout is always sound.
    static StoredState state(const Snapshot& snapshot) { return *read_state(snapshot.bytes_); }
};

} // namespace lockhit::detail
