#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <string>

namespace lockhit::cli {

inline std::string resumes_text(std::uint64_t resumes, std::uint32_t ticks_skipped) {
    return fmt::format("{} {} from a snapshot with {} ticks skipped", resumes,
                       resumes == 1 ? "resume" : "resumes", ticks_skipped);
}

} // namespace lockhit::cli
