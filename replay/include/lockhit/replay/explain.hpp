#pragma once

#include "lockhit/replay/source.hpp"
#include "lockhit/state/dump.hpp"
#include "lockhit/state/factory.hpp"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace lockhit {

enum class DesyncCause : std::uint8_t {
    rules,          ///< The files have different rules or behaviour versions.
    commands,       ///< The bad tick was run with different commands.
    start,          ///< The states already differ where comparing begins.
    computation,    ///< The same state and commands go wrong again when the tick is repeated.
    outside_write,  ///< The state changed between two ticks.
    not_repeatable, ///< Repeating the tick on the machine that went wrong gave the right state.
    unknown,        ///< The evidence does not say.
};

/// The cause as it is spelled above.
[[nodiscard]] std::string_view to_string(DesyncCause cause);

/// The first desync of a match. All its text but that of the steps is safe to print.
struct DesyncReport {
    /// The first tick whose state is wrong.
    Tick tick{};
    /// Which of the files is wrong, and its seat if its evidence says.
    std::size_t file = 0;
    std::optional<Seat> seat{};
    /// The file that it was compared with, unless that was a re-simulation. In a tie, either may be the wrong
    /// one.
    std::optional<std::size_t> expected_file{};
    bool is_tie = false;
    DesyncCause cause = DesyncCause::unknown;
    /// Empty when not known.
    std::string phase{};
    /// Where the two traces of a `computation` first differ. Their text is as the files have it.
    std::optional<TraceStep> expected_step{};
    std::optional<TraceStep> actual_step{};
    /// The two states that `fields` compares, when both are known. Without evidence they are those of the
    /// next keyframe, where the bad tick's state was not kept those of the next that was, and for an outside
    /// write those before the bad tick.
    std::optional<Snapshot> expected{};
    std::optional<Snapshot> actual{};
    /// The first 1,000.
    std::vector<FieldDifference> fields{};
    /// Who diverged, when and in which phase, on one line.
    std::string headline{};
    /// The cause, what shows it and what to do next, line by line.
    std::vector<std::string> explanation{};
};

struct DesyncFinding {
    /// Nothing if the files show no desync of their own.
    std::optional<DesyncReport> desync{};
    /// What else the files show, or what could not be checked.
    std::vector<std::string> notes{};
    /// Whether a file that is itself right was told of another's desync.
    bool told_of_another = false;
    /// Whether a file stops early.
    bool incomplete = false;
    /// Whether a file resumes from a state that its own ticks did not reach.
    bool has_gap = false;
};

/// Explains the first desync in one or more replays of a match. One file is compared with a re-simulation,
/// and several with each other. Several need no simulation if they hold evidence.
///
/// Files of unrelated matches are an `invalid` error. A damaged file is an error, or a note if a desync is
/// found. So is one that can be neither simulated nor compared. A cut is never an error. A failed read, a
/// lack of memory or an exception is an `io` error. Errors name the file.
Result<DesyncFinding> explain_desync(std::span<const ReplaySource> files, const SimulationFactory& factory);

} // namespace lockhit
