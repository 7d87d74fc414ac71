#include "lockhit/replay/explain.hpp"

#include "desync/comparison.hpp"
#include "desync/diagnosis.hpp"
#include "desync/report_text.hpp"
#include "errors.hpp"

#include <algorithm>

namespace lockhit {
namespace detail {
namespace {

class Inquiry {
public:
    /// `unread` are the faults of the files that have no account.
    Inquiry(std::vector<Account> accounts, std::vector<Error> unread)
        : accounts_{std::move(accounts)}, faults_{std::move(unread)} {}

    Result<DesyncFinding> run() {
        if (const Result<void> related = check_one_match(accounts_); !related) {
            return related.error();
        }
        const std::optional<Tick> disputed = first_disagreement(accounts_);
        if (disputed && !is_any_blamed_before(*disputed)) {
            judge_between(*disputed);
        }
        for (const Account* const account : earliest_first(accounts_)) {
            if (!finding_.desync) {
                judge_alone(*account);
            }
        }
        for (const Account& account : accounts_) {
            if (accounts_.size() > 1 && !shares_a_tick(account, accounts_)) {
                note(account.name() +
                     " shares no tick with the other files, so it was not compared with them");
            }
            if (!finding_.desync) {
                note_what_else_it_shows(account);
            }
            if (const std::optional<Error>& fault = account.fault()) {
                faults_.push_back(fault->at(account.name()));
            }
        }
        // A cut spoils no answer, and no other fault hides a desync.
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
    void note(const std::string& text) {
        if (std::find(finding_.notes.begin(), finding_.notes.end(), text) == finding_.notes.end()) {
            finding_.notes.push_back(text);
        }
    }

    void note_what_else_it_shows(const Account& account) {
        if (const std::string identity = identity_of(account.header());
            identity != identity_of(accounts_[0].header())) {
            note(account.name() + " ran " + identity + ", and " + accounts_[0].name() + " ran " +
                 identity_of(accounts_[0].header()) +
                 (shares_a_tick(account, accounts_) ? ", though that changed no tick of theirs" : ""));
        }
        for (const Evidence& evidence : account.evidence()) {
            const Desync& desync = evidence.desync;
            finding_.told_of_another = true;
            note(account.name() + " was told that " + seat_text(desync.seat) +
                 (desync.expected ? " diverged" : " was in a tie") + " at tick " + tick_text(desync.tick) +
                 ": add " + (desync.expected ? "that seat's replay" : "the replays of both sides"));
        }
    }

    /// Another file may begin only after a desync that one has evidence of.
    [[nodiscard]] bool is_any_blamed_before(Tick tick) const {
        return std::any_of(accounts_.begin(), accounts_.end(), [tick](const Account& account) {
            return account.first_blamed().value_or(tick) < tick;
        });
    }

    /// The hash that the match agreed on counts most, then how many files have it, then whether it replays
    /// here.
    [[nodiscard]] std::size_t standing_of(const Account& account, Tick tick, bool by_replaying) const {
        const std::uint64_t hash = account.at(tick)->hash;
        std::size_t votes = 0;
        bool was_agreed = false;
        for (const Account& other : accounts_) {
            const Evidence* const evidence = other.evidence_of(tick);
            was_agreed = was_agreed || (evidence != nullptr && evidence->desync.expected == hash);
            votes += other.at(tick) != nullptr && other.at(tick)->hash == hash ? 1U : 0U;
        }
        const std::optional<Snapshot> replayed = by_replaying ? account.replayed(tick).state : std::nullopt;
        return 2 * ((was_agreed ? accounts_.size() : 0) + votes) +
               (replayed && replayed->hash() == hash ? 1 : 0);
    }

    struct Standing {
        std::size_t points = 0;
        const Account* account = nullptr;
    };

    /// Of those that have the tick, best first.
    [[nodiscard]] std::vector<Standing> standings_at(Tick tick, bool by_replaying) const {
        std::vector<Standing> standings;
        for (const Account& account : accounts_) {
            if (account.at(tick) != nullptr) {
                standings.push_back({standing_of(account, tick, by_replaying), &account});
            }
        }
        std::stable_sort(standings.begin(), standings.end(),
                         [](const Standing& a, const Standing& b) { return a.points > b.points; });
        return standings;
    }

    void judge_between(Tick tick) {
        std::vector<Standing> standings;
        const auto dissents = [&](const Standing& each) {
            return each.account->at(tick)->hash != standings[0].account->at(tick)->hash;
        };
        const auto is_tie = [&] {
            return std::find_if(standings.begin(), standings.end(), dissents)->points == standings[0].points;
        };
        standings = standings_at(tick, false);
        if (is_tie()) {
            standings = standings_at(tick, true);
        }
        const auto dissenters =
            std::stable_partition(standings.begin() + 1, standings.end(), std::not_fn(dissents));
        // Any that has the right hash will do, and one with evidence tells most.
        const auto has_evidence = [tick](const Standing& each) {
            return each.account->evidence_of(tick) != nullptr;
        };
        const auto witness = std::find_if(standings.begin(), dissenters, has_evidence);
        const Account& right = *(witness == dissenters ? standings.begin() : witness)->account;
        const Account& wrong = *dissenters->account;

        finding_.desync = diagnose(tick, wrong, &right);
        DesyncReport& report = *finding_.desync;
        report.file = static_cast<std::size_t>(&wrong - accounts_.data());
        report.expected_file = static_cast<std::size_t>(&right - accounts_.data());
        report.is_tie = is_tie();
        if (report.is_tie) {
            report.headline = headline_of(report, right.name() + " and " + wrong.name(),
                                          wrong.header().simulation.ticks_per_second);
        }
        if (report.is_tie && (report.cause == DesyncCause::commands || report.cause == DesyncCause::start)) {
            note("they may be of two matches that were set up alike");
        }
        note(is_tie()
                 ? "nothing shows which side is right, so \"expected\" is only what " + right.name() + " has"
                 : "the odd one out is " + wrong.name() + ", and \"expected\" is what " + right.name() +
                       " has");
        for (auto other = dissenters + 1; other != standings.end(); ++other) {
            note(other->account->name() + " is wrong at that tick too");
        }
    }

    void judge_alone(const Account& account) {
        const Verification verdict = account.verify();
        const bool is_compared = shares_a_tick(account, accounts_);
        // Simulating can stop at a fault that reading does not see, before the one that it does.
        const bool is_news = !account.fault() || account.fault()->message != verdict.message;
        if (is_news && verdict.status == ReplayStatus::unsupported) {
            if (!is_compared) {
                faults_.push_back(
                    Error{verdict.message + " (two files of the match can be compared without it)",
                          ErrorCode::unsupported}
                        .at(account.name()));
                return;
            }
            note("the files were compared with each other only: " + verdict.message);
        } else if (is_news && verdict.status == ReplayStatus::corrupt) {
            faults_.push_back(
                Error{verdict.message, verdict.unreadable ? ErrorCode::io : ErrorCode::corrupt}.at(
                    account.name()));
        }
        std::optional<Tick> bad = verdict.first_bad_tick;
        if (const std::optional<Tick> blamed = account.first_blamed()) {
            bad = std::min(bad.value_or(*blamed), *blamed);
        }
        if (bad) {
            finding_.desync = diagnose(*bad, account, nullptr);
            finding_.desync->file = static_cast<std::size_t>(&account - accounts_.data());
            if (is_compared && !first_disagreement(accounts_) && !account.first_blamed()) {
                note("the files agree with each other, so it may be this build that differs");
            }
            const Evidence* const evidence = account.evidence_of(*bad);
            const std::optional<Snapshot>& expected = finding_.desync->expected;
            if (evidence != nullptr && evidence->desync.expected && expected && expected->tick() == *bad &&
                expected->hash() != *evidence->desync.expected) {
                note("\"expected\" is this build's result, which is not the hash that the match agreed on "
                     "either");
            }
        }
    }

    std::vector<Account> accounts_;
    std::vector<Error> faults_;
    DesyncFinding finding_;
};

Result<DesyncFinding> inquire(std::span<const ReplaySource> files, const SimulationFactory& factory) {
    std::vector<Account> accounts;
    std::vector<std::size_t> places;
    std::vector<Error> unread;
    for (std::size_t place = 0; place < files.size(); ++place) {
        if (Result<Account> account = Account::read(files[place], factory)) {
            accounts.push_back(std::move(*account));
            places.push_back(place);
        } else {
            unread.push_back(account.error());
        }
    }
    Result<DesyncFinding> finding = Inquiry{std::move(accounts), std::move(unread)}.run();
    if (!finding || !finding->desync) {
        return finding;
    }
    DesyncReport& report = *finding->desync;
    report.file = places[report.file];
    report.expected_file = report.expected_file ? std::optional{places[*report.expected_file]} : std::nullopt;
    return finding;
}

} // namespace
} // namespace detail

Result<DesyncFinding> explain_desync(std::span<const ReplaySource> files, const SimulationFactory& factory) {
    constexpr std::size_t most_files = 300;
    if (files.empty() || files.size() > most_files) {
        return Error{"a desync is explained from 1 to " + std::to_string(most_files) +
                     " replays of one match"};
    }
    return detail::without_throwing(
        ErrorCode::corrupt, [&]() -> Result<DesyncFinding> { return detail::inquire(files, factory); });
}

} // namespace lockhit
