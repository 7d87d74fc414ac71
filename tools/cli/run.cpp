#include "run.hpp"

#include "console.hpp"
#include "event_text.hpp"
#include "lockhit/replay/recorder.hpp"
#include "output_file.hpp"
#include "scenarios/bots.hpp"
#include "score.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lockhit::cli {
namespace {

class Run {
public:
    Run(const RunOptions& options, const Scenario& scenario, World& world)
        : options_{options}, scenario_{scenario}, world_{world}, names_{scenario, world} {}

    Result<void> play_and_record(std::ostream& stream) {
        const Metadata notes{{"scenario", scenario_.name}, {"seed", std::to_string(scenario_.seed)}};
        Result<Recorder> recorder = Recorder::create(stream, world_, notes);
        if (!recorder) {
            return recorder.error();
        }
        const Result<void> played = play(&*recorder);
        return played ? recorder->finish() : played;
    }

    Result<void> play(Recorder* recorder) {
        scenarios::Players players{scenario_};
        while (count(world_.tick()) < options_.ticks.value_or(scenario_.ticks)) {
            const std::span<const Command> commands = players.commands_for(world_);
            world_.step(commands);
            commands_ += commands.size();
            score_.add_tick(world_);
            // A designer's script is run for the sake of its events.
            if (options_.events || (!scenario_.bots && !options_.json)) {
                print_events(world_, names_, options_.json);
            }
            if (Result<void> recorded =
                    recorder != nullptr ? recorder->record(commands, world_) : Result<void>{};
                !recorded) {
                return recorded;
            }
        }
        return {};
    }

    void print_summary() const {
        const std::string hash = hash_text(world_.hash());
        if (options_.json) {
            print_json({{"scenario", scenario_.name},
                        {"seed", scenario_.seed},
                        {"ticks", count(world_.tick())},
                        {"commands", commands_},
                        {"teams", score_.to_json(world_)},
                        {"final_hash", hash},
                        {"file", options_.output ? nlohmann::ordered_json(*options_.output) : nullptr}});
            return;
        }
        print_line(fmt::format("{} with seed {}: {} ticks, final hash {}", scenario_.name, scenario_.seed,
                               count(world_.tick()), hash));
        score_.print(world_);
        if (options_.output) {
            print_line(fmt::format("recorded in {}", *options_.output));
        }
    }

private:
    const RunOptions& options_;
    const Scenario& scenario_;
    World& world_;
    UnitNames names_;
    Score score_;
    std::uint64_t commands_ = 0;
};

} // namespace

ExitCode run_scenario(const RunOptions& options) {
    const Result<scenarios::Setup> setup = scenarios::load_setup(options.choice);
    Result<World> world = setup ? start_world(setup->rules, setup->scenario) : setup.error();
    if (!world) {
        return refuse(world.error());
    }
    Run run{options, setup->scenario, *world};
    const Result<void> played =
        options.output ? write_file(*options.output,
                                    [&run](std::ostream& stream) { return run.play_and_record(stream); })
                       : run.play(nullptr);
    if (!played) {
        return refuse(played.error());
    }
    run.print_summary();
    return ExitCode::ok;
}

} // namespace lockhit::cli
