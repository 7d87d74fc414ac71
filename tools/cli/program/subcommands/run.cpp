#include "cli/console.hpp"
#include "lockhit/math/decimal.hpp"
#include "lockhit/replay/recorder.hpp"
#include "output/recording.hpp"
#include "output/score.hpp"
#include "output/warnings.hpp"
#include "scenario_arguments.hpp"
#include "scenarios/bots.hpp"
#include "scenarios/metadata.hpp"
#include "subcommands.hpp"
#include "viewer/event_text.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lockhit::cli {
namespace {

struct RunOptions {
    scenarios::Choice choice;
    std::optional<std::uint32_t> ticks;
    std::optional<std::string> output;
    bool events = false;
    bool json = false;
};

using viewer::UnitNames;

nlohmann::ordered_json json_of(const Event& event, const World& world, const UnitNames& names) {
    const auto or_null = [](std::string_view text) {
        return text.empty() ? nullptr : nlohmann::ordered_json(text);
    };
    nlohmann::ordered_json object{{"tick", count(world.tick())},
                                  {"event", to_string(event.kind)},
                                  {"source", or_null(names(event.source))},
                                  {"target", or_null(names(event.target))},
                                  {"skill", or_null(world.rules().name_of(event.skill))},
                                  {"carrier", or_null(world.rules().name_of(event.carrier))},
                                  {"detail", or_null(viewer::detail_of(event, world.rules()))},
                                  {"amount", to_string(event.amount)},
                                  {"point", to_string(event.point)}};
    if (event.owner != no_unit) {
        object["owner"] = names(event.owner);
    }
    if (event.kind == EventKind::wall_hit) {
        object["heading"] = to_string(event.heading.degrees());
    }
    return object;
}

void print_events(const World& world, const UnitNames& names, bool as_json) {
    for (const Event& event : world.events()) {
        as_json ? print_json(json_of(event, world, names))
                : print_line(fmt::format("tick {:<5} {:<16} {}", count(world.tick()), to_string(event.kind),
                                         viewer::describe(event, world.rules(), names)));
    }
}

class Run {
public:
    Run(const RunOptions& options, const Scenario& scenario, World& world)
        : options_{options}, scenario_{scenario}, world_{world} {}

    Result<void> record_in(const std::string& path) {
        replace_own_replays("run");
        // With nobody to disagree with, there is no evidence to keep.
        Result<Recorder> recorder =
            start_recording(path, world_, scenarios::metadata_of(scenario_), {.evidence_bytes = 0});
        if (!recorder) {
            return recorder.error();
        }
        recorder_ = std::move(*recorder);
        return {};
    }

    /// A failed write ends the recording, and the match goes on.
    ExitCode play() {
        scenarios::Players players{scenario_};
        while (count(world_.tick()) < options_.ticks.value_or(scenario_.ticks) && !world_.match_end()) {
            const std::span<const Command> commands = players.commands_for(world_);
            world_.step(commands);
            commands_ += commands.size();
            score_.add_tick(world_);
            warnings_.add_tick(world_);
            // A designer's script is run for the sake of its events.
            if (options_.events || (!scenario_.bots && !options_.json)) {
                print_events(world_, names_, options_.json);
            }
            if (recorder_) {
                note(recorder_->record(commands, world_));
            }
        }
        if (recorder_) {
            note(recorder_->finish());
        }
        print_summary();
        return options_.output && !recorder_ ? ExitCode::unusable : ExitCode::ok;
    }

private:
    void note(const Result<void>& written) {
        if (!written) {
            print_error(written.error().message);
            recorder_.reset();
        }
    }

    void print_summary() const {
        const std::string hash = hash_text(world_.hash());
        const std::optional<Team> winner = world_.match_end().value_or(MatchEnd{}).winner;
        if (options_.json) {
            nlohmann::ordered_json summary(
                {{"scenario", scenario_.name},
                 {"seed", scenario_.seed},
                 {"ticks", count(world_.tick())},
                 {"commands", commands_},
                 {"winner", winner ? nlohmann::ordered_json(static_cast<int>(*winner)) : nullptr},
                 {"teams", score_.to_json(world_)},
                 {"events_dropped", score_.events_dropped()},
                 {"final_hash", hash},
                 {"file", recorder_ ? nlohmann::ordered_json(*options_.output) : nullptr}});
            warnings_.add_to(summary);
            print_json(summary);
            return;
        }
        print_line(fmt::format("{} with seed {}: {} ticks, final hash {}", scenario_.name, scenario_.seed,
                               count(world_.tick()), hash));
        if (world_.match_end()) {
            const std::uint32_t seconds = count(world_.tick()) / world_.rules().ticks_per_second();
            print_line(fmt::format("{} after {}:{:02}",
                                   winner ? fmt::format("team {} wins", static_cast<int>(*winner)) : "a draw",
                                   seconds / 60, seconds % 60));
        }
        print(score_.to_text(world_) + warnings_.to_text());
        if (recorder_) {
            print_line(fmt::format("recorded in {}", *options_.output));
        }
    }

    const RunOptions& options_;
    const Scenario& scenario_;
    World& world_;
    UnitNames names_{scenarios::metadata_of(scenario_, SIZE_MAX), world_};
    Score score_;
    Warnings warnings_;
    std::optional<Recorder> recorder_;
    std::uint64_t commands_ = 0;
};

/// Plays a scenario, records it if asked, and prints what came of it.
ExitCode run_scenario(const RunOptions& options) {
    const Result<scenarios::Setup> setup = load_scenario(options.choice, options.output);
    Result<World> world = setup ? start_world(setup->rules, setup->scenario) : setup.error();
    if (!world) {
        return refuse(world.error());
    }
    Run run{options, setup->scenario, *world};
    const Result<void> started = options.output ? run.record_in(*options.output) : Result<void>{};
    return started ? run.play() : refuse(started.error());
}

} // namespace

void declare_run(CommandLine& line) {
    const auto [command, options] = line.add("run", "Play a scenario and record it", run_scenario);
    add_scenario_arguments(command, options.choice);
    command.whole("--ticks", options.ticks, "How long to play (default: the scenario's duration)");
    command.text("-o,--output", "FILE", options.output, "Record the match in this replay");
    command.list("--hook", "NAME", options.choice.hooks,
                 "A hook of the game's to stand in for; once for each");
    command.flag("--events", options.events, "Print every event, as a scripted scenario does by default");
    command.flag("--json", options.json, "Print one JSON object, after one for each event with --events");
}

} // namespace lockhit::cli
