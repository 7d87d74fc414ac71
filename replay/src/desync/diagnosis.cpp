#include "desync/diagnosis.hpp"

#include "desync/report_text.hpp"
#include "lockhit/base/text.hpp"

#include <algorithm>

namespace lockhit::detail {
namespace {

/// Tries each cause in turn, from what is proved most directly to what is not known.
class Diagnosis {
public:
    Diagnosis(Tick tick, const Account& wrong, const Account* right)
        : wrong_{wrong}, right_{right}, evidence_{wrong.evidence_of(tick)},
          expected_{right != nullptr ? right->real(tick) : wrong.replayed(tick)}, report_{tick} {
        report_.expected = expected_.state;
        report_.actual = wrong.real(tick).state;
    }

    DesyncReport make() {
        if (!blame_inputs() && !blame_own_build() && !blame_outside_write() && !judge_rerun()) {
            tell_what_little_is_known();
        }
        if (right_ != nullptr && report_.actual && !report_.expected) {
            say("next: only the server and the wrong client keep evidence, so give the server's replay, or "
                "use the game's own desync command");
        }
        if (evidence_ != nullptr && evidence_->states.empty()) {
            say("next: the bad tick's state was no longer kept when the desync was told, so raise "
                "RecorderDef's evidence_bytes or evidence_seconds");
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
                            "the stored state does not give its stored hash when it is restored");
        }
        if (identity_of(wrong_.header()) != identity_of(right_->header())) {
            return conclude(DesyncCause::rules, "it ran " + identity_of(wrong_.header()) + ", and " +
                                                    right_->name() + " ran " + identity_of(right_->header()));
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
                 "this build replays the file to the very hash that was disputed, so either it has "
                 "the same fault, or that machine had other rules, commands or a different start");
        say("next: run this again with another participant's replay as well");
        return true;
    }

    bool blame_outside_write() {
        if (evidence_ == nullptr || !evidence_->changed_before_step || evidence_->states.size() < 2) {
            return false;
        }
        report_.expected = evidence_->states.front();
        report_.actual = evidence_->changed_before_step;
        return conclude(DesyncCause::outside_write,
                        "these fields were written after tick " + tick_text(report_.expected->tick()) +
                            " ended and before tick " + tick_text(report_.tick) + " began");
    }

    bool judge_rerun() {
        const std::optional<std::uint64_t> right_hash = expected_hash();
        if (evidence_ == nullptr || !evidence_->rerun_hash || !right_hash) {
            return false;
        }
        if (evidence_->rerun_hash == right_hash) {
            conclude(DesyncCause::not_repeatable,
                     "running the tick again on that machine gave the expected state");
            say(evidence_->checked_before_step ? "next: nothing was written between the ticks, so run "
                                                 "synctest to look for state outside the snapshot"
                                               : "next: call Recorder::before_step to catch a write from "
                                                 "outside the tick, and run synctest");
            return true;
        }
        compare_traces();
        if (evidence_->rerun_hash != wrong_.at(report_.tick)->hash) {
            say("the repeat went wrong in another way than the first run did: run synctest");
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
            conclude(DesyncCause::computation, "the tick goes wrong again on that machine, from the same "
                                               "state and commands; no trace shows where");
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

    void tell_what_little_is_known() {
        if (report_.actual) {
            conclude(DesyncCause::unknown,
                     "the state before it agrees, and that machine's file holds no repeat of the tick");
            return;
        }
        report_.actual = wrong_.next_keyframe(report_.tick);
        if (!report_.actual) {
            conclude(DesyncCause::unknown, "the file holds no state of that tick and no later keyframe, so "
                                           "the tick is all that can be known");
            return;
        }
        const Tick tick = report_.actual->tick();
        report_.expected = right_ != nullptr ? right_->real(tick).state : wrong_.replayed(tick).state;
        if (right_ != nullptr && !report_.expected) {
            report_.expected = right_->next_keyframe(tick);
        }
        const bool can_compare = report_.expected && report_.expected->tick() == tick;
        const std::string keyframe = "the next keyframe, at tick " + tick_text(tick);
        conclude(DesyncCause::unknown, "the file holds no state of that tick. " +
                                           (!can_compare ? "There is nothing to compare with " + keyframe
                                            : report_.expected->hash() == report_.actual->hash()
                                                ? "No field differs at " + keyframe
                                                : "The fields are those that differ at " + keyframe) +
                                           ", and that is all that can be known");
        report_.expected = can_compare ? report_.expected : std::nullopt;
    }

    const Account& wrong_;
    const Account* right_;
    const Evidence* evidence_;
    Version expected_;
    DesyncReport report_;
};

} // namespace

DesyncReport diagnose(Tick tick, const Account& wrong, const Account* right) {
    return Diagnosis{tick, wrong, right}.make();
}

} // namespace lockhit::detail
