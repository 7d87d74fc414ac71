#include "subcommands/view.hpp"

#include "cli/console.hpp"
#include "cli/desync.hpp"
#include "lockhit/base/text.hpp"
#include "lockhit/replay/player.hpp"
#include "lockhit/replay/summary.hpp"
#include "output/output_file.hpp"
#include "viewer/match_data.hpp"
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

/// What a file holds, as far as reading it tells.
struct Survey {
    TickRange ticks;
    std::uint32_t ticks_per_second = 0;
    bool has_evidence = false;
    bool is_cut = false;
};

Result<Survey> survey_of(const std::string& file) {
    Result<Reader> reader = Reader::open(file);
    if (!reader) {
        return reader.error();
    }
    const ReplaySummary summary = summary_of(*reader);
    return Survey{{reader->header().start.tick(), summary.last_tick},
                  reader->header().simulation.ticks_per_second,
                  reader->counts().desyncs != 0,
                  summary.fault && summary.fault->code == ErrorCode::incomplete};
}

/// By default the whole replay, or the moments around its desync.
Result<TickRange> range_to_show(const ViewOptions& options, const Survey& survey,
                                const std::optional<DesyncReport>& desync) {
    const TickRange whole = survey.ticks;
    TickRange range = whole;
    if (desync && !options.from && !options.to) {
        const std::uint32_t margin = seconds_around_desync * survey.ticks_per_second;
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

/// It plays from the start, since a keyframe after a desync holds the recorded state and not the replayed
/// one.
Result<void> shoot(viewer::Film& film, ReplayPlayer& player, TickRange range) {
    auto& world = static_cast<World&>(player.simulation());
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
    world.keep_area_tests(false);
    return {};
}

/// Plays what is left, and says whether every hash so far has matched.
bool ends_well(ReplayPlayer& player) {
    Result<bool> stepped = true;
    while (stepped && *stepped && !player.first_bad_tick()) {
        stepped = player.step();
    }
    return !player.first_bad_tick() && (stepped || stepped.error().code == ErrorCode::incomplete);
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

std::string verdict_of(const DesyncFinding& finding, bool is_one_file) {
    if (finding.desync) {
        return fmt::format("desync at tick {}", count(finding.desync->tick));
    }
    if (finding.told_of_another) {
        return "every hash matches, but another participant had a desync";
    }
    if (finding.incomplete) {
        return fmt::format("every hash matches, but {} stops early",
                           is_one_file ? "the file" : "one of the files");
    }
    return "every hash matches";
}

/// The film of `player`'s replay, as a page about `file`.
Result<std::string> page_of(ReplayPlayer& player, TickRange range, const std::string& file, bool is_its_own,
                            const DesyncFinding& finding, bool is_one_file) {
    const Metadata& metadata = player.header().metadata;
    const World& world = static_cast<const World&>(player.simulation());
    viewer::Film film{range.from, scenarios::UnitNames{metadata, world}};
    if (const Result<void> shot = shoot(film, player, range); !shot) {
        return shot.error();
    }
    if (finding.desync && finding.desync->tick >= range.from && finding.desync->tick <= range.to) {
        film.add_desync(finding, world.rules());
    }
    return viewer::page_with(film.finish(title_of(file, metadata, is_its_own),
                                         verdict_of(finding, is_one_file), !finding.desync,
                                         world.rules().ticks_per_second()));
}

struct View {
    std::string file;
    DesyncFinding finding;
    std::string page;
};

/// Most replays are sound, and one pass both films them and shows it. Nothing for any other.
std::optional<View> view_if_sound(const ViewOptions& options) {
    const std::string& file = options.files[0];
    const Result<Survey> survey = survey_of(file);
    if (options.files.size() != 1 || !survey || survey->has_evidence) {
        return std::nullopt;
    }
    const DesyncFinding finding{.incomplete = survey->is_cut};
    const Result<TickRange> range = range_to_show(options, *survey, std::nullopt);
    Result<ReplayPlayer> player =
        range ? ReplayPlayer::open(ReplaySource::file(file), make_world) : range.error();
    Result<std::string> page = player ? page_of(*player, *range, file, true, finding, true) : player.error();
    if (!page || !ends_well(*player)) {
        return std::nullopt;
    }
    return View{file, finding, std::move(*page)};
}

Result<View> view_of(const ViewOptions& options) {
    if (std::optional<View> view = view_if_sound(options)) {
        return std::move(*view);
    }
    const Result<DesyncFinding> finding = explain_files(options.files, make_world);
    if (!finding) {
        return finding.error();
    }
    // The page is about the wrong file. It plays the right one if there is one, and lays the other over it.
    const std::optional<DesyncReport>& desync = finding->desync;
    const std::size_t readable = Reader::open(options.files[0]) ? 0 : options.files.size() - 1;
    const std::string& file = options.files[desync ? desync->file : readable];
    const std::string& played =
        options.files[desync ? desync->expected_file.value_or(desync->file) : readable];
    const Result<Survey> survey = survey_of(played);
    const Result<TickRange> range = survey ? range_to_show(options, *survey, desync) : survey.error();
    Result<ReplayPlayer> player =
        range ? ReplayPlayer::open(ReplaySource::file(played), make_world) : range.error();
    Result<std::string> page =
        player ? page_of(*player, *range, file, file == played, *finding, options.files.size() == 1)
               : player.error();
    if (!page) {
        return page.error().at(played);
    }
    return View{file, *finding, std::move(*page)};
}

} // namespace

ExitCode run_view(const ViewOptions& options) {
    if (options.files.size() > 2) {
        return refuse({"view takes one replay, or two of one match"});
    }
    const Result<void> apart = check_not_an_input(options.output, options.files);
    const Result<View> view = apart ? view_of(options) : apart.error();
    if (const Result<void> written = view ? write_file(options.output, view->page) : view.error(); !written) {
        return refuse(written.error());
    }
    print_line(fmt::format("{}: {}; open {} in a browser", view->file,
                           verdict_of(view->finding, options.files.size() == 1), options.output));
    return exit_code_of(view->finding);
}

} // namespace lockhit::cli
