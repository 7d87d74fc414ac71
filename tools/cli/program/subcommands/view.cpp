#include "base/propagate.hpp"
#include "cli/console.hpp"
#include "cli/desync.hpp"
#include "lockhit/base/text.hpp"
#include "lockhit/replay/player.hpp"
#include "lockhit/replay/summary.hpp"
#include "output/output_file.hpp"
#include "subcommands.hpp"
#include "viewer/match_page.hpp"

#include <fmt/format.h>

namespace lockhit::cli {
namespace {

struct ViewOptions {
    std::vector<std::string> files;
    std::optional<std::uint32_t> from;
    std::optional<std::uint32_t> to;
    std::string output;
};

constexpr std::uint32_t seconds_around_desync = 5;

struct TickRange {
    Tick from{};
    Tick to{};
};

/// What a file holds, as far as reading it tells.
struct FileSummary {
    TickRange ticks;
    std::uint32_t ticks_per_second = 0;
    bool has_evidence_or_resumes = false;
    bool is_truncated = false;
};

Result<FileSummary> summarise(const std::string& file) {
    Result<Reader> reader = Reader::open(file);
    LOCKHIT_RETURN_IF_ERROR(reader);
    const ReplaySummary summary = summary_of(*reader);
    if (summary.fault && summary.fault->code == ErrorCode::io) {
        return *summary.fault;
    }
    return FileSummary{{reader->header().start.tick(), summary.last_tick},
                       reader->header().simulation.ticks_per_second,
                       reader->counts().desyncs != 0 || reader->counts().resumes != 0,
                       summary.fault && summary.fault->code == ErrorCode::incomplete};
}

/// By default the whole replay, or the moments around its desync.
Result<TickRange> range_to_show(const ViewOptions& options, const FileSummary& summary,
                                const std::optional<DesyncReport>& desync) {
    const TickRange whole = summary.ticks;
    TickRange range = whole;
    if (desync && !options.from && !options.to) {
        const std::uint32_t margin = seconds_around_desync * summary.ticks_per_second;
        const Tick latest = std::max(desync->tick, desync->actual ? desync->actual->tick() : Tick{});
        range = {std::max(Tick{count(desync->tick) - std::min(count(desync->tick), margin)}, whole.from),
                 std::min(latest + margin, whole.to)};
    }
    range = {Tick{options.from.value_or(count(range.from))}, Tick{options.to.value_or(count(range.to))}};
    if (range.from < whole.from || range.to > whole.to || range.from > range.to) {
        return Error{
            fmt::format("ticks {} to {} are not a range within the replay, which holds ticks {} to {}",
                        count(range.from), count(range.to), count(whole.from), count(whole.to))};
    }
    return range;
}

/// It plays from the start, since a keyframe after a desync holds the recorded state and not the replayed
/// one.
Result<void> capture(viewer::MatchPage& page, ReplayPlayer& player, TickRange range) {
    auto& world = static_cast<World&>(player.simulation());
    for (bool more = true; more;) {
        LOCKHIT_RETURN_IF_ERROR(page.add_ticks_to(std::min(world.tick(), range.to), world));
        world.keep_area_tests(world.tick() + 1 >= range.from);
        const Result<bool> stepped = world.tick() < range.to ? player.step() : false;
        LOCKHIT_RETURN_IF_ERROR(stepped);
        more = *stepped;
    }
    world.keep_area_tests(false);
    return {};
}

/// Plays what is left, and says whether every hash so far has matched.
bool verifies_to_the_end(ReplayPlayer& player) {
    Result<bool> stepped = true;
    while (stepped && *stepped && !player.first_bad_tick()) {
        stepped = player.step();
    }
    return !player.first_bad_tick() && (stepped || stepped.error().code == ErrorCode::incomplete);
}

std::string name_of_file(const std::string& file) {
    return printable(std::filesystem::path{file}.filename().string());
}

std::string title_of(const std::string& file, const Metadata& metadata, bool is_its_own) {
    std::string title = name_of_file(file);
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
    return finding.has_gap ? "every hash matches, but there is a gap that no ticks prove"
                           : "every hash matches";
}

/// Which version of a match is playing, when `file` went wrong and the commands are those of `played`.
std::string version_of(const DesyncReport& desync, const std::string& file, const std::string& played) {
    if (desync.is_tie) {
        return fmt::format(
            "Playing {}, simulated again, and not what {} recorded. Either may be the wrong one.",
            name_of_file(played), name_of_file(file));
    }
    return fmt::format(
        "Playing the expected version, simulated again from the commands in {}, and not what {} had.",
        name_of_file(played),
        desync.seat ? fmt::format("seat {}", static_cast<int>(*desync.seat)) : name_of_file(file));
}

struct View {
    /// The file that the page is about.
    std::string file;
    DesyncFinding finding;
    std::string page;
    /// It has played up to the last tick shown.
    ReplayPlayer player;
};

/// A page about `file`, which shows the ticks of `played`.
Result<View> make_view(const ViewOptions& options, const DesyncFinding& finding, const std::string& file,
                       const std::string& played, const Result<FileSummary>& summary) {
    const Result<TickRange> range =
        summary ? range_to_show(options, *summary, finding.desync) : summary.error();
    Result<ReplayPlayer> player =
        range ? ReplayPlayer::open(ReplaySource::file(played), make_world) : range.error();
    if (!player) {
        return player.error().at(played);
    }
    const Metadata& metadata = player->header().metadata;
    const World& world = static_cast<const World&>(player->simulation());
    viewer::MatchPage page{world.rules(), range->from, scenarios::UnitNames{metadata, world}};
    if (const Result<void> captured = capture(page, *player, *range); !captured) {
        return captured.error().at(played);
    }
    const std::optional<DesyncReport>& desync = finding.desync;
    if (desync && desync->tick >= range->from && desync->tick <= range->to) {
        World spare{world.rules()};
        page.add_desync(finding, spare);
    }
    // A participant's name over the expected version would pass that off as what the participant had.
    std::string text = page.finish({.title = title_of(played, metadata, !desync || file != played),
                                    .verdict = verdict_of(finding, options.files.size() == 1),
                                    .version = desync ? version_of(*desync, file, played) : ""});
    return View{file, finding, std::move(text), std::move(*player)};
}

View view_of(const ViewOptions& options) {
    // Most replays have no desync, and then one pass both captures the ticks and verifies them.
    const std::string& first = options.files[0];
    if (const Result<FileSummary> summary = summarise(first);
        options.files.size() == 1 && summary && !summary->has_evidence_or_resumes) {
        Result<View> view = make_view(options, {.incomplete = summary->is_truncated}, first, first, summary);
        if (view && verifies_to_the_end(view->player)) {
            return *std::move(view);
        }
    }
    const DesyncFinding finding = explain_files(options.files, make_world);
    // The page is about the file that diverged. It plays a correct one if there is one, and overlays the
    // other.
    const std::optional<DesyncReport>& desync = finding.desync;
    const std::size_t readable = Reader::open(first) ? 0 : options.files.size() - 1;
    const std::string& file = options.files[desync ? desync->file : readable];
    const std::string& played =
        options.files[desync ? desync->expected_file.value_or(desync->file) : readable];
    return make_view(options, finding, file, played, summarise(played)).or_throw();
}

/// Writes a replay as one HTML page.
ExitCode run_view(const ViewOptions& options) {
    if (options.files.size() > 2) {
        return refuse({"view takes one replay, or two of one match"});
    }
    check_not_an_input(options.output, options.files).or_throw();
    const View view = view_of(options);
    write_file(options.output, view.page).or_throw();
    print_line(fmt::format("{}: {}; open {} in a browser", view.file,
                           verdict_of(view.finding, options.files.size() == 1), options.output));
    return exit_code_of(view.finding);
}

} // namespace

void declare_view(CommandLine& line) {
    const auto [command, options] = line.add("view", "Write a replay as a page to watch offline", run_view);
    command.list("files", "FILE", options.files, "A replay, or two of one match").required();
    command.text("-o,--output", "PAGE.html", options.output, "The page to write").required();
    command.whole("--from", options.from, "The first tick to show");
    command.whole("--to", options.to, "The last tick to show");
}

} // namespace lockhit::cli
