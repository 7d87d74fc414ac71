#pragma once

#include "support/scratch.hpp"

#include <sys/wait.h>

#include <cstdlib>
#include <string>

#if defined(__SANITIZE_ADDRESS__)
#define LOCKHIT_SANITIZED
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define LOCKHIT_SANITIZED
#endif
#endif

namespace lockhit::test {

/// A sanitized build is some twenty times slower, and reserves terabytes of addresses.
#ifdef LOCKHIT_SANITIZED
inline constexpr bool is_sanitized = true;
#else
inline constexpr bool is_sanitized = false;
#endif

/// What a run of the command left behind. The shell reports death by a signal as a code over 128.
struct Outcome {
    int exit_code = -1;
    std::string out;
    std::string err;
};

/// Runs a line of shell in the scratch folder, with no input. In it, `lockhit` is the built command.
inline Outcome run_shell(const Scratch& scratch, const std::string& line) {
    const Scratch streams;
    streams.write("script", "lockhit() { \"" LOCKHIT_COMMAND "\" \"$@\"; }\n" + line + '\n');
    const auto word = [](const std::filesystem::path& path) { return '"' + path.string() + '"'; };
    const std::string whole = "cd " + word(scratch.path()) + " && sh " + word(streams.path("script")) +
                              " </dev/null >" + word(streams.path("out")) + " 2>" + word(streams.path("err"));
    const int status = std::system(whole.c_str());
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, streams.read("out"), streams.read("err")};
}

/// Runs the built command in the scratch folder. `arguments` is shell text, so it may quote and redirect.
inline Outcome run_lockhit(const Scratch& scratch, const std::string& arguments) {
    return run_shell(scratch, "lockhit " + arguments);
}

/// The same, for a run that needs no files.
inline Outcome run_lockhit(const std::string& arguments) {
    return run_lockhit(Scratch{}, arguments);
}

} // namespace lockhit::test
