#include "lockhit/replay/recorder.hpp"

#include "base/propagate.hpp"
#include "errors.hpp"
#include "format/chunk_writer.hpp"
#include "format/records.hpp"
#include "format/stored_states.hpp"
#include "state/claims.hpp"
#include "state_history.hpp"

#include <algorithm>

namespace lockhit {

using detail::tick_text;

class Recorder::Recording {
public:
    /// `open` gives the writer. It is called last, so that a refusal leaves an existing file alone.
    template <class Open>
    static Result<Recorder> start(const Simulation& simulation, const Metadata& metadata,
                                  const RecorderDef& def, const Open& open) {
        return detail::without_throwing(ErrorCode::io, [&]() -> Result<Recorder> {
            LOCKHIT_RETURN_IF_ERROR(detail::check_name(simulation));
            const ReplayHeader header{simulation.info(), Snapshot{simulation}, simulation.hash(), metadata};
            const Result<std::vector<std::uint8_t>> payload = detail::encode_header(header);
            LOCKHIT_RETURN_IF_ERROR(payload);
            if (const Result<void> fitting = header.start.fits(simulation); !fitting) {
                return Error{fitting.error().message}.at("the simulation cannot restore its own snapshot");
            }
            Result<detail::ChunkWriter> writer = open();
            LOCKHIT_RETURN_IF_ERROR(writer);
            LOCKHIT_RETURN_IF_ERROR(writer->write(detail::ChunkType::header, *payload));
            return Recorder{
                std::make_unique<Recording>(std::move(*writer), header, def, detail::claim(simulation))};
        });
    }

    Recording(detail::ChunkWriter writer, const ReplayHeader& header, const RecorderDef& def,
              detail::Claim claim)
        : writer_{std::move(writer)}, rules_hash_{header.start.rules_hash()},
          ticks_per_second_{header.simulation.ticks_per_second}, tick_{header.start.tick()},
          end_{.final_hash = header.start_hash}, keyframe_ticks_{std::uint64_t{def.keyframe_seconds} *
                                                                 ticks_per_second_},
          history_{std::uint64_t{def.evidence_seconds} * ticks_per_second_, def.evidence_bytes},
          claim_{std::move(claim)} {
        history_.take_state(header.start);
    }

    ~Recording() {
        static_cast<void>(attempt([this] { return flush(); }));
    }

    Result<void> record(std::span<const Command> commands, const Simulation& simulation) {
        if (status_ && simulation.rules_hash() != rules_hash_) {
            return refusal(simulation.tick(), "the replay was started with other rules");
        }
        const std::uint64_t hash = simulation.hash();
        LOCKHIT_RETURN_IF_ERROR(record(simulation.tick(), commands, hash));
        return attempt([&] {
            keep_for_evidence([&] { history_.after_step(commands, simulation, hash); });
            return keyframe_ticks_ != 0 && hash != unagreed_hash && count(tick_) % keyframe_ticks_ == 0
                       ? add_keyframe(simulation)
                       : Result<void>{};
        });
    }

    Result<void> record(Tick tick, std::span<const Command> commands, std::uint64_t hash) {
        LOCKHIT_RETURN_IF_ERROR(status_ ? check(tick, commands) : status_);
        return attempt([&] { return append(commands, hash); });
    }

    Result<void> resume(const Resume& resume) {
        const Tick tick = resume.state.tick();
        if (status_ && (finished_ || tick < tick_)) {
            return refusal(tick, finished_ ? "the replay is finished"
                                           : "the replay is already at tick " + tick_text(tick_));
        }
        if (status_ && resume.state.rules_hash() != rules_hash_) {
            return refusal(tick, "the replay was started with other rules");
        }
        const Result<std::vector<std::uint8_t>> payload =
            detail::without_throwing(ErrorCode::io, [&resume] { return detail::encode_resume(resume); });
        if (status_ && !payload) {
            return refusal(tick, payload.error().message);
        }
        return attempt([&] {
            tick_ = tick;
            end_.final_hash = resume.state.hash();
            keep_for_evidence([&] { history_.take_state(resume.state); });
            return write_after_ticks(detail::ChunkType::resume, *payload);
        });
    }

    Result<void> add_evidence(const Desync& desync, Simulation& simulation) {
        if (!status_ || finished_ || desyncs_ == detail::max_evidence_chunks) {
            return status_ && finished_ ? refusal(desync.tick, "the replay is finished") : status_;
        }
        Result<Evidence> evidence = detail::without_throwing(ErrorCode::invalid, [&] {
            return full_evidence_chunks_ < detail::max_full_evidence_chunks
                       ? history_.make_evidence(desync, simulation)
                       : Evidence{desync};
        });
        if (!evidence) {
            return evidence.error().at("cannot rerun tick " + tick_text(desync.tick));
        }
        ++desyncs_;
        return attempt([&] {
            const std::vector<std::uint8_t> payload = detail::encode_evidence(std::move(*evidence));
            full_evidence_chunks_ += payload.size() > detail::bare_evidence_bytes ? 1U : 0U;
            return write_after_ticks(detail::ChunkType::evidence, payload);
        });
    }

    void before_step(const Simulation& simulation) { history_.before_step(simulation); }

    [[nodiscard]] const std::optional<std::filesystem::path>& earlier_file() const {
        return writer_.set_aside();
    }

