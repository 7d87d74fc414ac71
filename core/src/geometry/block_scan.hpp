#pragma once

#include "geometry/kernel.hpp"

#include <bit>

namespace lockhit::detail {

/// Tests runs of bodies against one placed shape, and calls `found(index)` for each hit, in the order added.
template <class Found>
class BlockScan {
public:
    /// With a `sift`, the columns must hold at least one whole block.
    BlockScan(SiftBlocks sift, const Shape& shape, const Pose& pose, const BodyColumns& bodies, Found& found)
        : sift_{sift}, shape_{shape}, pose_{pose}, bodies_{bodies}, found_{found} {}

    /// Queues the bodies from `begin` up to `end`.
    void add(std::uint32_t begin, std::uint32_t end) {
        while (begin < end) {
            if (blocks_.count == Blocks::capacity) {
                finish();
            }
            const std::uint32_t count = std::min(end - begin, block_size);
            // A block that would run off the columns starts earlier instead.
            const std::size_t overrun =
                sift_ == nullptr ? 0
                                 : block_size - std::min<std::size_t>(bodies_.x.size() - begin, block_size);
            queue(begin - static_cast<std::uint32_t>(overrun), ((1U << count) - 1) << overrun);
            begin += count;
        }
    }

    /// Tests all that is queued.
    void finish() {
        if (sift_ != nullptr && blocks_.count != 0) {
            SieveEdges edges;
            for (const PreparedPart& part : ShapeAccess::parts(shape_)) {
                sift_(make_sieve(part, pose_, edges), bodies_, blocks_);
            }
        }
        // Reading four blocks as one word makes a quarter as many loops whose ends cannot be predicted.
        while (blocks_.count % 4 != 0) {
            queue(0, 0);
        }
        for (std::size_t block = 0; block < blocks_.count; block += 4) {
            report(block);
        }
        blocks_.count = 0;
    }

private:
    void queue(std::uint32_t first_body, std::uint32_t wanted) {
        const std::size_t block = blocks_.count++;
        blocks_.first_body[block] = first_body;
        blocks_.wanted[block] = static_cast<std::uint16_t>(wanted);
        blocks_.surely_hit[block] = 0;
        blocks_.maybe_hit[block] = sift_ == nullptr ? UINT16_MAX : 0;
    }

    void report(std::size_t block) {
        const auto word = [block](const std::array<std::uint16_t, Blocks::capacity>& bits) {
            return std::uint64_t{bits[block]} | std::uint64_t{bits[block + 1]} << 16 |
                   std::uint64_t{bits[block + 2]} << 32 | std::uint64_t{bits[block + 3]} << 48;
        };
        const auto lowest_body = [&](std::uint64_t bits) {
            const auto bit = static_cast<std::uint32_t>(std::countr_zero(bits));
            return blocks_.first_body[block + bit / block_size] + bit % block_size;
        };
        const std::uint64_t wanted = word(blocks_.wanted);
        std::uint64_t hit = word(blocks_.surely_hit) & wanted;
        for (std::uint64_t unsure = word(blocks_.maybe_hit) & wanted & ~hit; unsure != 0;
             unsure &= unsure - 1) {
            const std::uint32_t i = lowest_body(unsure);
            hit |= hits(shape_, pose_, {{bodies_.x[i], bodies_.y[i]}, bodies_.radius[i]})
                       ? unsure & (0 - unsure)
                       : 0;
        }
        for (; hit != 0; hit &= hit - 1) {
            found_(lowest_body(hit));
        }
    }

    SiftBlocks sift_;
    const Shape& shape_;
    const Pose& pose_;
    BodyColumns bodies_;
    Found& found_;
    Blocks blocks_;
};

} // namespace lockhit::detail
