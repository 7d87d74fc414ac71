#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <string>

namespace lockhit::cli {

/// Such as `1:02.5`.
inline std::string clock_text(std::uint32_t ticks, std::uint32_t ticks_per_second) {
    const std::uint64_t tenths = std::uint64_t{ticks} * 10 / ticks_per_second;
    return fmt::format("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10);
}

inline std::string resumes_text(std::uint64_t resumes, std::uint32_t ticks_skipped) {
    return fmt::format("{} {} from a snapshot with {} ticks skipped", resumes,
                       resumes == 1 ? "resume" : "resumes", ticks_skipped);
}

} // namespace lockhit::cli
