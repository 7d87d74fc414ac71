#pragma once

#include "selftest/parts.hpp"

namespace lockhit::detail {

/// Games' own simulations depend on these results, so a release never changes them.
inline constexpr PinnedAnswers pinned_answers{
    .trig = {0xce881b333f8473cd, 2608},
    .arithmetic = {0x7f08044bc26d682d, 174794},
    .rng = {0x72ef700ec108172c, 1071},
    .hash = {0xfaeec45026b3d5b0, 131348},
    .shapes = {{
        {"circle", "circle radius=5", {0xa894462d7583ffff, 1793}},
        {"ring", "ring inner=2 radius=5", {0x5ab7c8cb79787f4a, 1500}},
        {"sector", "sector radius=10 angle=60", {0xd5f25b7d0bf83436, 301}},
        {"ring sector", "sector radius=10 angle=250 inner=4", {0xd2718b4c2f938909, 1043}},
        {"rect", "rect length=10 width=4 back=1", {0x173424662274fe7b, 243}},
        {"box", "box from=(-1 2) to=(5 6)", {0x02ef9fc6e6fb5742, 228}},
        {"capsule", "capsule length=10 radius=2", {0x3d67f03e61b006c3, 208}},
        {"triangle", "triangle points=(0 0)(0.4 0)(0 0.3)", {0xe9c13d9408480d13, 219}},
        {"polygon", "polygon points=(0 0)(6 0)(6 2)(2 2)(2 5)(0 5)", {0xc953f2da1d42fcca, 260}},
        {"union",
         "circle radius=2 at=(-4 0) + rect length=5 width=2 at=(1 0) turn=40",
         {0x5f44cf4c4cb7837b, 364}},
        {"huge sector", "sector radius=7900 angle=100", {0x1c6a6285f2389fa0, 497}},
    }},
    .sweeps = {0x9b29fed8cbb1f9e3, 704},
    .fight = {0xc19138a0c2581013, 15},
};

} // namespace lockhit::detail
