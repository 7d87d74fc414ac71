#include "desync/diagnosis.hpp"

#include "desync/report_text.hpp"
#include "lockhit/base/text.hpp"

#include <algorithm>

namespace lockhit::detail {
namespace {

/// Tries each cause in turn, starting with those that the evidence proves most directly.
class Diagnosis {
public:
    Diagnosis(Tick tick, const ParticipantReplay& wrong, const ParticipantReplay* right)
        : wrong_{wrong}, right_{right}, evidence_{wrong.evidence_of(tick)},
          expected_{right != nullptr ? right->recorded(tick) : wrong.replayed(tick)}, report_{tick} {
        report_.expected = expected_.state;
        report_.actual = wrong.recorded(tick).state;
    }

    DesyncReport make() {
        if (!blame_inputs() && !blame_own_build() && !blame_outside_write() && !check_rerun()) {
            conclude_unknown();
        } else if (!report_.actual && (report_.cause == DesyncCause::not_repeatable ||
                                       report_.cause == DesyncCause::computation)) {
            compare_later_states();
        }
        if (right_ != nullptr && report_.actual && !report_.expected) {
            say("next: the expected state is unknown, because only the server and the client that diverged "
                "record evidence. Add the server's replay, or run the game's own desync command");
        }
        if (evidence_ != nullptr && evidence_->states.empty()) {
            say("next: the recorder had already dropped this tick's state when the desync was reported. "
                "Raise evidence_seconds in RecorderDef");
        }
        if (report_.expected && report_.actual) {
            report_.fields = diff(*report_.expected, *report_.actual);
        }
        if (evidence_ != nullptr && wrong_.is_blamed_by(*evidence_)) {
            report_.seat = evidence_->desync.seat;
        }
        report_.headline = headline_of(report_, wrong_.name(), wrong_.header().simulation.ticks_per_second);
        return std::move(report_);
    }

private:
    bool conclude(DesyncCause cause, const std::string& why) {
        report_.cause = cause;
        say("cause (" + std::string{to_string(cause)} + "): " + why);
        return true;
    }
    void say(std::string line) { report_.explanation.push_back(std::move(line)); }

    bool blame_inputs() {
        const std::optional<std::uint64_t> commands = wrong_.at(report_.tick)->commands;
        if (right_ == nullptr) {
            return !commands &&
                   conclude(DesyncCause::start,
                            "restoring the stored state gives a different hash from the one stored with it");
        }
        if (identity_of(wrong_.header()) != identity_of(right_->header())) {
            return conclude(DesyncCause::rules, "that machine ran " + identity_of(wrong_.header()) +
                                                    ", and " + right_->name() + " ran " +
                                                    identity_of(right_->header()));
        }
        const std::optional<std::uint64_t> right_commands = right_->at(report_.tick)->commands;
        if (!commands || !right_commands) {
            return conclude(DesyncCause::start,
                            "the states already differ at the first tick that can be compared");
        }
        return commands != right_commands &&
               conclude(DesyncCause::commands, command_difference(right_->commands_of(report_.tick),
                                                                  wrong_.commands_of(report_.tick)));
    }

    /// With one file, this build's answer is the expected one only if it is what the others agreed on.
    bool blame_own_build() {
        if (right_ != nullptr || !expected_.state ||
            expected_.state->hash() != wrong_.at(report_.tick)->hash) {
            return false;
        }
        report_.expected.reset();
        conclude(DesyncCause::unknown,
                 "replaying the file gives the same hash that the match rejected. Either this build has the "
                 "same fault, or that machine had different rules, commands or starting state");
        say("next: run this again with another participant's replay as well");
        return true;
    }

    bool blame_outside_write() {
        if (evidence_ == nullptr || !evidence_->changed_before_step || evidence_->states.empty() ||
            evidence_->states.front().tick() + 1 != report_.tick) {
            return false;
        }
        report_.expected = evidence_->states.front();
        report_.actual = evidence_->changed_before_step;
        return conclude(DesyncCause::outside_write,
                        "these fields were written after tick " + tick_text(report_.expected->tick()) +
                            " ended and before tick " + tick_text(report_.tick) + " began");
    }