    Result<void> finish() {
        claim_.reset();
        if (std::exchange(finished_, true)) {
            return status_;
        }
        return attempt([this] {
            const Result<void> written = write_after_ticks(detail::ChunkType::end, detail::encode_end(end_));
            return written ? writer_.close() : written;
        });
    }

private:
    /// Runs `write` unless an earlier one failed, and remembers how it went.
    template <class Write>
    Result<void> attempt(const Write& write) {
        if (status_) {
            status_ = detail::without_throwing(ErrorCode::io, write);
        }
        return status_;
    }

    /// A lack of memory for evidence must not end the recording.
    template <class Keep>
    void keep_for_evidence(const Keep& keep) {
        try {
            keep();
        } catch (const std::bad_alloc&) {
            history_.forget();
        }
    }

    static Error refusal(Tick tick, const std::string& cause) {
        return {"cannot record tick " + tick_text(tick) + ": " + cause};
    }

    Result<void> check(Tick tick, std::span<const Command> commands) const {
        if (finished_) {
            return refusal(tick, "the replay is finished");
        }
        if (count(tick) != std::uint64_t{count(tick_)} + 1) {
            return refusal(tick,
                           "the replay is at tick " + tick_text(tick_) + " (record once after each step)");
        }
        if (commands.size() > detail::max_chunk_commands) {
            return refusal(tick, "it has " + std::to_string(commands.size()) +
                                     " commands, and the limit is " +
                                     std::to_string(detail::max_chunk_commands));
        }
        if (std::any_of(commands.begin(), commands.end(),
                        [](const Command& command) { return command.kind() > CommandKind::seat_left; })) {
            return refusal(tick, "a command has an unknown kind");
        }
        return {};
    }

    Result<void> append(std::span<const Command> commands, std::uint64_t hash) {
        if (pending_.commands.size() + commands.size() > detail::max_chunk_commands) {
            LOCKHIT_RETURN_IF_ERROR(flush());
        }
        tick_ = tick_ + 1;
        ++end_.ticks;
        end_.final_hash = hash;
        if (pending_.ticks.empty()) {
            pending_.first = tick_;
        }
        pending_.ticks.push_back({commands.size(), hash});
        pending_.commands.insert(pending_.commands.end(), commands.begin(), commands.end());
        return pending_.ticks.size() < ticks_per_second_ ? Result<void>{} : flush();
    }

    /// A state that cannot be stored only makes seeking slower, so the recording goes on without it.
    Result<void> add_keyframe(const Simulation& simulation) {
        const Result<std::vector<std::uint8_t>> payload = detail::without_throwing(
            ErrorCode::io, [&simulation] { return detail::encode_keyframe(Snapshot{simulation}); });
        if (Result<void> flushed = flush();
            !flushed || !payload || end_.keyframes.size() == detail::max_keyframes) {
            return flushed;
        }
        end_.keyframes.push_back({tick_, writer_.offset()});
        return writer_.write(detail::ChunkType::keyframe, *payload);
    }

    Result<void> write_after_ticks(detail::ChunkType type, std::span<const std::uint8_t> payload) {
        const Result<void> flushed = flush();
        return flushed ? writer_.write(type, payload) : flushed;
    }

    Result<void> flush() {
        if (pending_.ticks.empty()) {
            return {};
        }
        const std::vector<std::uint8_t> payload = detail::encode_ticks(pending_);
        pending_.ticks.clear();
        pending_.commands.clear();
        return writer_.write(detail::ChunkType::ticks, payload);
    }

    detail::ChunkWriter writer_;
    std::uint64_t rules_hash_;
    std::uint32_t ticks_per_second_;
    Tick tick_;
    detail::EndRecord end_;
    std::uint64_t keyframe_ticks_;
    detail::StateHistory history_;
    detail::Claim claim_;
    std::uint32_t desyncs_ = 0;
    std::uint32_t full_evidence_chunks_ = 0;
    detail::TicksRecord pending_;
    Result<void> status_;
    bool finished_ = false;
};

Result<Recorder> Recorder::create(const std::filesystem::path& path, const Simulation& simulation,
                                  const Metadata& metadata, const RecorderDef& def) {
    return Recording::start(simulation, metadata, def,
                            [&] { return detail::ChunkWriter::create(path, def.replace); });
}

Result<Recorder> Recorder::create(std::ostream& stream, const Simulation& simulation,
                                  const Metadata& metadata, const RecorderDef& def) {
    return Recording::start(simulation, metadata, def, [&stream] { return detail::ChunkWriter{stream}; });
}

Recorder::Recorder(std::unique_ptr<Recording> recording) : recording_{std::move(recording)} {}
Recorder::Recorder(Recorder&& other) noexcept = default;
Recorder& Recorder::operator=(Recorder&& other) noexcept = default;
Recorder::~Recorder() = default;

Result<void> Recorder::record(std::span<const Command> commands, const Simulation& simulation) {
    return recording_->record(commands, simulation);
}

Result<void> Recorder::record(Tick tick, std::span<const Command> commands, std::uint64_t hash) {
    return recording_->record(tick, commands, hash);
}

Result<void> Recorder::resume(const Resume& resume) {
    return recording_->resume(resume);
}

Result<void> Recorder::add_evidence(const Desync& desync, Simulation& simulation) {
    return recording_->add_evidence(desync, simulation);
}

void Recorder::before_step(const Simulation& simulation) {
    recording_->before_step(simulation);
}

const std::optional<std::filesystem::path>& Recorder::earlier_file() const {
    return recording_->earlier_file();
}

Result<void> Recorder::finish() {
    return recording_->finish();
}

} // namespace lockhit
