#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <vector>

namespace lockhit::detail {

/// Numbers by rising cost, and then by number, so that every standard library gives the same order.
class MinHeap {
public:
    static constexpr int number_bits = 22;
    static constexpr std::int64_t most_cost = (std::int64_t{1} << (64 - number_bits)) - 1;

    [[nodiscard]] static std::uint64_t key_of(std::int64_t cost, std::uint32_t number) {
        return static_cast<std::uint64_t>(std::min(cost, most_cost)) << number_bits | number;
    }

    void clear() { keys_.clear(); }
    [[nodiscard]] bool empty() const { return keys_.empty(); }
    void push(std::int64_t cost, std::uint32_t number) {
        keys_.push_back(key_of(cost, number));
        std::push_heap(keys_.begin(), keys_.end(), std::greater{});
    }
    [[nodiscard]] std::int64_t least_cost() const {
        return static_cast<std::int64_t>(keys_[0] >> number_bits);
    }
    std::uint32_t pop() {
        std::pop_heap(keys_.begin(), keys_.end(), std::greater{});
        const auto number = static_cast<std::uint32_t>(keys_.back() & ((1U << number_bits) - 1));
        keys_.pop_back();
        return number;
    }

private:
    std::vector<std::uint64_t> keys_;
};

} // namespace lockhit::detail
