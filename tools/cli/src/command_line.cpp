#include "cli/command_line.hpp"

#include "base/whole_numbers.hpp"
#include "cli/console.hpp"
#include "lockhit/base/text.hpp"
#include "utf8_terminal.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

namespace lockhit::cli {

Argument Argument::required() const {
    return Argument{option_->required()};
}

Argument Argument::needs(Argument other) const {
    return Argument{option_->needs(other.option_)};
}

Argument Argument::excludes(Argument other) const {
    return Argument{option_->excludes(other.option_)};
}

Argument Argument::shown_as(const char* placeholder) const {
    return Argument{option_->type_name(placeholder)};
}

Argument Arguments::encoding(std::string& lines) const {
    const char* const help = "Of all tables, such as gbk, or with FILE=NAME of one file; once for each";
    return Argument{command_->add_option("--encoding", lines, help)->join()}.shown_as("[FILE=]NAME");
}

Argument Arguments::flag(const char* name, bool& value, const char* help) const {
    return Argument{command_->add_flag(name, value, help)};
}

Argument Arguments::list(const char* name, const char* placeholder, std::vector<std::string>& values,
                         const char* help) const {
    return Argument{command_->add_option(name, values, help)->allow_extra_args(name[0] != '-')}.shown_as(
        placeholder);
}

Argument Arguments::hash(const char* name, std::optional<std::uint64_t>& value, const char* help) const {
    const auto read = [name, &value](const std::string& text) {
        value = detail::parse_whole<std::uint64_t>(text, 16);
        if (text.size() != 16 || !value) {
            throw CLI::ValidationError{name, in_quotes(text) + " is not a hash of 16 hexadecimal digits"};
        }
    };
    return add_text(name, help, read).shown_as("HASH");
}

Argument Arguments::add_text(const char* name, const char* help,
                             const std::function<void(const std::string&)>& take) const {
    return Argument{command_->add_option_function<std::string>(name, take, help)};
}

// CLI11's own conversion would wrap -1 around and read 010 as 8.
Argument Arguments::add_whole(const char* name, const char* help, std::uint64_t lowest, std::uint64_t highest,
                              const std::function<void(std::uint64_t)>& take) const {
    const auto read = [=](const std::string& text) {
        const std::optional<std::uint64_t> number = detail::parse_whole<std::uint64_t>(text);
        if (!number || *number < lowest || *number > highest) {
            throw CLI::ValidationError{name, fmt::format("{} is not a whole number from {} to {}",
                                                         in_quotes(text), lowest, highest)};
        }
        take(*number);
    };
    return add_text(name, help, read).shown_as("N");
}

CommandLine::CommandLine(const std::string& program, const char* summary)
    : app_{std::make_unique<CLI::App>(summary, program)} {
    app_->set_version_flag("--version", "lockhit " LOCKHIT_VERSION, "Print the version and exit");
    app_->require_subcommand(0, 1);
    app_->footer("Exit codes: 0 fine; 1 a mismatch or desync; 2 bad usage or unusable input;\n"
                 "3 an incomplete file whose ticks all verify.");
}

CommandLine::~CommandLine() = default;

int CommandLine::run(int argc, char** argv) {
    try {
        use_utf8_console();
        const ExitCode outcome = parse_and_run(utf8_arguments(argc, argv));
        const Result<void> flushed = flush_results();
        return static_cast<int>(flushed ? outcome : worse(outcome, refuse(flushed.error())));
    } catch (const std::exception& failure) {
        return static_cast<int>(refuse({failure.what()}));
    }
}

Arguments CommandLine::add_runner(const char* name, const char* summary, std::function<ExitCode()> runner) {
    runners_[name] = std::move(runner);
    return Arguments{*app_->add_subcommand(name, summary)};
}

ExitCode CommandLine::parse_and_run(const std::vector<std::string>& arguments) {
    try {
        // CLI11 takes them from the back, without the program's name.
        app_->parse(
            std::vector<std::string>{arguments.rbegin(), arguments.rend() - (arguments.empty() ? 0 : 1)});
    } catch (const CLI::CallForVersion& version) {
        print_line(version.what());
        return ExitCode::ok;
    } catch (const CLI::Success&) {
        print(app_->help());
        return ExitCode::ok;
    } catch (const CLI::ParseError& error) {
        const bool is_unknown_command =
            chosen().empty() && arguments.size() > 1 && !arguments[1].starts_with('-');
        return refuse_usage(is_unknown_command ? "there is no command " + in_quotes(arguments[1])
                                               : error.what());
    }
    return chosen().empty() ? refuse_usage("a command is missing") : runners_.at(chosen())();
}

std::string CommandLine::chosen() const {
    return app_->get_subcommands().empty() ? "" : app_->get_subcommands().front()->get_name();
}

ExitCode CommandLine::refuse_usage(std::string_view cause) const {
    return refuse({fmt::format("{} (see {} {}{}--help)", cause, app_->get_name(), chosen(),
                               chosen().empty() ? "" : " ")});
}

} // namespace lockhit::cli
