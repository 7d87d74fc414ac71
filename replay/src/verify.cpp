#include "lockhit/replay/verify.hpp"

#include "failure.hpp"
#include "lockhit/replay/summary.hpp"
#include "playback.hpp"

#include <array>

namespace lockhit {
namespace {

Verification stopped_by(const Error& error) {
    Verification verification;
    verification.message = error.message;
    if (error.code == ErrorCode::incomplete) {
        verification.status = ReplayStatus::incomplete;
    } else if (error.code == ErrorCode::unsupported) {
        verification.status = ReplayStatus::unsupported;
    } else {
        verification.status = ReplayStatus::corrupt;
    }
    return verification;
}

Verification desynced_by(const detail::HashMismatch& mismatch) {
    Verification verification;
    verification.status = ReplayStatus::desync;
    verification.first_bad_tick = mismatch.tick;
    verification.message = "tick " + std::to_string(count(mismatch.tick)) + " was recorded with hash " +
                           hash_text(mismatch.stored) + ", and replays with " + hash_text(mismatch.computed);
    return verification;
}

/// Gives all of the verification but its counts.
Result<Verification> play_through(detail::Playback& playback, const Reader& reader,
                                  const SimulationFactory& factory, const VerifyProgress& progress) {
    if (const Result<void> started = playback.start(factory); !started) {
        return started.error();
    }
    for (std::uint64_t told = 0; !playback.mismatch() && playback.step();) {
        if (progress && told != reader.bytes_read()) {
            told = reader.bytes_read();
            progress(told);
        }
    }
    if (const std::optional<detail::HashMismatch>& mismatch = playback.mismatch()) {
        return desynced_by(*mismatch);
    }
    Verification verification = playback.reading() ? Verification{} : stopped_by(playback.reading().error());
    if (verification.status == ReplayStatus::ok || verification.status == ReplayStatus::incomplete) {
        verification.final_hash = playback.hash();
    }
    return verification;
}

} // namespace

std::string_view to_string(ReplayStatus status) {
    constexpr std::array<std::string_view, 5> names{"ok", "desync", "incomplete", "corrupt", "unsupported"};
    const auto index = static_cast<std::size_t>(status);
    return index < names.size() ? names[index] : "unknown";
}

Verification verify(Result<Reader> reader, const SimulationFactory& factory, const VerifyProgress& progress) {
    if (!reader) {
        return stopped_by(reader.error());
    }
    detail::Playback playback{*reader};
    const Result<Verification> played = detail::without_throwing(
        ErrorCode::corrupt, [&] { return play_through(playback, *reader, factory, progress); });
    Verification verification = played ? *played : stopped_by(played.error());
    verification.hashes_checked = playback.ticks_run();
    static_cast<void>(summarize(*reader));
    verification.ticks = reader->counts().ticks;
    verification.keyframes_unchecked = reader->counts().keyframes_unchecked;
    verification.resumes = reader->counts().resumes;
    verification.ticks_skipped = reader->counts().ticks_skipped;
    return verification;
}

Verification verify(const std::filesystem::path& path, const SimulationFactory& factory,
                    const VerifyProgress& progress) {
    return verify(Reader::open(path), factory, progress);
}

} // namespace lockhit
