#include "dump.hpp"

#include "console.hpp"
#include "lockhit/combat/world.hpp"
#include "lockhit/replay/verify.hpp"
#include "lockhit/state/dump.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lockhit::cli {

ExitCode run_dump(const DumpOptions& options) {
    const Result<ReplayedState> state = state_at(Reader::open(options.file), Tick{options.tick}, make_world);
    if (!state) {
        return refuse(state.error().at(options.file));
    }
    dump(Snapshot{*state->simulation}, [&options](const Field& field) {
        options.json ? print_json({{"path", field.path}, {"value", field.value}})
                     : print(fmt::format("{} = {}\n", field.path, field.value));
    });
    if (const std::optional<Tick> bad = state->first_bad_tick) {
        print_error(fmt::format(
            "{}: desync at tick {}, so this is the replayed state and may not be the recorded one",
            options.file, count(*bad)));
        return ExitCode::mismatch;
    }
    return ExitCode::ok;
}

} // namespace lockhit::cli
