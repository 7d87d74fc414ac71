#include "lockhit/replay/verify.hpp"

#include "base/propagate.hpp"
#include "errors.hpp"
#include "parallel_verifier.hpp"
#include "pins.hpp"
#include "tie_judge.hpp"

#include <array>
#include <utility>

namespace lockhit {
namespace {

using detail::EntryKind;

ReplayStatus status_for(ErrorCode code) {
    switch (code) {
    case ErrorCode::corrupt:
        return ReplayStatus::corrupt;
    case ErrorCode::incomplete:
        return ReplayStatus::incomplete;
    case ErrorCode::unsupported:
        return ReplayStatus::unsupported;
    default:
        return ReplayStatus::unchecked;
    }
}

Verification stopped_by(const Error& error) {
    return {.status = status_for(error.code), .message = error.message};
}

Verification stopped_reading_by(const Error& error) {
    Verification verification = stopped_by(error);
    verification.unreadable = error.code == ErrorCode::io;
    return verification;
}

Verification desynced_by(const detail::HashMismatch& mismatch) {
    return {.status = ReplayStatus::desync,
            .first_bad_tick = mismatch.tick,
            .message = "tick " + detail::tick_text(mismatch.tick) + " was recorded with hash " +
                       hash_text(mismatch.stored) + ", and replays with " + hash_text(mismatch.computed)};
}

class Verifier {
public:
    /// Without a source to read again, it takes one job.
    Verifier(Reader reader, const ReplaySource* source, const SimulationFactory& factory,
             const VerifyDef& def)
        : playback_{std::make_unique<detail::Playback>(std::move(reader))}, source_{source},
          factory_{factory}, def_{def} {}

    Verification run() {
        const Result<Verification> checked =
            detail::without_throwing(ErrorCode::io, [this] { return check(); });
        Verification verification = checked ? *checked : stopped_by(checked.error());
        verification.hashes_checked = hashes_checked_;

        detail::EntryReader& entries = playback_->entries();
        const auto next = [&entries] { return entries.advance(detail::KeyframeUse::skip); };
        for (auto entry = next(); entry && *entry != EntryKind::end; entry = next()) {
        }
        const ReplayCounts& counts = entries.here().counts;
        verification.first_tick = entries.header().start.tick();
        verification.ticks = counts.ticks;
        verification.ticks_unagreed = counts.ticks_unagreed;
        verification.ties = judge_.ties();
        verification.gap_after = gap_ ? std::optional{gap_->after} : std::nullopt;
        verification.keyframes_unchecked = counts.keyframes_unchecked;
        verification.resumes = counts.resumes;
        verification.ticks_skipped = counts.ticks_skipped;
        return verification;
    }

private:
    struct Gap {
        Tick after{};
        Tick resumed_at{};
    };

    static Verification left_open_by(const Gap& gap, std::optional<PinFailure> failed_pin) {
        return {.status = ReplayStatus::incomplete,
                .failed_pin = failed_pin,
                .message = "after tick " + detail::tick_text(gap.after) + " it resumes at tick " +
                           detail::tick_text(gap.resumed_at) +
                           ", from a snapshot that its own ticks do not prove"};
    }

    /// Gives all of the verification but its counts.
    Result<Verification> check() {
        if (auto failure = detail::check_start(def_.pins, playback_->entries().header())) {
            return *failure;
        }
        LOCKHIT_RETURN_IF_ERROR(playback_->start(factory_, def_.max_tick_work));
        if (auto failure = play()) {
            return *failure;
        }
        const Simulation& last = playback_->simulation();
        const Result<void>& status = playback_->status();
        if (auto failure = status ? detail::check_end(def_.pins, last) : std::nullopt) {
            return *failure;
        }
        Verification verification = status ? Verification{} : stopped_reading_by(status.error());
        if (verification.status == ReplayStatus::ok || verification.status == ReplayStatus::incomplete) {
            if (gap_) {
                return left_open_by(*gap_, std::nullopt);
            }
            verification.final_hash = last.hash();
            if (def_.on_end) {
                def_.on_end(last);
            }
        }
        return verification;
    }

