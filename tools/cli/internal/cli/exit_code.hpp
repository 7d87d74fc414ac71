#pragma once

namespace lockhit::cli {

/// What the command tells its caller. Scripts rely on the numbers.
enum class ExitCode {
    ok = 0,
    mismatch = 1,   ///< A mismatch or a desync was found.
    unusable = 2,   ///< Bad usage, unusable input or a failed write.
    incomplete = 3, ///< A file stops early or has a gap, and all the ticks that it has verify.
};

/// The outcome of two files together: a mismatch outranks unusable input, which outranks an incomplete file.
[[nodiscard]] constexpr ExitCode worse(ExitCode a, ExitCode b) {
    return a == ExitCode::ok || (b != ExitCode::ok && b < a) ? b : a;
}

} // namespace lockhit::cli
