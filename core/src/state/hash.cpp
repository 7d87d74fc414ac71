#include "state/hash.hpp"

#include "state/stored_state.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace lockhit {
namespace {

/// Hashes each column's row count and packed values. Small pieces are gathered first, since each update of
/// XXH3 costs as much as hashing some hundreds of bytes.
class HashWalker final : public StateWalker {
public:
    HashWalker() { XXH3_64bits_reset(&state_); }

    void visit(const detail::Column& column) override {
        auto rows = static_cast<std::uint32_t>(column.rows);
        gather({{}, {}, detail::ColumnType::u32, {}, 1, 1, 1, &rows, sizeof rows});
        if (detail::is_packed(column) && column.rows * column.stride >= gathered_.size()) {
            add_packed({static_cast<const std::uint8_t*>(column.first), column.rows * column.stride});
        } else {
            gather(column);
        }
    }

    void add_packed(detail::Bytes bytes) {
        flush();
        XXH3_64bits_update(&state_, bytes.data(), bytes.size());
    }

    std::uint64_t finish() {
        flush();
        return XXH3_64bits_digest(&state_);
    }

private:
    void gather(const detail::Column& column) {
        const std::size_t width = detail::width_of(column.type);
        for (std::size_t row = 0; row < column.rows;) {
            if (gathered_.size() - used_ < width) {
                flush();
            }
            const std::size_t count = std::min(column.rows - row, (gathered_.size() - used_) / width);
            detail::pack(column, row, count, &gathered_[used_]);
            used_ += count * width;
            row += count;
        }
    }

    void flush() {
        XXH3_64bits_update(&state_, gathered_.data(), used_);
        used_ = 0;
    }

    XXH3_state_t state_{};
    std::array<std::uint8_t, 4096> gathered_{};
    std::size_t used_ = 0;
};

} // namespace

std::uint64_t detail::hash_bytes(Bytes bytes) {
    return XXH3_64bits(bytes.data(), bytes.size());
}

std::uint64_t detail::hash_stored(const StoredState& state) {
    HashWalker walker;
    for (const StoredColumn& column : state.columns) {
        // The row count is stored just before the values.
        walker.add_packed(
            {column.values.data() - sizeof column.rows, column.values.size() + sizeof column.rows});
    }
    return walker.finish();
}

std::uint64_t Simulation::hash() const {
    HashWalker walker;
    detail::SimulationAccess::read(*this, walker);
    return walker.finish();
}

} // namespace lockhit
