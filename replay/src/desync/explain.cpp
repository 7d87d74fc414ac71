#include "lockhit/replay/explain.hpp"

#include "base/propagate.hpp"
#include "desync/comparison.hpp"
#include "desync/diagnosis.hpp"
#include "desync/report_text.hpp"
#include "errors.hpp"

#include <algorithm>

namespace lockhit {
namespace detail {
namespace {

class DesyncSearch {
public:
    /// The arguments must outlast it.
    DesyncSearch(std::span<const ReplaySource> files, const SimulationFactory& factory) : files_{files} {
        for (const ReplaySource& file : files) {
            if (Result<ParticipantReplay> replay = ParticipantReplay::read(file, factory)) {
                replays_.push_back(std::move(*replay));
            } else {
                faults_.push_back(replay.error());
            }
        }
    }

    Result<DesyncFinding> run() {
        LOCKHIT_RETURN_IF_ERROR(check_one_match(replays_));
        const std::optional<Tick> disputed = first_disagreement(replays_);
        if (disputed && !is_any_blamed_before(*disputed)) {
            compare_files(*disputed);
        }
        for (const ParticipantReplay* const replay : earliest_first(replays_)) {
            if (!finding_.desync) {
                check_one_file(*replay);
            }
        }
        for (const ParticipantReplay& replay : replays_) {
            if (replays_.size() > 1 && !shares_a_tick(replay, replays_)) {
                note(replay.name() +
                     " shares no tick with the other files, so it was not compared with them");
            }
            if (!finding_.desync) {
                add_notes_on(replay);
            }
            if (const std::optional<Error>& fault = replay.fault()) {
                faults_.push_back(fault->at(replay.name()));
            }
        }
        // A truncated file still gives an answer. Any other fault is an error, unless a desync was found.
        for (const Error& fault : faults_) {
            if (fault.code != ErrorCode::incomplete && !finding_.desync) {
                return fault;
            }
            finding_.incomplete = finding_.incomplete || fault.code == ErrorCode::incomplete;
            note(fault.message);
        }
        return std::move(finding_);
    }

private:
    [[nodiscard]] std::size_t place_of(const ParticipantReplay& replay) const {
        return static_cast<std::size_t>(&replay.source() - files_.data());
    }

    void note(const std::string& text) {
        if (std::find(finding_.notes.begin(), finding_.notes.end(), text) == finding_.notes.end()) {
            finding_.notes.push_back(text);
        }
    }

    void add_notes_on(const ParticipantReplay& replay) {
        if (const std::string identity = identity_of(replay.header());
            identity != identity_of(replays_[0].header())) {
            note(replay.name() + " ran " + identity + ", and " + replays_[0].name() + " ran " +
                 identity_of(replays_[0].header()) +
                 (shares_a_tick(replay, replays_)
                      ? ", though their hashes agree on every tick that they share"
                      : ""));
        }
        for (const Evidence& evidence : replay.evidence()) {
            const Desync& desync = evidence.desync;
            finding_.told_of_another = true;
            if (const auto* const entry = replay.at(desync.tick);
                !desync.expected && entry != nullptr && !entry->is_agreed) {
                note(replay.name() + " records that " + seat_text(desync.seat) + " was in a tie at tick " +
                     tick_text(desync.tick) + ", and replaying shows that it was " +
                     (entry->hash == desync.actual ? "right" : "wrong. To see why, add that seat's replay"));
                continue;
            }
            note(replay.name() + " records that " + seat_text(desync.seat) +
                 (desync.expected ? " diverged" : " was in a tie") + " at tick " + tick_text(desync.tick) +
                 ". To see why, add " +
                 (desync.expected ? "that seat's replay" : "the replays of both sides"));
        }
    }

    /// Another file may begin only after a desync that one has evidence of.
    [[nodiscard]] bool is_any_blamed_before(Tick tick) const {
        return std::any_of(replays_.begin(), replays_.end(), [tick](const ParticipantReplay& replay) {
            return replay.first_blamed().value_or(tick) < tick;
        });
    }

    /// The hash that the match agreed on counts most, then how many files have it, then whether it replays
    /// here.
    [[nodiscard]] std::size_t rank_of(const ParticipantReplay& replay, Tick tick, bool by_replaying) const {
        const std::uint64_t hash = replay.at(tick)->hash;
        std::size_t votes = 0;
        bool was_agreed = false;
        for (const ParticipantReplay& other : replays_) {
            const Evidence* const evidence = other.evidence_of(tick);
            was_agreed = was_agreed || (evidence != nullptr && evidence->desync.expected == hash);
            votes += other.at(tick) != nullptr && other.at(tick)->hash == hash ? 1U : 0U;
        }
        const std::optional<Snapshot> replayed = by_replaying ? replay.replayed(tick).state : std::nullopt;
        return 2 * ((was_agreed ? replays_.size() : 0) + votes) +
               (replayed && replayed->hash() == hash ? 1 : 0);
    }

    struct Rank {
        std::size_t points = 0;
        const ParticipantReplay* replay = nullptr;
    };

