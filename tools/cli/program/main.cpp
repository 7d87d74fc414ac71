// Declares each command's arguments into that command's plain options. The command's own file does the work.
#include "cli/replay_commands.hpp"
#include "subcommands/check.hpp"
#include "subcommands/hit.hpp"
#include "subcommands/join.hpp"
#include "subcommands/match.hpp"
#include "subcommands/run.hpp"
#include "subcommands/selftest.hpp"
#include "subcommands/serve.hpp"
#include "subcommands/synctest.hpp"
#include "subcommands/verify.hpp"
#include "subcommands/view.hpp"

#include <array>
#include <csignal>

namespace lockhit::cli {
namespace {

void declare_hit(CommandLine& line) {
    const auto [command, options] = line.add("hit", "Test whether a shape hits a body", run_hit);
    const Argument heading =
        command.text("--heading", "DEG", options.heading, "Counter-clockwise from +x (default 0)");
    const std::array single{
        command.text("shape", "SHAPE", options.shape, "Such as \"sector radius=10 angle=60\", in quotes"),
        command.text("--target", "X,Y", options.target, "The centre of the body"),
        command.text("--body", "R", options.body, "The radius of the body (default 0, a point)"),
        command.text("--at", "X,Y", options.at, "The shape's anchor (default 0,0)"),
        heading,
        command.text("--aim", "X,Y", options.aim, "A point for the shape to face").excludes(heading),
        command.text("--svg", "FILE", options.svg, "Also draw the test")};

    const Argument cases =
        command.text("--cases", "FILE", options.cases, "Test each row of a table; - is standard input");
    for (const Argument option : single) {
        cases.excludes(option);
    }
    command.text("--encoding", "NAME", options.encoding, "The table's encoding, such as gbk").needs(cases);
    command.flag("--json", options.json, "Print one JSON object for each test");
}

/// The arguments of every command that plays a scenario. One that is already chosen is the default.
void add_scenario(const Arguments& command, scenarios::Choice& choice,
                  const char* help = "arena, battle, a rules file or a folder of them") {
    const Argument source = command.text("SCENARIO", "", choice.source, help);
    if (choice.source.empty()) {
        source.required();
    }
    command.whole("--seed", choice.seed, "For the world and the bots (default: the scenario's)");
    command.whole("--units", choice.units, "The size of battle (default 1000)", 2,
                  scenarios::max_battle_units);
    command.list("--rules", "RULES", choice.rules, "A further rules file or folder; once for each");
    command.text("--scenario", "NAME", choice.name, "Which one, if the files have several");
    command.text("--encoding", "NAME", choice.encoding, "For files that are not UTF-8, such as gbk");
}

void declare_run(CommandLine& line) {
    const auto [command, options] = line.add("run", "Play a scenario and record it", run_scenario);
    add_scenario(command, options.choice);
    command.whole("--ticks", options.ticks, "How long to play (default: the scenario's duration)");
    command.text("-o,--output", "FILE", options.output, "Record the match in this replay");
    command.list("--hook", "NAME", options.choice.hooks,
                 "A hook of the game's to stand in for; once for each");
    command.flag("--events", options.events, "Print every event, as a scripted scenario does by default");
    command.flag("--json", options.json, "Print one JSON object, after one for each event with --events");
}

void declare_verify(CommandLine& line) {
    const auto [command, options] = line.add("verify", verify_summary, run_world_verify);
    add_verify_arguments(command, options.verify);
    const Argument rules =
        command.list("--rules", "RULES", options.rules,
                     "The rules that it must have: arena, battle, a file or a folder; once for each");
    command.text("--encoding", "NAME", options.encoding, "For rules that are not UTF-8, such as gbk")
        .needs(rules);
    command.flag("--result", options.result, "Print each team's kills, deaths, damage and survivors");
}

void add_server(const Arguments& command, ServerOptions& options) {
    add_scenario(command, options.choice);
    command.whole("--ticks", options.ticks, "How long to play (default: the scenario's duration)");
    command.flag("--relay", options.relay, "The server simulates nothing, and the majority decides");
    command.flag("--wait", options.wait, "Each tick waits for every seat, in place of a fixed clock");
    command.flag("--json", options.json, "Print JSON objects");
}

void declare_match(CommandLine& line) {
    const auto [command, options] =
        line.add("match", "Play a scenario in lockstep over a simulated network", run_match);
    add_server(command, options.server);
    command.whole("--latency", options.latency_ms, "Each way (default 0)", 0, 60'000).shown_as("MS");
    command.whole("--jitter", options.jitter_ms, "Up to this much more or less (default 0)", 0, 60'000)
        .shown_as("MS");
    command.text("--loss", "PERCENT", options.loss, "Packets lost, each way (default 0)");
    command.text("--duplicates", "PERCENT", options.duplicates, "Packets sent twice (default 0)");
    command.flag("--predict", options.predict, "Clients run ahead and roll back");
    command.text("--inject", "SEAT:TICK:PATH:DELTA", options.drill,
                 "A drill: add DELTA to that seat's field as that tick ends");
    command.text("-o,--output", "DIR", options.output, "Record server.lhr, seat0.lhr and so on here");
}

void declare_serve(CommandLine& line) {
    const auto [command, options] = line.add("serve", "Serve a scenario over UDP, unencrypted", run_serve);
    add_server(command, options.server);
    command.text("--listen", "ADDRESS", options.listen, "Default 127.0.0.1; 0.0.0.0 is every interface");
    command.whole("--port", options.port, "Default 7531; 0 picks a free one");
    command.whole("--players", options.players, "Start once this many seats are taken (default: all)");
    command.text("--token", "TEXT", options.token, "One token for all seats (default: a random one each)");
    command.text("-o,--output", "FILE", options.output, "Record the match in this replay");
}

void declare_join(CommandLine& line) {
    const auto [command, options] = line.add("join", "Join a served match as a bot or a spectator", run_join);
    command.text("address", "ADDRESS", options.address, "HOST or HOST:PORT").required();
    add_scenario(command, options.choice, "The server's, for its rules (default arena)");
    const Argument token = command.text("--token", "TEXT", options.token, "The seat's, as serve printed it");
    command.whole("--seat", options.seat, "The seat for the bot to play (default: spectate)", 0, 254)
        .needs(token);
    command.flag("--predict", options.predict, "Run ahead and roll back");
    command.whole("--timeout", options.timeout_seconds, "Seconds of silence before giving up (default 30)", 1,
                  3600);
    command.text("-o,--output", "FILE", options.output, "Record the match in this replay");
    command.flag("--json", options.json, "Print one JSON object");
}

void declare_check(CommandLine& line) {
    const auto [command, options] = line.add("check", "Check rules files and print their hash", run_check);
    command.list("rules", "RULES", options.paths, "YAML, JSON, CSV or TSV files, or folders of them")
        .required();
    command.text("--encoding", "NAME", options.encoding, "For files that are not UTF-8, such as gbk");
    command.list("--hook", "NAME", options.hooks, "A hook that the game registers; once for each");
    command.flag("--json", options.json, "Print one JSON object");
}

void declare_selftest(CommandLine& line) {
    const auto [command, options] =
        line.add("selftest", "Check this build and device against pinned answers", run_selftest);
    command.flag("--json", options.json, "Print one JSON object for each part");
}

void declare_view(CommandLine& line) {
    const auto [command, options] = line.add("view", "Write a replay as a page to watch offline", run_view);
    command.list("files", "FILE", options.files, "A replay, or two of one match").required();
    command.text("-o,--output", "PAGE.html", options.output, "The page to write").required();
    command.whole("--from", options.from, "The first tick to show");
    command.whole("--to", options.to, "The last tick to show");
}

void declare_synctest(CommandLine& line) {
    const auto [command, options] =
        line.add("synctest", "Find state that escapes the snapshot", run_scenario_synctest);
    add_scenario(command, options.choice, "arena, battle, a rules file, a folder of them or a .lhr replay");
    command.whole("--ticks", options.test.ticks, "How long to play (default: all of it)");
    command.flag("--json", options.test.json, "Print one JSON object");
}

} // namespace
} // namespace lockhit::cli

int main(int argc, char** argv) {
    using namespace lockhit::cli;
#ifdef SIGXFSZ
    // A write past the limit on a file's size then fails like any other, and does not end the process.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    CommandLine line{"lockhit",
                     "Deterministic fixed-point combat: hit tests, recorded matches and their verification."};
    declare_hit(line);
    declare_check(line);
    declare_run(line);
    declare_verify(line);
    declare_replay_commands(line, lockhit::make_world);
    declare_view(line);
    declare_synctest(line);
    declare_match(line);
    declare_serve(line);
    declare_join(line);
    declare_selftest(line);
    return line.run(argc, argv);
}