    bool check_rerun() {
        const std::optional<std::uint64_t> right_hash = expected_hash();
        if (evidence_ == nullptr || !evidence_->rerun_hash || !right_hash) {
            return false;
        }
        if (evidence_->rerun_hash == right_hash) {
            conclude(
                DesyncCause::not_repeatable,
                "the fault did not repeat: when that machine ran the tick again, it got the expected state");
            say(evidence_->checked_before_step
                    ? "next: nothing changed the state between the ticks. Run synctest to look for state "
                      "that is missing from the snapshot"
                    : "next: call Recorder::before_step to catch code that changes the state between ticks, "
                      "and run synctest to look for state that is missing from the snapshot");
            return true;
        }
        compare_traces();
        if (evidence_->rerun_hash != wrong_.at(report_.tick)->hash) {
            say("next: the second run of the tick also differs from the first. Run synctest to look for "
                "state that is missing from the snapshot");
        }
        return true;
    }

    [[nodiscard]] std::optional<std::uint64_t> expected_hash() const {
        if (right_ != nullptr) {
            return right_->at(report_.tick)->hash;
        }
        return expected_.state ? std::optional{expected_.state->hash()} : std::nullopt;
    }

    void compare_traces() {
        const Trace& theirs = evidence_->rerun;
        const Trace& ours = expected_.trace;
        const auto [expected, actual] = std::mismatch(ours.begin(), ours.end(), theirs.begin(), theirs.end());
        if (ours.empty() || theirs.empty() || (expected == ours.end() && actual == theirs.end())) {
            conclude(DesyncCause::computation,
                     "the fault repeats when that machine runs the tick again from the same state and "
                     "commands, but no trace shows at which step");
            return;
        }
        const auto phase = std::find_if(actual, theirs.end(),
                                        [](const TraceStep& step) { return step.kind == StepKind::phase; });
        report_.phase = phase == theirs.end() ? "" : printable(phase->subject);
        const std::string elsewhere = right_ == nullptr ? "when replayed" : "in " + right_->name();
        report_.expected_step = expected == ours.end() ? std::nullopt : std::optional{*expected};
        report_.actual_step = actual == theirs.end() ? std::nullopt : std::optional{*actual};
        const std::vector<std::string> lines =
            step_difference(expected == ours.end() ? nullptr : &*expected,
                            actual == theirs.end() ? nullptr : &*actual, elsewhere);
        conclude(DesyncCause::computation, lines.front());
        report_.explanation.insert(report_.explanation.end(), lines.begin() + 1, lines.end());
    }

    /// The wrong state was thinned out, and repeating the tick did not give it again.
    void compare_later_states() {
        const std::optional<Snapshot> actual = wrong_.later_state(report_.tick);
        if (!actual) {
            return;
        }
        const Tick tick = actual->tick();
        if (std::optional<Snapshot> expected =
                right_ != nullptr ? right_->recorded(tick).state : wrong_.replayed(tick).state) {
            report_.expected = std::move(expected);
            report_.actual = actual;
            say("the fields shown are those that differ at tick " + tick_text(tick) +
                ", the next whose state was kept. For those of the bad tick, raise evidence_bytes in "
                "RecorderDef");
        }
    }

    void conclude_unknown() {
        if (report_.actual) {
            conclude(DesyncCause::unknown, "the state before this tick is correct, and that machine's file "
                                           "has no second run of the tick to compare with");
            return;
        }
        report_.actual = wrong_.next_keyframe(report_.tick);
        if (!report_.actual) {
            conclude(DesyncCause::unknown, "the file has no state for this tick and no later keyframe, so "
                                           "the fields that differ cannot be found");
            return;
        }
        const Tick tick = report_.actual->tick();
        report_.expected = right_ != nullptr ? right_->recorded(tick).state : wrong_.replayed(tick).state;
        if (right_ != nullptr && !report_.expected) {
            report_.expected = right_->next_keyframe(tick);
        }
        const bool can_compare = report_.expected && report_.expected->tick() == tick;
        const std::string keyframe = "the next keyframe, at tick " + tick_text(tick);
        conclude(DesyncCause::unknown, "the file has no state for this tick, so the cause cannot be found. " +
                                           (!can_compare ? "There is nothing to compare with " + keyframe
                                            : report_.expected->hash() == report_.actual->hash()
                                                ? "No field differs at " + keyframe
                                                : "The fields shown are those that differ at " + keyframe));
        report_.expected = can_compare ? report_.expected : std::nullopt;
    }

    const ParticipantReplay& wrong_;
    const ParticipantReplay* right_;
    const Evidence* evidence_;
    TickResult expected_;
    DesyncReport report_;
};

} // namespace

DesyncReport diagnose(Tick tick, const ParticipantReplay& wrong, const ParticipantReplay* right) {
    return Diagnosis{tick, wrong, right}.make();
}

} // namespace lockhit::detail
