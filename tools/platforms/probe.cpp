// What tools/platforms.sh runs on each target. It needs only lockhit::core and lockhit::replay.
#include "geometry/kernel_names.hpp"
#include "lockhit/replay/recorder.hpp"
#include "lockhit/replay/verify.hpp"
#include "lockhit/selftest/selftest.hpp"
#include "planted.hpp"
#include "selftest/seeded_players.hpp"

#ifdef PROBE_FORCES_KERNELS
#include "base/highway_targets.hpp"
#endif

#include <cstdio>

namespace lockhit::probe {
namespace {

constexpr const char* usage =
    "usage: probe kernels | selftest | verify FILE [KERNEL] | record FROM TO | plant FAULT TO";
constexpr int recorded_ticks = 450;

Result<std::unique_ptr<Simulation>> make_simulation(const SimulationInfo& info) {
    if (Planted::exists(info.name)) {
        return std::unique_ptr<Simulation>{std::make_unique<Planted>(info)};
    }
    return make_world(info);
}

/// Makes the named kernel the one that every query uses.
void force_kernel(const std::string& name) {
#ifdef PROBE_FORCES_KERNELS
    for (int bit = 0; bit < 63; ++bit) {
        if (const std::int64_t target = std::int64_t{1} << bit; name == hwy::TargetName(target)) {
            hwy::SetSupportedTargetsForTest(target);
        }
    }
#endif
    if (detail::best_kernel_name() != name) {
        throw std::runtime_error{"the kernel " + name + " cannot be forced"};
    }
}

void print_kernels() {
    for (const std::string_view name : detail::supported_kernel_names()) {
        std::puts(std::string{name}.c_str());
    }
}

void print_selftest() {
    const SelftestReport report = selftest();
    std::string line = report.passed() ? "ok -" : "differs -";
    for (const SelftestPart& part : report.parts) {
        line += part.passed() ? "" : ' ' + part.name + ": " + part.difference + '.';
    }
    std::puts(line.c_str());
}

void print_verdict(const std::string& file) {
    const Verification verdict = verify(std::filesystem::path{file}, make_simulation);
    std::printf("%s %s %s\n", std::string{to_string(verdict.status)}.c_str(),
                verdict.final_hash ? hash_text(*verdict.final_hash).c_str() : "-", verdict.message.c_str());
}

template <class Commands>
void record(const std::string& file, Simulation& simulation, Commands next_commands) {
    // Each system locks and renames files in its own way.
    const std::filesystem::path path{file};
    Recorder::create(path, simulation).or_throw().finish().or_throw();
    Recorder recorder = Recorder::create(path, simulation).or_throw();
    if (const auto& earlier = recorder.earlier_file();
        !earlier || verify(*earlier, make_simulation).status != ReplayStatus::ok) {
        throw std::runtime_error{"the earlier replay was not kept"};
    }
    if (!Recorder::create(path, simulation, {}, {.replace = true})
             .error()
             .message.ends_with("is writing it")) {
        throw std::runtime_error{"a second recorder was not refused"};
    }
    for (int tick = 0; tick < recorded_ticks; ++tick) {
        const std::vector<Command> commands = next_commands();
        simulation.step(commands);
        recorder.record(commands, simulation).or_throw();
    }
    recorder.finish().or_throw();
}

/// Plays a new match from the rules and the starting state of a replay.
void record_rematch(const std::string& from, const std::string& to) {
    const Reader reader = Reader::open(std::filesystem::path{from}).or_throw();
    const std::unique_ptr<Simulation> made = make_world(reader.header().simulation).or_throw();
    auto& world = static_cast<World&>(*made);
    reader.header().start.restore_into(world).or_throw();
    detail::SeededPlayers players;
    record(to, world, [&] { return players.commands_for(world); });
}

void run(const std::vector<std::string>& words) {
    const auto is = [&words](std::string_view name, std::size_t arguments) {
        return words.size() == 1 + arguments && words[0] == name;
    };
    if (is("kernels", 0)) {
        print_kernels();
    } else if (is("selftest", 0)) {
        print_selftest();
    } else if (is("verify", 1)) {
        print_verdict(words[1]);
    } else if (is("verify", 2)) {
        force_kernel(words[2]);
        print_verdict(words[1]);
    } else if (is("record", 2)) {
        record_rematch(words[1], words[2]);
    } else if (is("plant", 2) && Planted::exists(words[1])) {
        Planted planted{{.name = words[1]}};
        record(words[2], planted, [] { return std::vector<Command>{}; });
    } else {
        throw std::runtime_error{usage};
    }
}

} // namespace
} // namespace lockhit::probe

int main(int argc, char** argv) {
    try {
        lockhit::probe::run({argv + 1, argv + argc});
    } catch (const std::exception& failure) {
        std::fprintf(stderr, "probe: %s\n", failure.what());
        return 2;
    }
}
