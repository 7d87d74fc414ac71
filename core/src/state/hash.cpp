#include "state/hash.hpp"

#include "state/hash_update.hpp"
#include "state/stored_state.hpp"
#include "state/xxh3.hpp"

#ifdef LOCKHIT_WIDE_HASH
#include "base/highway_targets.hpp"
#endif

namespace lockhit {
namespace {

detail::HashUpdate widest_hash_update() {
    static const detail::HashUpdate widest = detail::supported_hash_updates().back();
    return widest;
}

/// Hashes each column's row count and packed values. Small pieces are gathered first, since each update of
/// XXH3 costs as much as hashing some hundreds of bytes.
class HashWalker final : public StateWalker {
public:
    HashWalker() { XXH3_64bits_reset(&state_); }

    void visit(const detail::ColumnView& column) override {
        const auto rows = static_cast<std::uint32_t>(column.rows);
        make_room(sizeof rows);
        detail::copy_values<sizeof rows>(&gathered_[used_], 0, reinterpret_cast<const std::uint8_t*>(&rows),
                                         0, 1);
        used_ += sizeof rows;
        const std::size_t size = column.rows * column.stride;
        if (!detail::is_packed(column)) {
            gather(column);
        } else if (size >= gathered_.size()) {
            add_packed({static_cast<const std::uint8_t*>(column.first), size});
        } else if (size != 0) {
            make_room(size);
            std::memcpy(&gathered_[used_], column.first, size);
            used_ += size;
        }
    }

    void add_packed(detail::Bytes bytes) {
        flush();
        update_(&state_, bytes.data(), bytes.size());
    }

    std::uint64_t finish() {
        flush();
        return XXH3_64bits_digest(&state_);
    }

private:
    void gather(const detail::ColumnView& column) {
        const std::size_t width = detail::width_of(column.type);
        for (std::size_t row = 0; row < column.rows;) {
            const std::size_t count = std::min(column.rows - row, gathered_.size() / sizeof(std::uint64_t));
            make_room(count * width);
            detail::pack(column, row, count, &gathered_[used_]);
            used_ += count * width;
            row += count;
        }
    }

    void make_room(std::size_t size) {
        if (gathered_.size() - used_ < size) {
            flush();
        }
    }

    void flush() {
        update_(&state_, gathered_.data(), used_);
        used_ = 0;
    }

    XXH3_state_t state_{};
    std::array<std::uint8_t, 4096> gathered_{};
    std::size_t used_ = 0;
    detail::HashUpdate update_ = widest_hash_update();
};

} // namespace

std::vector<detail::HashUpdate> detail::supported_hash_updates() {
    std::vector<HashUpdate> updates{[](void* state, const void* bytes, std::size_t size) {
        XXH3_64bits_update(static_cast<XXH3_state_t*>(state), bytes, size);
    }};
#ifdef LOCKHIT_WIDE_HASH
    const std::int64_t targets = hwy::SupportedTargets();
    if ((targets & HWY_AVX2) != 0) {
        updates.push_back(update_hash_avx2);
    }
    if ((targets & HWY_AVX3) != 0) {
        updates.push_back(update_hash_avx512);
    }
#endif
    return updates;
}

std::uint64_t detail::hash_bytes(Bytes bytes) {
    return XXH3_64bits(bytes.data(), bytes.size());
}

std::uint64_t Snapshot::hash() const {
    HashWalker walker;
    for (detail::ColumnCursor column{bytes_}; column; column.advance()) {
        // The row count is stored just before the values.
        walker.add_packed(
            {column->values.data() - sizeof column->rows, column->values.size() + sizeof column->rows});
    }
    return walker.finish();
}

std::uint64_t Simulation::hash() const {
    HashWalker walker;
    detail::SimulationAccess::read(*this, walker);
    return walker.finish();
}

} // namespace lockhit
