#include "desync/report_text.hpp"

#include "lockhit/base/text.hpp"
#include "replay/clock_text.hpp"

#include <algorithm>
#include <array>

namespace lockhit {

std::string_view to_string(DesyncCause cause) {
    constexpr std::array<std::string_view, 7> names{
        "rules", "commands", "start", "computation", "outside_write", "not_repeatable", "unknown"};
    return names[std::min(static_cast<std::size_t>(cause), names.size() - 1)];
}

namespace detail {
namespace {

std::string command_text(const Command& command) {
    if (command.kind() != CommandKind::order) {
        return seat_text(command.seat()) +
               (command.kind() == CommandKind::seat_joined ? " joining" : " leaving");
    }
    constexpr std::size_t most_shown = 24;
    std::string bytes;
    for (const std::uint8_t byte : command.bytes().first(std::min(command.bytes().size(), most_shown))) {
        bytes += hash_text(byte).substr(14);
    }
    return "command " + std::to_string(command.number()) + " of " + seat_text(command.seat()) + " (" + bytes +
           (command.bytes().size() > most_shown ? "...)" : ")");
}

/// A line to paste into a shell, unless a shell would interpret something in the arguments.
std::string hit_line(const TraceStep& step) {
    const bool is_plain = step.inputs.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789 .,=+-()\"") ==
                              std::string::npos &&
                          step.inputs.starts_with('"') &&
                          std::count(step.inputs.begin(), step.inputs.end(), '"') == 2 &&
                          step.inputs.find_first_of("()", step.inputs.rfind('"')) == std::string::npos;
    return is_plain ? "  lockhit hit " + step.inputs : "  with the inputs " + in_quotes(step.inputs);
}

/// The start of a sentence about a step, up to its verb.
std::string actor_of(const TraceStep& step) {
    return (step.cause.empty() ? "the tick" : step.cause) +
           (step.cause.find(',') == std::string::npos ? " " : ", ");
}

std::string step_text(const TraceStep* step) {
    if (step == nullptr || step->kind == StepKind::phase) {
        return step == nullptr ? "the tick ends" : "the phase " + printable(step->subject) + " ends";
    }
    constexpr std::array<const char*, 5> verbs{"", "tests", "draws for", "calls", "notes"};
    const bool shows_inputs = step->kind != StepKind::hit_test && !step->inputs.empty();
    return printable(actor_of(*step) + verbs.at(static_cast<std::size_t>(step->kind)) + ' ' + step->subject +
                     (shows_inputs ? " (" + step->inputs + ')' : "") +
                     (step->result.empty() ? "" : ": " + step->result));
}

void add_step(std::vector<std::string>& lines, const std::string& where, const TraceStep* step) {
    lines.push_back("  " + where + ", " + step_text(step));
    if (step != nullptr && step->kind == StepKind::hit_test) {
        lines.push_back("  " + hit_line(*step));
    }
}

} // namespace

std::string seat_text(Seat seat) {
    return seat == no_seat ? "a spectator" : "seat " + std::to_string(static_cast<int>(seat));
}

std::string identity_of(const ReplayHeader& header) {
    return "version " + std::to_string(header.simulation.behaviour_version) + " with rules " +
           hash_text(header.start.rules_hash());
}

std::string headline_of(const DesyncReport& report, const std::string& who, std::uint32_t ticks_per_second) {
    return (report.is_tie ? who + " differ from tick "
                          : (report.seat ? seat_text(*report.seat) : who) + " diverged at tick ") +
           tick_text(report.tick) + " (" + clock_text(count(report.tick), ticks_per_second) + ')' +
           (report.phase.empty() ? "" : ", in phase " + report.phase);
}

std::string command_difference(std::span<const Command> expected, std::span<const Command> actual) {
    const auto [wanted, ran] = std::mismatch(expected.begin(), expected.end(), actual.begin(), actual.end());
    return "that machine ran " + (ran == actual.end() ? "no more commands" : command_text(*ran)) + " where " +
           (wanted == expected.end() ? "no more were" : command_text(*wanted) + " was") + " expected";
}

std::vector<std::string> step_difference(const TraceStep* expected, const TraceStep* actual,
                                         const std::string& elsewhere) {
    const bool is_same_step = expected != nullptr && actual != nullptr && expected->kind == actual->kind &&
                              expected->cause == actual->cause && expected->subject == actual->subject;
    if (is_same_step && actual->kind == StepKind::phase) {
        return {"the fault repeats in this phase when that machine runs the tick again, but none of the "
                "traced steps differs"};
    }
    if (is_same_step && actual->kind == StepKind::hit_test && expected->result != actual->result) {
        const bool was_hit = actual->result == "hit";
        std::vector<std::string> lines{printable(actor_of(*actual)) + (was_hit ? "hit " : "missed ") +
                                           printable(actual->subject) + " on that machine, but " +
                                           (was_hit ? "misses it " : "hits it ") + elsewhere,
                                       hit_line(*actual)};
        if (expected->inputs != actual->inputs) {
            lines.insert(lines.end(), {"the inputs of the hit test are different " + elsewhere + ':',
                                       hit_line(*expected)});
        }
        return lines;
    }
    std::vector<std::string> lines{
        "the fault repeats when that machine runs the tick again. This is the first step that differs:"};
    add_step(lines, "on that machine", actual);
    add_step(lines, elsewhere, expected);
    return lines;
}

} // namespace detail
} // namespace lockhit
