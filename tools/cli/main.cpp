// The only file that includes CLI11, which is slow to compile. It declares every command's flags into that
// command's plain options, and the command's own file does the work.
#include "check.hpp"
#include "console.hpp"
#include "dump.hpp"
#include "hit.hpp"
#include "info.hpp"
#include "join.hpp"
#include "lockhit/base/text.hpp"
#include "match.hpp"
#include "run.hpp"
#include "selftest.hpp"
#include "serve.hpp"
#include "verify.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <charconv>
#include <cstdint>
#include <functional>
#include <limits>
#include <map>
#include <memory>

namespace lockhit::cli {
namespace {

/// One subcommand, and the options that its flags fill.
template <class Options>
struct Declared {
    CLI::App& command;
    Options& options;
};

/// The subcommands, and what runs each.
class CommandLine {
public:
    CommandLine() {
        app_.set_version_flag("--version", "lockhit " LOCKHIT_VERSION, "Print the version and exit");
        app_.require_subcommand(0, 1);
        app_.footer("Exit codes: 0 fine; 1 a mismatch or desync; 2 bad usage or unusable input;\n"
                    "3 an incomplete file whose ticks all verify.");
    }

    template <class Options>
    Declared<Options> add(const char* name, const char* summary, ExitCode (*run_command)(const Options&)) {
        const auto options = std::make_shared<Options>();
        runners_[name] = [options, run_command] { return run_command(*options); };
        return {*app_.add_subcommand(name, summary), *options};
    }

    ExitCode run(int argc, char** argv) {
        try {
            app_.parse(argc, argv);
        } catch (const CLI::CallForVersion& version) {
            print_line(version.what());
            return ExitCode::ok;
        } catch (const CLI::Success&) {
            print(app_.help());
            return ExitCode::ok;
        } catch (const CLI::ParseError& error) {
            return refuse_usage(error.what());
        }
        return chosen().empty() ? refuse_usage("a command is missing") : runners_.at(chosen())();
    }

private:
    [[nodiscard]] std::string chosen() const {
        return app_.get_subcommands().empty() ? "" : app_.get_subcommands().front()->get_name();
    }

    [[nodiscard]] ExitCode refuse_usage(std::string_view cause) const {
        return refuse(
            {fmt::format("{} (see lockhit {}{}--help)", cause, chosen(), chosen().empty() ? "" : " ")});
    }

