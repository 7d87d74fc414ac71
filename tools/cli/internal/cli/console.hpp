#pragma once

#include "cli/exit_code.hpp"
#include "lockhit/base/result.hpp"

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <string>
#include <string_view>

namespace lockhit::cli {

/// Writes results to standard output as they are. Text from outside must pass through `printable` first.
void print(std::string_view text);
/// Writes one line of results to standard output, made printable.
void print_line(std::string_view line);
/// Writes one object on one line of standard output. Bytes that are not UTF-8 become U+FFFD.
void print_json(const nlohmann::ordered_json& object);
/// Whether all results so far reached standard output. `main` asks once the command is done.
Result<void> flush_results();

/// As in "1 tick" and "2 ticks".
[[nodiscard]] std::string counted(std::uint64_t count, std::string_view noun);

/// Writes one line to standard error, made printable.
void print_error(std::string_view message);
/// Prints the error and returns `ExitCode::unusable`.
[[nodiscard]] ExitCode refuse(const Error& error);

/// `or_throw`, with `place` in front of the message. `CommandLine::run` refuses whatever a subcommand throws.
template <class T>
T value_at(std::string_view place, Result<T> result) {
    return (result ? std::move(result) : Result<T>{result.error().at(place)}).or_throw();
}

} // namespace lockhit::cli
