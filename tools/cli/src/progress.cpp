#include "cli/progress.hpp"

#include "cli/console.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace lockhit::cli {
namespace {

constexpr int bar_width = 40;

} // namespace

Progress::Progress(std::uint64_t total) : total_{total}, on_terminal_{isatty(2) != 0} {}

void Progress::show(std::uint64_t done) {
    const int percent = total_ == 0 ? 0 : static_cast<int>(std::min(done, total_) * 100 / total_);
    if (on_terminal_ && percent != percent_) {
        percent_ = percent;
        // `main` reports a failure.
        static_cast<void>(flush_results());
        const std::string filled(static_cast<std::size_t>(percent * bar_width / 100), '#');
        std::fputs(fmt::format("\r[{:<{}}] {:3}%", filled, bar_width, percent).c_str(), stderr);
    }
}

void Progress::clear() {
    if (percent_ != -1) {
        percent_ = -1;
        std::fputs(fmt::format("\r{:{}}\r", "", bar_width + 7).c_str(), stderr);
    }
}

} // namespace lockhit::cli
