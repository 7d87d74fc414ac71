#include "subcommands/dump.hpp"

#include "cli/console.hpp"
#include "lockhit/replay/player.hpp"
#include "lockhit/state/dump.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lockhit::cli {

ExitCode run_dump(const DumpOptions& options) {
    Result<ReplayPlayer> player = ReplayPlayer::open(ReplaySource::file(options.file), options.factory);
    if (const Result<void> sought = player ? player->seek(Tick{options.tick}) : player.error(); !sought) {
        return refuse(sought.error().at(options.file));
    }
    dump(Snapshot{player->simulation()}, [&options](const Field& field) {
        options.json ? print_json({{"path", field.path}, {"value", field.value}})
                     : print(fmt::format("{} = {}\n", field.path, field.value));
    });
    if (const std::optional<Tick> bad = player->first_bad_tick()) {
        print_error(fmt::format(
            "{}: desync at tick {}, so this is the replayed state and may not be the recorded one",
            options.file, count(*bad)));
        return ExitCode::mismatch;
    }
    return ExitCode::ok;
}

} // namespace lockhit::cli
