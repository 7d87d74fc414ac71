#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace lockhit::detail {

/// Numbers by rising cost, and then by number, so that every standard library gives the same order.
class MinHeap {
public:
    static constexpr int number_bits = 22;
    static constexpr std::int64_t most_cost = (std::int64_t{1} << (64 - number_bits)) - 2;

    void clear() {
        keys_.clear();
        held_ = none;
    }
    [[nodiscard]] bool empty() const { return held_ == none && keys_.empty(); }
    void push(std::int64_t cost, std::uint32_t number) {
        const std::uint64_t key = key_of(cost, number);
        if (held_ != none) {
            keys_.push_back(key);
            sift_up(keys_.size() - 1, std::max(key, held_));
        }
        held_ = std::min(key, held_);
    }
    [[nodiscard]] std::int64_t least_cost() const {
        return static_cast<std::int64_t>(least() >> number_bits);
    }
    std::uint32_t pop() {
        const std::uint64_t key = least();
        if (key == held_) {
            held_ = none;
        } else {
            drop_top();
        }
        return static_cast<std::uint32_t>(key & ((1U << number_bits) - 1));
    }

private:
    static constexpr std::uint64_t none = UINT64_MAX;

    [[nodiscard]] static std::uint64_t key_of(std::int64_t cost, std::uint32_t number) {
        return static_cast<std::uint64_t>(std::min(cost, most_cost)) << number_bits | number;
    }
    [[nodiscard]] std::uint64_t least() const { return keys_.empty() ? held_ : std::min(held_, keys_[0]); }

    void sift_up(std::size_t hole, std::uint64_t key) {
        for (; hole > 0 && key < keys_[(hole - 1) / 2]; hole = (hole - 1) / 2) {
            keys_[hole] = keys_[(hole - 1) / 2];
        }
        keys_[hole] = key;
    }
    /// The hole sinks to the bottom first, which takes no branch that cannot be foreseen.
    void drop_top() {
        std::size_t hole = 0;
        for (std::size_t child = 1; child + 1 < keys_.size(); child = 2 * hole + 1) {
            child += keys_[child + 1] < keys_[child] ? 1U : 0U;
            keys_[hole] = keys_[child];
            hole = child;
        }
        sift_up(hole, keys_.back());
        keys_.pop_back();
    }

    std::vector<std::uint64_t> keys_;
    /// The least of those that came lately. A search mostly takes it next, so it is kept out of the heap.
    std::uint64_t held_ = none;
};

} // namespace lockhit::detail