    /// Of those that have the tick, best first.
    [[nodiscard]] std::vector<Rank> ranks_at(Tick tick, bool by_replaying) const {
        std::vector<Rank> ranks;
        for (const ParticipantReplay& replay : replays_) {
            if (replay.at(tick) != nullptr) {
                ranks.push_back({rank_of(replay, tick, by_replaying), &replay});
            }
        }
        std::stable_sort(ranks.begin(), ranks.end(),
                         [](const Rank& a, const Rank& b) { return a.points > b.points; });
        return ranks;
    }

    void compare_files(Tick tick) {
        std::vector<Rank> ranks;
        const auto disagrees = [&](const Rank& each) {
            return each.replay->at(tick)->hash != ranks[0].replay->at(tick)->hash;
        };
        const auto is_tie = [&] {
            return std::find_if(ranks.begin(), ranks.end(), disagrees)->points == ranks[0].points;
        };
        ranks = ranks_at(tick, false);
        if (is_tie()) {
            ranks = ranks_at(tick, true);
        }
        const auto disagreeing =
            std::stable_partition(ranks.begin() + 1, ranks.end(), std::not_fn(disagrees));
        // Any file with the right hash can be the reference, but one with evidence gives more detail.
        const auto has_evidence = [tick](const Rank& each) {
            return each.replay->evidence_of(tick) != nullptr;
        };
        const auto with_evidence = std::find_if(ranks.begin(), disagreeing, has_evidence);
        const ParticipantReplay& right =
            *(with_evidence == disagreeing ? ranks.begin() : with_evidence)->replay;
        const ParticipantReplay& wrong = *disagreeing->replay;

        finding_.desync = diagnose(tick, wrong, &right);
        DesyncReport& report = *finding_.desync;
        report.file = place_of(wrong);
        report.expected_file = place_of(right);
        report.is_tie = is_tie();
        if (report.is_tie) {
            report.headline = headline_of(report, right.name() + " and " + wrong.name(),
                                          wrong.header().simulation.ticks_per_second);
        }
        if (report.is_tie && (report.cause == DesyncCause::commands || report.cause == DesyncCause::start)) {
            note("the files may come from two different matches that were set up alike");
        }
        note(is_tie() ? "nothing shows which side is right, so the \"expected\" values are simply those of " +
                            right.name()
                      : "the odd one out is " + wrong.name() + ", and the \"expected\" values are those of " +
                            right.name());
        for (auto other = disagreeing + 1; other != ranks.end(); ++other) {
            note(other->replay->name() + " also diverged at that tick");
        }
    }

    void check_one_file(const ParticipantReplay& replay) {
        const Verification verdict = replay.verify();
        const bool is_compared = shares_a_tick(replay, replays_);
        // Simulating can stop at an earlier fault than reading did.
        const bool is_new_fault = !replay.fault() || replay.fault()->message != verdict.message;
        if (is_new_fault && verdict.status == ReplayStatus::unsupported) {
            if (!is_compared) {
                faults_.push_back(
                    Error{verdict.message +
                              " (give two files of the match, which can be compared without simulating)",
                          ErrorCode::unsupported}
                        .at(replay.name()));
                return;
            }
            note("the files were compared with each other, but not replayed: " + verdict.message);
        } else if (is_new_fault && verdict.status == ReplayStatus::corrupt) {
            faults_.push_back(Error{verdict.message, ErrorCode::corrupt}.at(replay.name()));
        } else if (is_new_fault && verdict.status == ReplayStatus::unchecked) {
            faults_.push_back(Error{verdict.message, ErrorCode::io}.at(replay.name()));
        } else if (verdict.status == ReplayStatus::incomplete && verdict.gap_after) {
            finding_.has_gap = true;
            note(replay.name() + ": " + verdict.message);
        }
        std::optional<Tick> bad = verdict.first_bad_tick;
        if (const std::optional<Tick> blamed = replay.first_blamed()) {
            bad = std::min(bad.value_or(*blamed), *blamed);
        }
        if (bad && replay.at(*bad) != nullptr) {
            finding_.desync = diagnose(*bad, replay, nullptr);
            finding_.desync->file = place_of(replay);
            if (is_compared && !first_disagreement(replays_) && !replay.first_blamed()) {
                note("the files agree with each other, so it may be this build that differs");
            }
            const Evidence* const evidence = replay.evidence_of(*bad);
            const std::optional<Snapshot>& expected = finding_.desync->expected;
            if (evidence != nullptr && evidence->desync.expected && expected && expected->tick() == *bad &&
                expected->hash() != *evidence->desync.expected) {
                note("the \"expected\" values come from this build, whose hash also differs from the one "
                     "that the match agreed on");
            }
        }
    }

    std::span<const ReplaySource> files_;
    std::vector<ParticipantReplay> replays_;
    std::vector<Error> faults_;
    DesyncFinding finding_;
};

} // namespace
} // namespace detail

Result<DesyncFinding> explain_desync(std::span<const ReplaySource> files, const SimulationFactory& factory) {
    constexpr std::size_t most_files = 300;
    if (files.empty() || files.size() > most_files) {
        return Error{"explaining a desync takes from 1 to " + std::to_string(most_files) +
                     " replays of one match"};
    }
    return detail::without_throwing(ErrorCode::io, [&] {
        return detail::DesyncSearch{files, factory}.run();
    });
}

} // namespace lockhit
