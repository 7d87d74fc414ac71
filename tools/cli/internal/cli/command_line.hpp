#pragma once

#include "cli/exit_code.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <limits>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

// CLI11 is slow to compile, so only command_line.cpp includes it.
namespace CLI {
class App;
class Option;
} // namespace CLI

namespace lockhit::cli {

/// A flag or a positional argument that has been declared.
class Argument {
public:
    explicit Argument(CLI::Option* option) : option_{option} {}

    // Each gives the argument back.
    Argument required() const;
    Argument needs(Argument other) const;
    Argument excludes(Argument other) const;
    /// What stands for its value in the help.
    Argument shown_as(const char* placeholder) const;

private:
    CLI::Option* option_;
};

/// Declares one subcommand's arguments into variables that outlast the parsing.
class Arguments {
public:
    explicit Arguments(CLI::App& command) : command_{&command} {}

    Argument flag(const char* name, bool& value, const char* help) const;
    /// A positional one takes all that are left. A flag takes one each time that it is given.
    Argument list(const char* name, const char* placeholder, std::vector<std::string>& values,
                  const char* help) const;

    /// Into a `std::string` or a `std::optional` of one.
    template <class Text>
    Argument text(const char* name, const char* placeholder, Text& value, const char* help) const {
        return add_text(name, help, [&value](const std::string& text) { value = text; })
            .shown_as(placeholder);
    }

    /// Decimal digits alone, into an integer or a `std::optional` of one.
    template <class Value>
    Argument whole(const char* name, Value& value, const char* help, std::uint64_t lowest = 0,
                   std::uint64_t highest = UINT64_MAX) const {
        using Whole = typename decltype(std::optional{value})::value_type;
        highest = std::min(highest, static_cast<std::uint64_t>(std::numeric_limits<Whole>::max()));
        return add_whole(name, help, lowest, highest,
                         [&value](std::uint64_t number) { value = static_cast<Whole>(number); });
    }

    /// `--encoding`, with a line for each time that it is given.
    Argument encoding(std::string& lines) const;

    /// A hash, as 16 hexadecimal digits.
    Argument hash(const char* name, std::optional<std::uint64_t>& value, const char* help) const;

private:
    Argument add_text(const char* name, const char* help,
                      const std::function<void(const std::string&)>& take) const;
    Argument add_whole(const char* name, const char* help, std::uint64_t lowest, std::uint64_t highest,
                       const std::function<void(std::uint64_t)>& take) const;

    CLI::App* command_;
};

/// The subcommands of a program, and what runs each.
class CommandLine {
public:
    /// One subcommand, and the options that its arguments fill.
    template <class Options>
    struct Declared {
        Arguments arguments;
        Options& options;
    };

    CommandLine(const std::string& program, const char* summary);
    ~CommandLine();

    template <class Options>
    Declared<Options> add(const char* name, const char* summary, ExitCode (*run_command)(const Options&)) {
        const auto options = std::make_shared<Options>();
        return {add_runner(name, summary, [options, run_command] { return run_command(*options); }),
                *options};
    }

    /// Runs the subcommand that is asked for, and gives the program's exit code.
    int run(int argc, char** argv);

private:
    Arguments add_runner(const char* name, const char* summary, std::function<ExitCode()> runner);
    ExitCode parse_and_run(const std::vector<std::string>& arguments);
    [[nodiscard]] std::string chosen() const;
    [[nodiscard]] ExitCode refuse_usage(std::string_view cause) const;

    std::unique_ptr<CLI::App> app_;
    std::map<std::string, std::function<ExitCode()>> runners_;
};

} // namespace lockhit::cli
