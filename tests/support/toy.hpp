#pragma once

#include "lockhit/state/simulation.hpp"

#include <memory>
#include <vector>

namespace lockhit::test {

/// A simulation whose state can be worked out by hand. `total` is the sum of the bytes of all orders, times
/// the sum of the rules' bytes, and `seat` grows by a row for each join and shrinks for each leave.
class Toy final : public Simulation {
public:
    static SimulationInfo usual_info() { return {.name = "toy", .ticks_per_second = 4, .rules = {1}}; }

    explicit Toy(SimulationInfo info = usual_info()) : Simulation{std::move(info)} {}

    /// A `SimulationFactory`.
    static Result<std::unique_ptr<Simulation>> make(const SimulationInfo& info) {
        if (info.name != "toy" || info.behaviour_version != 1) {
            return Error{"only version 1 of the toy is known", ErrorCode::unsupported};
        }
        if (info.rules.empty()) {
            return Error{"the toy has no rules"};
        }
        return std::unique_ptr<Simulation>{std::make_unique<Toy>(info)};
    }

    std::uint64_t total = 0;
    // Not state.
    std::uint64_t steps_run = 0;
    /// A tick, and how many runs of it add one too many.
    std::pair<Tick, int> miscounts{};

private:
    void run_tick(std::span<const Command> commands) override {
        rng_.next();
        spend(static_cast<std::uint32_t>(commands.size()));
        for (const Command& command : commands) {
            if (command.kind() == CommandKind::seat_joined) {
                seats_.push_back(command.seat());
            } else if (command.kind() == CommandKind::seat_left && !seats_.empty()) {
                seats_.pop_back();
            }
            for (const std::uint64_t byte : command.bytes()) {
                for (const std::uint8_t factor : info().rules) {
                    total += byte * factor;
                }
            }
        }
        const bool slips = tick() == miscounts.first && miscounts.second-- > 0;
        total += slips ? 1 : 0;
        ++steps_run;
        end_phase_with_a_test(slips);
    }

    void end_phase_with_a_test(bool is_hit) {
        if (trace() != nullptr) {
            trace()->push_back({StepKind::hit_test, "the toy", "total", "\"circle radius=1\" --target 2,0",
                                is_hit ? "hit" : "miss"});
        }
        end_phase("count");
    }

    void walk(StateWalker& walker) override {
        walker.value("total", total);
        walker.value("rng", rng_);
        walker.table("seat", 255).column("number", seats_);
    }

    Rng rng_{7};
    std::vector<Seat> seats_;
};

} // namespace lockhit::test
