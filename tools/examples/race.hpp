#pragma once

#include "lockhit/math/literals.hpp"
#include "lockhit/state/simulation.hpp"

#include <algorithm>
#include <array>
#include <vector>

/// A game that needs no `World`. Each seat has a runner, who sprints a random distance on every order.
class Race final : public lockhit::Simulation {
public:
    struct Runner {
        lockhit::Seat seat{};
        lockhit::Fixed distance{};
    };

    static constexpr std::array<std::uint8_t, 1> sprint{1};

    Race() : Simulation{{.name = "example.race", .behaviour_version = 1, .ticks_per_second = 30}} {}

    [[nodiscard]] const std::vector<Runner>& runners() const { return runners_; }

private:
    void run_tick(std::span<const lockhit::Command> commands) override {
        using namespace lockhit::literals;
        for (const lockhit::Command& command : commands) {
            const auto runner = std::find_if(runners_.begin(), runners_.end(),
                                             [&](const Runner& one) { return one.seat == command.seat(); });
            if (runner == runners_.end()) {
                runners_.push_back({command.seat()});
            } else if (command.kind() == lockhit::CommandKind::order) {
                runner->distance += rng_.between(0.5_fx, 1_fx);
            }
        }
    }

    void walk(lockhit::StateWalker& walker) override {
        walker.value("rng", rng_);
        const auto table = walker.table("runner", 256);
        table.field("seat", runners_, &Runner::seat);
        table.field("distance", runners_, &Runner::distance);
    }

    lockhit::Rng rng_{7};
    std::vector<Runner> runners_;
};
