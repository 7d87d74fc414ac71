#pragma once

#include <cstdint>

namespace lockhit::cli {

/// A bar on standard error, drawn only when that is a terminal. Clear it before printing anything else.
class Progress {
public:
    explicit Progress(std::uint64_t total);
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress() { clear(); }

    void show(std::uint64_t done);
    void clear();

private:
    std::uint64_t total_;
    bool on_terminal_;
    /// What is on the screen, or -1.
    int percent_ = -1;
};

} // namespace lockhit::cli
