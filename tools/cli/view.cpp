#include "view.hpp"

#include "console.hpp"
#include "desync.hpp"
#include "lockhit/base/text.hpp"
#include "lockhit/replay/player.hpp"
#include "lockhit/replay/summary.hpp"
#include "output_file.hpp"
#include "viewer/film.hpp"
#include "viewer/page.hpp"

#include <fmt/format.h>

namespace lockhit::cli {
namespace {

/// About 60 MB of page, which is what a browser still opens readily.
constexpr std::uint64_t most_unit_ticks = 4'000'000;
constexpr std::uint32_t seconds_around_desync = 5;

struct TickRange {
    Tick from{};
    Tick to{};
};

/// By default the whole replay, or the moments around its desync.
Result<TickRange> range_to_show(const ViewOptions& options, const std::string& file,
                                const std::optional<DesyncReport>& desync) {
    Result<Reader> reader = Reader::open(file);
    if (!reader) {
        return reader.error();
    }
    const TickRange whole{reader->tick(), summarize(*reader).last_tick};
    TickRange range = whole;
    if (desync && !options.from && !options.to) {
        const std::uint32_t margin = seconds_around_desync * reader->header().simulation.ticks_per_second;
        const Tick latest = std::max(desync->tick, desync->actual ? desync->actual->tick() : Tick{});
        range = {std::max(Tick{count(desync->tick) - std::min(count(desync->tick), margin)}, whole.from),
                 std::min(latest + margin, whole.to)};
    }
    range = {Tick{options.from.value_or(count(range.from))}, Tick{options.to.value_or(count(range.to))}};
    if (range.from < whole.from || range.to > whole.to || range.from > range.to) {
        return Error{fmt::format("ticks {} to {} are not a stretch of the replay, which holds ticks {} to {}",
                                 count(range.from), count(range.to), count(whole.from), count(whole.to))};
    }
    return range;
}

Result<void> shoot(viewer::Film& film, ReplayPlayer& player, TickRange range, bool from_start) {
    auto& world = static_cast<World&>(player.simulation());
    // A keyframe after a desync holds the recorded state, and the page shows the replayed one.
    if (Result<void> sought =
            from_start ? Result<void>{}
                       : player.seek(std::max(Tick{count(range.from) - std::min(count(range.from), 1U)},
                                              world.tick()));
        !sought && sought.error().code != ErrorCode::invalid) {
        return sought;
    }
    for (bool more = true; more;) {
        const std::uint64_t units =
            std::max<std::size_t>(world.tick() < range.from ? 0 : world.units().size(), 10);
        if (const std::uint64_t ticks = count(range.to) - count(range.from);
            units * ticks > most_unit_ticks) {
            return Error{
                fmt::format("{} ticks are too many for one page: choose up to {} with --from and --to", ticks,
                            most_unit_ticks / units)};
        }
        film.add_frames_to(std::min(world.tick(), range.to), world);
        world.keep_area_tests(world.tick() + 1 >= range.from);
        const Result<bool> stepped = world.tick() < range.to ? player.step() : false;
        if (!stepped) {
            return stepped.error();
        }
        more = *stepped;
    }
    return {};
}

std::string title_of(const std::string& file, const Metadata& metadata, bool is_its_own) {
    std::string title = std::filesystem::path{file}.filename().string();
    for (const auto& [key, value] : metadata) {
        if (key == "scenario" || (key == "participant" && is_its_own) || key == "seed") {
            title += " · " + (key == "seed" ? "seed " + value : value);
        }
    }
    return printable(title);
}

std::string verdict_of(const DesyncFinding& finding) {
    if (finding.desync) {
        return fmt::format("desync at tick {}", count(finding.desync->tick));
    }
    if (finding.told_of_another) {
        return "every hash matches, but another participant had a desync";
    }
    return finding.incomplete ? "every hash matches, but the file stops early" : "every hash matches";
}

Result<std::string> page_of(const ViewOptions& options, const std::string& file, const std::string& played,
                            const DesyncFinding& finding) {
    const Result<TickRange> range = range_to_show(options, played, finding.desync);
    Result<ReplayPlayer> player =
        range ? ReplayPlayer::open(ReplaySource::file(played), make_world) : range.error();
    if (!player) {
        return player.error();
    }
    const Metadata metadata = player->header().metadata;
    const World& world = static_cast<const World&>(player->simulation());
    viewer::Film film{range->from, scenarios::UnitNames{metadata, world}};
    if (const Result<void> shot = shoot(film, *player, *range, finding.desync.has_value()); !shot) {
        return shot.error();
    }
    if (finding.desync && finding.desync->tick >= range->from && finding.desync->tick <= range->to) {
        film.add_desync(finding, world.rules());
    }
    return viewer::page_with(film.finish(title_of(file, metadata, file == played), verdict_of(finding),
                                         !finding.desync, world.rules().ticks_per_second()));
}

} // namespace

ExitCode run_view(const ViewOptions& options) {
    if (options.files.size() > 2) {
        return refuse({"view takes one replay, or two of one match"});
    }
    const Result<void> apart = check_not_an_input(options.output, options.files);
    const Result<DesyncFinding> finding = apart ? explain_files(options.files, make_world) : apart.error();
    if (!finding) {
        return refuse(finding.error());
    }
    // The page is about the wrong file. It plays the right one if there is one, and lays the other over it.
    const std::optional<DesyncReport>& desync = finding->desync;
    const std::string& file = options.files[desync ? desync->file : 0];
    const std::string& played = options.files[desync ? desync->expected_file.value_or(desync->file) : 0];
    const Result<std::string> page = page_of(options, file, played, *finding);
    if (const Result<void> written = page ? write_file(options.output, *page) : page.error().at(played);
        !written) {
        return refuse(written.error());
    }
    print_line(fmt::format("{}: {}; open {} in a browser", file, verdict_of(*finding), options.output));
    return exit_code_of(*finding);
}

} // namespace lockhit::cli
