#include "format/stored_states.hpp"

#include "base/propagate.hpp"
#include "errors.hpp"
#include "format/archive.hpp"

namespace lockhit::detail {
namespace {

constexpr std::size_t least_state_bytes = 4;
constexpr std::size_t least_step_bytes = 17;

void write_hash(ArchiveWriter& archive, std::optional<std::uint64_t> hash) {
    archive.integer<std::uint8_t>(hash ? 1 : 0);
    archive.integer<std::uint64_t>(hash.value_or(0));
}

std::optional<std::uint64_t> read_hash(ArchiveReader& archive) {
    const bool is_known = archive.flag();
    const auto hash = archive.integer<std::uint64_t>();
    return is_known ? std::optional{hash} : std::nullopt;
}

/// A state that has gone so wrong that it could not be read back is left out.
void write_states(ArchiveWriter& archive, std::span<const Snapshot> states) {
    std::vector<std::vector<std::uint8_t>> readable;
    for (const Snapshot& state : states) {
        if (Result<std::vector<std::uint8_t>> saved = save_state(state)) {
            readable.push_back(std::move(*saved));
        }
    }
    archive.integer<std::uint8_t>(readable.size());
    for (const std::vector<std::uint8_t>& saved : readable) {
        archive.counted<std::uint32_t>(saved);
    }
}

std::vector<Snapshot> read_states(ArchiveReader& archive, std::size_t most) {
    std::vector<Snapshot> states;
    for (std::size_t left = archive.count<std::uint8_t>("states", most, least_state_bytes); left > 0;
         --left) {
        if (Result<Snapshot> state =
                Snapshot::load(archive.counted<std::uint32_t>("bytes of snapshot", max_chunk_bytes))) {
            states.push_back(std::move(*state));
        } else {
            archive.fail("has an unusable state: " + state.error().message);
        }
    }
    return states;
}

std::vector<std::uint8_t> payload_of(const Evidence& evidence) {
    ArchiveWriter archive;
    archive.integer<std::uint32_t>(count(evidence.desync.tick));
    archive.integer<std::uint8_t>(static_cast<std::uint8_t>(evidence.desync.seat));
    archive.integer<std::uint64_t>(evidence.desync.actual);
    write_hash(archive, evidence.desync.expected);
    write_states(archive, evidence.states);
    archive.integer<std::uint8_t>(evidence.checked_before_step ? 1 : 0);
    const std::optional<Snapshot>& changed = evidence.changed_before_step;
    write_states(archive, changed ? std::span{&*changed, 1} : std::span<const Snapshot>{});
    write_hash(archive, evidence.rerun_hash);
    archive.integer<std::uint32_t>(evidence.rerun.size());
    for (const TraceStep& step : evidence.rerun) {
        archive.integer<std::uint8_t>(static_cast<std::uint8_t>(std::min(step.kind, StepKind::note)));
        for (const std::string* const text : {&step.cause, &step.subject, &step.inputs, &step.result}) {
            archive.counted<std::uint32_t>(*text);
        }
    }
    return archive.payload();
}

} // namespace

std::vector<std::uint8_t> encode_evidence(Evidence evidence) {
    std::vector<std::uint8_t> payload = payload_of(evidence);
    if (payload.size() > max_chunk_bytes || evidence.rerun.size() > max_trace_steps) {
        evidence.rerun.clear();
        payload = payload_of(evidence);
    }
    // The hashes alone still give a cause.
    while (payload.size() > max_chunk_bytes) {
        evidence.states.empty() ? evidence.changed_before_step.reset() : evidence.states.pop_back();
        payload = payload_of(evidence);
    }
    return payload;
}

Result<Evidence> decode_evidence(const Chunk& chunk) {
    ArchiveReader archive{chunk.payload};
    Evidence evidence;
    evidence.desync.tick = Tick{archive.integer<std::uint32_t>()};
    evidence.desync.seat = Seat{archive.integer<std::uint8_t>()};
    evidence.desync.actual = archive.integer<std::uint64_t>();
    evidence.desync.expected = read_hash(archive);
    evidence.states = read_states(archive, max_evidence_states);
    evidence.checked_before_step = archive.flag();
    for (Snapshot& changed : read_states(archive, 1)) {
        evidence.changed_before_step = std::move(changed);
    }
    evidence.rerun_hash = read_hash(archive);
    evidence.rerun.resize(archive.count<std::uint32_t>("steps", max_trace_steps, least_step_bytes));
    for (TraceStep& step : evidence.rerun) {
        step.kind = static_cast<StepKind>(archive.integer<std::uint8_t>());
        if (step.kind > StepKind::note) {
            archive.fail("has an unknown kind of step");
        }
        for (std::string* const text : {&step.cause, &step.subject, &step.inputs, &step.result}) {
            *text = archive.text("bytes of a step", max_chunk_bytes);
        }
    }
    LOCKHIT_RETURN_IF_ERROR(archive.finish(chunk.offset, "an evidence chunk"));
    return evidence;
}

} // namespace lockhit::detail
