#include "lockhit/replay/recorder.hpp"

#include "buffers.hpp"
#include "commands.hpp"
#include "simulation.hpp"

using namespace lockhit;
using namespace lockhit::c;

struct LockhitRecorder final : Counted {
    LockhitRecorder(Hold<LockhitSimulation> simulation, Recorder made)
        : game{std::move(simulation)}, recorder{std::move(made)} {}

    Hold<LockhitSimulation> game;
    Recorder recorder;
};

namespace {

Recorder make_recorder(const char* path, const Simulation& simulation, const LockhitRecorderDef& given) {
    Metadata metadata;
    for (const LockhitMetadataEntry& entry :
         read_array(given.metadata, given.metadata_count, "def.metadata")) {
        metadata.emplace_back(need_text(entry.key, "a key"), need_text(entry.value, "a value"));
    }
    RecorderDef def{.replace = given.replace != 0};
    set_count(def.keyframe_seconds, given.keyframe_seconds);
    set_count(def.evidence_seconds, given.evidence_seconds);
    set_unless_zero(def.evidence_bytes, std::uint64_t{given.evidence_mebibytes} << 20);
    if (def.evidence_seconds == 0) {
        def.evidence_bytes = 0;
    }
    return value_of(Recorder::create(read_path(path), simulation, metadata, def));
}

/// Calls `use` with the recorder and its simulation, neither of which can be in the middle of anything.
template <class Use>
LockhitResult with_recorder(const char* function, LockhitRecorder* recorder, const Use& use) {
    return guarded(function, [&] {
        const Hold held{recorder, "recorder"};
        value_of(use(held->recorder, hold_idle(held->game.get())->simulation()));
    });
}

} // namespace

LockhitResult lockhit_recorder_create(const char* path, LockhitSimulation* simulation,
                                      const LockhitRecorderDef* def, LockhitRecorder** recorder) {
    return guarded(__func__, [&] {
        LockhitRecorder*& handle = need(recorder, "recorder");
        Hold game = keep(simulation);
        Recorder made = make_recorder(path, game->simulation(), read_optional_struct(def, "def"));
        handle = new LockhitRecorder{std::move(game), std::move(made)};
    });
}

void lockhit_recorder_destroy(LockhitRecorder* recorder) {
    destroy(recorder);
}

LockhitResult lockhit_recorder_record(LockhitRecorder* recorder, const LockhitCommands* commands) {
    const Hold held{commands};
    return with_recorder(__func__, recorder, [&](Recorder& to, const Simulation& simulation) {
        return to.record(commands_in(commands), simulation);
    });
}

LockhitResult lockhit_recorder_record_hash(LockhitRecorder* recorder, uint32_t tick,
                                           const LockhitCommands* commands, uint64_t hash) {
    return with_recorder(__func__, recorder, [&](Recorder& to, const Simulation& /*simulation*/) {
        return to.record(Tick{tick}, commands_in(commands), hash);
    });
}

LockhitResult lockhit_recorder_before_step(LockhitRecorder* recorder) {
    return with_recorder(__func__, recorder, [](Recorder& to, const Simulation& simulation) {
        to.before_step(simulation);
        return Result<void>{};
    });
}

LockhitResult lockhit_recorder_resume(LockhitRecorder* recorder, const LockhitSnapshot* state,
                                      uint32_t reason) {
    return with_recorder(__func__, recorder, [&](Recorder& to, const Simulation& /*simulation*/) {
        return to.resume({need(state, "state").snapshot, one_of(reason, "reason", ResumeReason::repaired)});
    });
}

LockhitResult lockhit_recorder_add_evidence(LockhitRecorder* recorder, const LockhitDesync* desync) {
    return with_recorder(__func__, recorder, [&](Recorder& to, Simulation& simulation) {
        const LockhitDesync told = read_struct(desync, "desync");
        return to.add_evidence({Tick{told.tick}, read_seat(told.seat, "desync.seat"), told.actual,
                                told.has_expected != 0 ? std::optional{told.expected} : std::nullopt},
                               simulation);
    });
}

LockhitResult lockhit_recorder_finish(LockhitRecorder* recorder) {
    return with_recorder(__func__, recorder,
                         [](Recorder& to, const Simulation& /*simulation*/) { return to.finish(); });
}