    CLI::App app_{"Deterministic fixed-point combat: hit tests, recorded matches and their verification.",
                  "lockhit"};
    std::map<std::string, std::function<ExitCode()>> runners_;
};

/// A flag or argument whose text goes into a `std::string` or a `std::optional` of one.
template <class Text>
CLI::Option* add_text(CLI::App& command, const char* name, const char* placeholder, Text& value,
                      const char* help) {
    return command
        .add_option_function<std::string>(
            name, [&value](const std::string& text) { value = text; }, help)
        ->type_name(placeholder);
}

/// The integer that an option holds, whether or not it is optional.
template <class Whole>
Whole whole_type_of(const Whole&);
template <class Whole>
Whole whole_type_of(const std::optional<Whole>&);

/// A flag that takes decimal digits alone, into an integer or a `std::optional` of one. CLI11's own
/// conversion would wrap -1 round and read 010 as 8.
template <class Value>
CLI::Option* add_whole(CLI::App& command, const char* name, Value& value, const char* help,
                       std::uint64_t lowest = 0, std::uint64_t highest = UINT64_MAX) {
    using Whole = decltype(whole_type_of(value));
    highest = std::min(highest, static_cast<std::uint64_t>(std::numeric_limits<Whole>::max()));
    const auto read = [=, &value](const std::string& text) {
        std::uint64_t number = 0;
        const char* const end = text.data() + text.size();
        const auto [stop, failure] = std::from_chars(text.data(), end, number);
        if (failure != std::errc{} || stop != end || number < lowest || number > highest) {
            throw CLI::ValidationError{name, fmt::format("{} is not a whole number from {} to {}",
                                                         in_quotes(text), lowest, highest)};
        }
        value = static_cast<Whole>(number);
    };
    return command.add_option_function<std::string>(name, read, help)->type_name("N");
}

void declare_hit(CommandLine& line) {
    const auto [command, options] = line.add("hit", "Test whether a shape hits a body", run_hit);
    const std::array single{
        add_text(command, "shape", "SHAPE", options.shape,
                 "Such as \"sector radius=10 angle=60\", in quotes"),
        add_text(command, "--target", "X,Y", options.target, "The centre of the body"),
        add_text(command, "--body", "R", options.body, "The radius of the body (default 0, a point)"),
        add_text(command, "--at", "X,Y", options.at, "The shape's anchor (default 0,0)"),
        add_text(command, "--heading", "DEG", options.heading, "Counter-clockwise from +x (default 0)"),
        add_text(command, "--aim", "X,Y", options.aim, "A point for the shape to face"),
        add_text(command, "--svg", "FILE", options.svg, "Also draw the test")};
    command.get_option("--aim")->excludes("--heading");
    CLI::Option* const cases =
        add_text(command, "--cases", "FILE", options.cases, "Test each row of a table; - is standard input");
    for (CLI::Option* const option : single) {
        cases->excludes(option);
    }
    add_text(command, "--encoding", "NAME", options.encoding, "The table's encoding, such as gbk")
        ->needs(cases);
    command.add_flag("--json", options.json, "Print one JSON object for each test");
}

/// The arguments of every command that plays a scenario.
void add_scenario(CLI::App& command, scenarios::Choice& choice) {
    add_text(command, "source", "SCENARIO", choice.source, "arena, battle, a rules file or a folder of them")
        ->required();
    add_whole(command, "--seed", choice.seed, "For the world and the bots (default: the scenario's)");
    add_whole(command, "--units", choice.units, "The size of battle (default 1000)", 2,
              scenarios::max_battle_units);
    command.add_option("--rules", choice.rules, "A further rules file or folder; once for each")
        ->type_name("RULES")
        ->allow_extra_args(false);
    add_text(command, "--scenario", "NAME", choice.name, "Which one, if the files have several");
    add_text(command, "--encoding", "NAME", choice.encoding, "For files that are not UTF-8, such as gbk");
}

void declare_run(CommandLine& line) {
    const auto [command, options] = line.add("run", "Play a scenario and record it", run_scenario);
    add_scenario(command, options.choice);
    add_whole(command, "--ticks", options.ticks, "How long to play (default: the scenario's duration)");
    add_text(command, "-o,--output", "FILE", options.output, "Record the match in this replay");
    command.add_flag("--events", options.events, "Print every event, as a scripted scenario does by default");
    command.add_flag("--json", options.json, "Print one JSON object, after one for each event with --events");
}

void declare_verify(CommandLine& line) {
    const auto [command, options] =
        line.add("verify", "Re-simulate replays and check every hash", run_verify);
    command.add_option("paths", options.paths, "Replays, or folders to search for .lhr files")
        ->type_name("PATH")
        ->required();
    add_whole(command, "--jobs", options.jobs, "Files at a time (default: one for each core)", 1, 1024);
    command.add_flag("--json", options.json, "Print one JSON object for each file");
}

void declare_info(CommandLine& line) {
    const auto [command, options] = line.add("info", "Sum up a replay without simulating it", run_info);
    add_text(command, "file", "FILE", options.file, "A replay")->required();
    command.add_flag("--json", options.json, "Print one JSON object");
}

void declare_dump(CommandLine& line) {
    const auto [command, options] = line.add("dump", "Print a replay's state at a tick", run_dump);
    add_text(command, "file", "FILE", options.file, "A replay")->required();
    add_whole(command, "--tick", options.tick, "The state once this many ticks have run")->required();
    command.add_flag("--json", options.json, "Print one JSON object for each field");
}

void add_server(CLI::App& command, ServerOptions& options) {
    add_scenario(command, options.choice);
    add_whole(command, "--ticks", options.ticks, "How long to play (default: the scenario's duration)");
    command.add_flag("--relay", options.relay, "The server simulates nothing, and the majority decides");
    command.add_flag("--wait", options.wait, "Each tick waits for every seat, in place of a fixed clock");
    command.add_flag("--json", options.json, "Print JSON objects");
}

void declare_match(CommandLine& line) {
    const auto [command, options] =
        line.add("match", "Play a scenario in lockstep over a simulated network", run_match);
    add_server(command, options.server);
    add_whole(command, "--latency", options.latency_ms, "Each way (default 0)", 0, 60'000)->type_name("MS");
    add_whole(command, "--jitter", options.jitter_ms, "Up to this much more or less (default 0)", 0, 60'000)
        ->type_name("MS");
    add_text(command, "--loss", "PERCENT", options.loss, "Packets lost, each way (default 0)");
    add_text(command, "--duplicates", "PERCENT", options.duplicates, "Packets sent twice (default 0)");
    command.add_flag("--predict", options.predict, "Clients run ahead and roll back");
    add_text(command, "-o,--output", "DIR", options.output, "Record server.lhr, seat0.lhr and so on here");
}

void declare_serve(CommandLine& line) {
    const auto [command, options] = line.add("serve", "Serve a scenario over UDP, unencrypted", run_serve);
    add_server(command, options.server);
    add_text(command, "--listen", "ADDRESS", options.listen, "Default 127.0.0.1; 0.0.0.0 is every interface");
    add_whole(command, "--port", options.port, "Default 7531; 0 picks a free one");
    add_whole(command, "--players", options.players, "Start once this many seats are taken (default: all)");
    add_text(command, "--token", "TEXT", options.token,
             "One token for all seats (default: a random one each)");
    add_text(command, "-o,--output", "FILE", options.output, "Record the match in this replay");
}

void declare_join(CommandLine& line) {
    const auto [command, options] = line.add("join", "Join a served match as a bot or a spectator", run_join);
    add_text(command, "address", "ADDRESS", options.address, "HOST or HOST:PORT")->required();
    add_scenario(command, options.choice);
    command.get_option("source")->required(false)->description("The server's, for its rules (default arena)");
    CLI::Option* const token =
        add_text(command, "--token", "TEXT", options.token, "The seat's, as serve printed it");
    add_whole(command, "--seat", options.seat, "The seat for the bot to play (default: spectate)", 0, 254)
        ->needs(token);
    command.add_flag("--predict", options.predict, "Run ahead and roll back");
    add_whole(command, "--timeout", options.timeout_seconds,
              "Seconds of silence before giving up (default 30)", 1, 3600);
    add_text(command, "-o,--output", "FILE", options.output, "Record the match in this replay");
    command.add_flag("--json", options.json, "Print one JSON object");
}

void declare_check(CommandLine& line) {
    const auto [command, options] = line.add("check", "Check rules files and print their hash", run_check);
    command.add_option("rules", options.paths, "YAML, JSON, CSV or TSV files, or folders of them")
        ->type_name("RULES")
        ->required();
    add_text(command, "--encoding", "NAME", options.encoding, "For files that are not UTF-8, such as gbk");
    command.add_option("--hook", options.hooks, "A hook that the game registers; once for each")
        ->type_name("NAME")
        ->allow_extra_args(false);
    command.add_flag("--json", options.json, "Print one JSON object");
}

void declare_selftest(CommandLine& line) {
    const auto [command, options] =
        line.add("selftest", "Check this build and device against pinned answers", run_selftest);
    command.add_flag("--json", options.json, "Print one JSON object for each part");
}

ExitCode run_command_line(int argc, char** argv) {
    CommandLine line;
    declare_hit(line);
    declare_run(line);
    declare_verify(line);
    declare_info(line);
    declare_dump(line);
    declare_match(line);
    declare_serve(line);
    declare_join(line);
    declare_check(line);
    declare_selftest(line);
    const ExitCode outcome = line.run(argc, argv);
    const Result<void> flushed = flush_results();
    return flushed ? outcome : worse(outcome, refuse(flushed.error()));
}

} // namespace
} // namespace lockhit::cli

int main(int argc, char** argv) {
    try {
        return static_cast<int>(lockhit::cli::run_command_line(argc, argv));
    } catch (const std::exception& failure) {
        return static_cast<int>(lockhit::cli::refuse({failure.what()}));
    }
}
