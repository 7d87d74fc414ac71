#include "simulation.hpp"

#include "buffers.hpp"
#include "commands.hpp"
#include "lockhit/base/text.hpp"

using namespace lockhit;
using namespace lockhit::c;

namespace {

SimulationInfo read_info(const LockhitSimulationInfo& given) {
    const std::span<const std::uint8_t> rules = read_array(given.rules, given.rules_byte_count, "info.rules");
    SimulationInfo info{.name = std::string{need_text(given.name, "info.name")},
                        .rules = {rules.begin(), rules.end()}};
    set_unless_zero(info.behaviour_version, given.behaviour_version);
    set_unless_zero(info.ticks_per_second, given.ticks_per_second);
    within(info.ticks_per_second, "info.ticks_per_second", 1, 1000);
    return info;
}

class CallbackSimulation final : public Simulation, public LockhitSimulation {
public:
    CallbackSimulation(SimulationInfo info, const LockhitSimulationCallbacks& callbacks)
        : Simulation{std::move(info)}, game_{callbacks} {
        game_.adopt();
    }

    Simulation& simulation() override { return *this; }
    [[nodiscard]] bool is_world() const override { return false; }
    using Simulation::end_phase;

private:
    void run_tick(std::span<const Command> commands) override {
        const LockhitCommands lent{commands};
        const auto call = calling(Inside::changing);
        game_.run_tick(game_.user, this, &lent);
    }

    void walk(StateWalker& walker) override { show(game_.walk, game_.user, walker); }

    Result<void> after_restore() override { return ask_after_restore(game_.after_restore, game_.user); }

    void list_events(std::vector<EventKey>& keys) const override {
        const auto call = calling(Inside::reading);
        LockhitEventKey key{};
        for (std::uint32_t index = 0;
             game_.event_key != nullptr && game_.event_key(game_.user, index, &key) != 0; ++index) {
            keys.push_back({read_seat(key.seat, "an event's seat"), key.number, key.ordinal});
        }
    }

    Callbacks<LockhitSimulationCallbacks> game_;
};

} // namespace

Result<void> LockhitSimulation::ask_after_restore(LockhitResult (*after_restore)(void*), void* user) const {
    if (after_restore == nullptr) {
        return {};
    }
    const auto call = calling(Inside::reading);
    return result_of("after_restore", [&] { return after_restore(user); });
}

LockhitResult lockhit_simulation_create(const LockhitSimulationInfo* info,
                                        const LockhitSimulationCallbacks* callbacks,
                                        LockhitSimulation** simulation) {
    return guarded(__func__, [&] {
        LockhitSimulation*& handle = need(simulation, "simulation");
        const LockhitSimulationCallbacks game = read_struct(callbacks, "callbacks");
        need(game.run_tick, "callbacks.run_tick");
        need(game.walk, "callbacks.walk");
        handle = new CallbackSimulation{read_info(read_struct(info, "info")), game};
    });
}

void lockhit_simulation_destroy(LockhitSimulation* simulation) {
    if (simulation != nullptr && !simulation->is_taken_over) {
        destroy(simulation);
    }
}

LockhitResult lockhit_simulation_step(LockhitSimulation* simulation, const LockhitCommands* commands) {
    return guarded(__func__, [&] {
        const Hold held{commands};
        const Hold game = hold_idle(simulation);
        refuse_if_claimed(*simulation);
        game->refuse_if_failed();
        game->simulation().step(commands_in(commands));
        game->refuse_if_failed();
    });
}

LockhitResult lockhit_simulation_fail(const LockhitSimulation* simulation, const char* message) {
    return guarded(__func__, [&] {
        if (need(simulation, "simulation").inside == LockhitSimulation::Inside::nothing) {
            refuse("only a simulation's own callback can fail it");
        }
        if (simulation->failure.empty()) {
            simulation->failure = "a callback failed: " + printable(need_text(message, "message"));
        }
    });
}

LockhitResult lockhit_simulation_end_phase(LockhitSimulation* simulation, const char* name) {
    return guarded(__func__, [&] {
        if (need(simulation, "simulation").is_world() ||
            simulation->inside != LockhitSimulation::Inside::changing) {
            refuse("only a simulation's own run_tick can end a phase");
        }
        static_cast<CallbackSimulation*>(simulation)->end_phase(need_text(name, "name"));
    });
}