    /// Plays to the end or to a fault of the file, and gives any desync before that.
    std::optional<Verification> play() {
        auto& on_evidence = playback_->entries().on_evidence;
        on_evidence = [this, callers = on_evidence](const Evidence& evidence) {
            judge_.add_desync(evidence.desync);
            if (callers) {
                callers(evidence);
            }
        };
        std::optional<detail::ParallelVerifier> parallel;
        if (source_ != nullptr && def_.jobs > 1 && !def_.on_tick) {
            parallel.emplace(*source_, factory_, def_);
        }
        for (bool more = true; more && !playback_->mismatch();) {
            const EntryKind entry = playback_->advance();
            more = entry != EntryKind::end;
            if (entry == EntryKind::tick && playback_->entries().here().is_agreed) {
                ++hashes_checked_;
            } else if (entry == EntryKind::tick) {
                judge_.add_tick(playback_->simulation());
            }
            if (playback_->mismatch()) {
                break;
            }
            if (entry == EntryKind::tick) {
                report_tick(parallel ? parallel->bytes_checked() : 0);
            } else if (entry == EntryKind::resume && !playback_->is_resume_proved() && !gap_) {
                gap_ = Gap{playback_->entries().before_state().tick, playback_->simulation().tick()};
                // Pins are also a guard against running a state that a stranger chose.
                if (detail::has_any(def_.pins)) {
                    return left_open_by(*gap_, PinFailure::unproved);
                }
            } else if (entry == EntryKind::keyframe && parallel) {
                if (auto last = parallel->take_over_at(playback_->entries().before_state())) {
                    playback_ = std::move(last);
                    hashes_checked_ = playback_->entries().here().counts.ticks;
                }
            }
        }
        const std::optional<detail::HashMismatch>& mismatch = playback_->mismatch();
        return mismatch ? std::optional{desynced_by(*mismatch)} : std::nullopt;
    }

    void report_tick(std::uint64_t bytes_of_others) {
        if (def_.on_tick && !gap_) {
            def_.on_tick(playback_->simulation());
        }
        if (def_.on_any_tick && !gap_) {
            def_.on_any_tick(playback_->simulation());
        }
        const std::uint64_t bytes = playback_->entries().here().chunk.offset;
        if (def_.progress && std::exchange(bytes_reported_, bytes) != bytes) {
            def_.progress(bytes + bytes_of_others);
        }
    }

    std::unique_ptr<detail::Playback> playback_;
    const ReplaySource* source_;
    const SimulationFactory& factory_;
    const VerifyDef& def_;
    detail::TieJudge judge_;
    std::optional<Gap> gap_;
    std::uint32_t hashes_checked_ = 0;
    std::uint64_t bytes_reported_ = 0;
};

Verification verify_opened(Result<Reader> reader, const ReplaySource* source,
                           const SimulationFactory& factory, const VerifyDef& def) {
    Result<Verification> verdict = detail::without_throwing(ErrorCode::io, [&]() -> Result<Verification> {
        return reader ? Verifier{std::move(*reader), source, factory, def}.run()
                      : stopped_reading_by(reader.error());
    });
    return verdict ? std::move(*verdict) : stopped_by(verdict.error());
}

template <class Enum, std::size_t Count>
std::string_view name_among(const std::array<std::string_view, Count>& names, Enum value) {
    const auto index = static_cast<std::size_t>(value);
    return index < names.size() ? names[index] : "unknown";
}

} // namespace

std::string_view to_string(ReplayStatus status) {
    constexpr std::array<std::string_view, 6> names{"ok",      "desync",      "incomplete",
                                                    "corrupt", "unsupported", "unchecked"};
    return name_among(names, status);
}

std::string_view to_string(PinFailure failure) {
    constexpr std::array<std::string_view, 4> names{"rules", "start", "final_hash", "unproved"};
    return name_among(names, failure);
}

Verification verify(const ReplaySource& source, const SimulationFactory& factory, const VerifyDef& def) {
    return verify_opened(detail::without_throwing(ErrorCode::io, source.open), &source, factory, def);
}

Verification verify(const std::filesystem::path& path, const SimulationFactory& factory,
                    const VerifyDef& def) {
    // A pipe can be read only once.
    std::error_code unused;
    return std::filesystem::is_regular_file(path, unused) ? verify(ReplaySource::file(path), factory, def)
                                                          : verify(Reader::open(path), factory, def);
}

Verification verify(Result<Reader> reader, const SimulationFactory& factory, const VerifyDef& def) {
    return verify_opened(std::move(reader), nullptr, factory, def);
}

} // namespace lockhit
