#pragma once

#include <string>
#include <vector>

namespace lockhit {

/// One thing that `selftest` checked.
struct SelftestPart {
    /// Such as `trig`, `rng`, `kernel AVX2` or `fight`. Which kernels there are depends on the device.
    std::string name;
    /// How it differs from the pinned answer, on one line. Empty when it does not.
    std::string difference;

    [[nodiscard]] bool passed() const { return difference.empty(); }
};

/// What `selftest` found.
struct SelftestReport {
    /// Each part is listed after those that it is built on, so the first that differs is the one to look at.
    std::vector<SelftestPart> parts;

    /// Whether this build, on this device, computes what every other does.
    [[nodiscard]] bool passed() const;
};

/// Checks the maths, the Rng, the hash, every shape on every vector kernel and a short fight against pinned
/// answers. It affects no simulation, so a game may call it at any time and from any thread.
[[nodiscard]] SelftestReport selftest();

} // namespace lockhit
