#include "combat/state/memories.hpp"

#include "math/mix.hpp"

#include <bit>

namespace lockhit::detail {

std::uint32_t Memories::find(const MemoryKey& key) const {
    if (size() == 0) {
        return no_row;
    }
    if (indexed_ == 0 || std::size_t{2} * size() > index_.size()) {
        index_.assign(std::bit_ceil(std::size_t{3} * size()), no_row);
        indexed_ = 0;
    }
    for (; indexed_ < size(); ++indexed_) {
        index_[probe((*this)[indexed_])] = indexed_;
    }
    return index_[probe(key)];
}

void Memories::start_timer(const MemoryKey& key, Tick now, const Period& time) {
    constexpr FineTime unit_of_fraction = fine_tick / 32'000;
    const std::uint32_t row = find_or_add(key);
    const FineTime carried =
        value[row] == count(now) && time.excess != 0 ? fraction[row] * unit_of_fraction : 0;
    const FineTime end = std::max<FineTime>(fine(now) + carried + time.at_least_a_tick(), 0);
    value[row] = count(nearest_tick(end));
    fraction[row] = static_cast<std::int16_t>(excess_of(end) / unit_of_fraction);
}

std::size_t Memories::probe(const MemoryKey& key) const {
    const std::uint64_t kind =
        static_cast<std::uint64_t>(key.owner) * 8 + static_cast<std::uint64_t>(key.topic);
    const std::uint64_t about = std::uint64_t{key.subject} << 32 | std::uint64_t{key.row} << 5 | kind;
    const std::size_t mask = index_.size() - 1;
    auto at = static_cast<std::size_t>(split_mix(about + packed(key.unit) * split_mix_step) & mask);
    while (index_[at] != no_row && (*this)[index_[at]] != key) {
        at = (at + 1) & mask;
    }
    return at;
}

} // namespace lockhit::detail
