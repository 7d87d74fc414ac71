#include "viewer/replay_page.hpp"

#include "base/propagate.hpp"
#include "lockhit/base/text.hpp"
#include "lockhit/replay/summary.hpp"
#include "match_page.hpp"
#include "world_player.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lockhit::viewer {
namespace {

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

Result<FileSummary> summarise(const ReplaySource& replay) {
    Result<Reader> reader = replay.open();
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

Result<TickRange> range_to_show(const PageRequest& request, const FileSummary& summary,
                                const std::optional<DesyncReport>& desync) {
    const TickRange whole = summary.ticks;
    TickRange range = whole;
    if (desync && !request.from && !request.to) {
        const std::uint32_t margin = seconds_around_desync * summary.ticks_per_second;
        const Tick latest = std::max(desync->tick, desync->actual ? desync->actual->tick() : Tick{});
        range = {std::max(Tick{count(desync->tick) - std::min(count(desync->tick), margin)}, whole.from),
                 std::min(latest + margin, whole.to)};
    }
    range = {Tick{request.from.value_or(count(range.from))}, Tick{request.to.value_or(count(range.to))}};
    if (range.from < whole.from || range.to > whole.to || range.from > range.to) {
        return Error{
            fmt::format("ticks {} to {} are not a range within the replay, which holds ticks {} to {}",
                        count(range.from), count(range.to), count(whole.from), count(whole.to))};
    }
    return range;
}

/// It plays from the start, since a keyframe after a desync holds the recorded state and not the replayed
/// one.
Result<void> capture(MatchPage& page, ReplayPlayer& player, TickRange range) {
    World& world = *as_world(player.simulation());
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
    return printable(file.substr(file.find_last_of("/\\") + 1));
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
    ReplayPage page;
    /// It has played up to the last tick shown.
    ReplayPlayer player;
};

/// A page about `file`, which shows the ticks of `played`.
Result<View> make_view(const PageRequest& request, const DesyncFinding& finding, const std::string& file,
                       const ReplaySource& played, const Result<FileSummary>& summary) {
    const std::optional<DesyncReport>& desync = finding.desync;
    const Result<TickRange> range = summary ? range_to_show(request, *summary, desync) : summary.error();
    if (!range) {
        return range.error().at(printable(played.name));
    }
    Result<ReplayPlayer> player = open_world_player(played, request.factory);
    LOCKHIT_RETURN_IF_ERROR(player);
    const Metadata& metadata = player->header().metadata;
    const World& world = *as_world(player->simulation());
    MatchPage page{world.rules(), range->from, UnitNames{metadata, world}};
    if (const Result<void> captured = capture(page, *player, *range); !captured) {
        return captured.error().at(printable(played.name));
    }
    if (desync && desync->tick >= range->from && desync->tick <= range->to) {
        Result<ReplayPlayer> spare = open_world_player(played, request.factory);
        LOCKHIT_RETURN_IF_ERROR(spare);
        page.add_desync(finding, *as_world(spare->simulation()));
    }
    const std::string verdict = verdict_of(finding, request.replays.size() == 1);
    // A participant's name over the expected version would pass that off as what the participant had.
    std::string html = page.finish({.title = title_of(played.name, metadata, !desync || file != played.name),
                                    .verdict = verdict,
                                    .version = desync ? version_of(*desync, file, played.name) : ""});
    return View{{file, finding, verdict, std::move(html)}, std::move(*player)};
}

} // namespace

Result<ReplayPage> page_of(const PageRequest& request) {
    const std::vector<ReplaySource>& replays = request.replays;
    if (replays.empty() || replays.size() > 2) {
        return Error{"view takes one replay, or two of one match"};
    }
    // Most replays have no desync, and then one pass both captures the ticks and verifies them.
    const ReplaySource& first = replays[0];
    if (const Result<FileSummary> summary = summarise(first);
        replays.size() == 1 && summary && !summary->has_evidence_or_resumes) {
        Result<View> view =
            make_view(request, {.incomplete = summary->is_truncated}, first.name, first, summary);
        if (view && verifies_to_the_end(view->player)) {
            return std::move(view->page);
        }
    }
    const Result<DesyncFinding> finding = explain_desync(replays, request.factory);
    LOCKHIT_RETURN_IF_ERROR(finding);
    // The page is about the file that diverged. It plays a correct one if there is one, and overlays the
    // other.
    const std::optional<DesyncReport>& desync = finding->desync;
    const std::size_t readable = first.open() ? 0 : replays.size() - 1;
    const ReplaySource& file = replays[desync ? desync->file : readable];
    const ReplaySource& played = replays[desync ? desync->expected_file.value_or(desync->file) : readable];
    Result<View> view = make_view(request, *finding, file.name, played, summarise(played));
    LOCKHIT_RETURN_IF_ERROR(view);
    return std::move(view->page);
}

} // namespace lockhit::viewer
