#include "cli/console.hpp"

#include "lockhit/base/text.hpp"

#include <nlohmann/json.hpp>

#include <cerrno>
#include <cstdio>
#include <system_error>

namespace lockhit::cli {
namespace {

/// Kept from the write that failed, since later calls overwrite `errno`.
int stdout_errno = 0;

} // namespace

void print(std::string_view text) {
    if (!text.empty() && std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) {
        stdout_errno = errno;
    }
}

void print_line(std::string_view line) {
    print(printable(line) + '\n');
}

void print_json(const nlohmann::ordered_json& object) {
    // Escaping all but ASCII keeps control characters from a terminal.
    print(object.dump(-1, ' ', true, nlohmann::ordered_json::error_handler_t::replace) + '\n');
}

Result<void> flush_results() {
    if (std::fflush(stdout) != 0) {
        stdout_errno = errno;
    }
    if (std::ferror(stdout) == 0) {
        return {};
    }
    return Error{"standard output: cannot write: " + std::generic_category().message(stdout_errno),
                 ErrorCode::io};
}

std::string counted(std::uint64_t count, std::string_view noun) {
    return std::to_string(count) + ' ' + std::string{noun} + (count == 1 ? "" : "s");
}

void print_error(std::string_view message) {
    // Keeps the order when both streams go to one place. `main` reports a failure.
    static_cast<void>(flush_results());
    std::fputs(("lockhit: " + printable(message) + '\n').c_str(), stderr);
}

ExitCode refuse(const Error& error) {
    print_error(error.message);
    return ExitCode::unusable;
}

} // namespace lockhit::cli
