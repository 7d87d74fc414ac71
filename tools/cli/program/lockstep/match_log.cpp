#include "lockstep/match_log.hpp"

#include "base/propagate.hpp"
#include "cli/console.hpp"
#include "output/recording.hpp"
#include "scenarios/metadata.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lockhit::cli {

MatchLog::MatchLog(std::string name, const Scenario& scenario, World& simulation,
                   std::optional<std::string> file)
    : name_{std::move(name)}, metadata_{scenarios::metadata_of(scenario)},
      simulation_{simulation}, file_{std::move(file)} {
    metadata_.emplace_back("participant", name_);
}

Result<void> MatchLog::start() {
    started_ = true;
    tick_ = simulation_.tick();
    hash_ = simulation_.hash();
    if (file_) {
        Result<Recorder> recorder = start_recording(*file_, simulation_, metadata_);
        LOCKHIT_RETURN_IF_ERROR(recorder);
        recorder_ = std::move(*recorder);
    }
    return {};
}

ExitCode MatchLog::finish(const Result<void>& outcome) {
    if (outcome && recorder_) {
        note(recorder_->finish());
    }
    const ExitCode ended = outcome ? ExitCode::ok : refuse(outcome.error().at(name_));
    return desyncs_ != 0 ? ExitCode::mismatch : write_failed_ ? ExitCode::unusable : ended;
}

void MatchLog::on_tick(Tick tick, std::span<const Command> commands, std::uint64_t hash) {
    tick_ = tick;
    hash_ = hash;
    warnings_.add_tick(simulation_);
    if (recorder_) {
        // A relay's simulation stays at its start.
        note(simulation_.tick() == tick ? recorder_->record(commands, simulation_)
                                        : recorder_->record(tick, commands, hash));
    }
}

void MatchLog::on_resume(const Resume& resume) {
    tick_ = resume.state.tick();
    hash_ = resume.state.hash();
    if (!started_) {
        note(start());
    } else if (recorder_) {
        note(recorder_->resume(resume));
    }
}

void MatchLog::on_desync(const Desync& desync) {
    ++desyncs_;
    // The recording is worth keeping without it, and a failed write shows at the next tick.
    if (const Result<void> added = recorder_ ? recorder_->add_evidence(desync, simulation_) : Result<void>{};
        !added) {
        print_error(added.error().message);
    }
    print_error(
        fmt::format("{}: desync at tick {}: {} has hash {}, {}", name_, count(desync.tick),
                    participant_name(desync.seat), hash_text(desync.actual),
                    desync.expected ? "not " + hash_text(*desync.expected) : "and the seats are tied"));
}

void MatchLog::note_time(Microseconds now) {
    first_update_ = first_update_.value_or(now);
    elapsed_ = now - first_update_.value_or(now);
}

std::uint64_t MatchLog::per_second(std::uint64_t total) const {
    return total * 1000 / static_cast<std::uint64_t>(std::max<std::int64_t>(elapsed_.count() / 1000, 1));
}

void MatchLog::report_line(const Traffic& traffic, std::string_view details) const {
    print_line(fmt::format("{}: tick {}, hash {}, {}, {} B/s in, {} B/s out", name_, count(tick_),
                           hash_ == unagreed_hash ? "never agreed" : hash_text(hash_), details,
                           per_second(traffic.bytes_received), per_second(traffic.bytes_sent)));
    for (const std::string& sentence : warnings_.sentences()) {
        print_line(fmt::format("{}: {}", name_, sentence));
    }
}

void MatchLog::report_json(const Traffic& traffic, const nlohmann::ordered_json& details) const {
    using Json = nlohmann::ordered_json;
    Json object{{"participant", name_},
                {"last_tick", count(tick_)},
                {"final_hash", hash_ == unagreed_hash ? Json{} : Json(hash_text(hash_))},
                {"desyncs", desyncs_}};
    object.update(details);
    const Dropped& dropped = traffic.dropped;
    object.update({{"bytes_in_per_second", per_second(traffic.bytes_received)},
                   {"bytes_out_per_second", per_second(traffic.bytes_sent)},
                   {"packets_in_per_second", per_second(traffic.packets_received)},
                   {"packets_out_per_second", per_second(traffic.packets_sent)},
                   {"dropped",
                    {{"malformed", dropped.malformed},
                     {"oversized", dropped.oversized},
                     {"repeated", dropped.repeated},
                     {"stale", dropped.stale},
                     {"future", dropped.future},
                     {"flood", dropped.flood},
                     {"denied", dropped.denied},
                     {"bad_snapshots", dropped.bad_snapshots}}},
                   {"file", file_ ? Json(*file_) : nullptr}});
    warnings_.add_to(object);
    print_json(object);
}

void MatchLog::note(const Result<void>& written) {
    if (!written) {
        print_error(written.error().message);
        write_failed_ = true;
        recorder_.reset();
    }
}

std::string participant_name(Seat seat) {
    return seat == no_seat ? "spectator" : fmt::format("seat {}", static_cast<int>(seat));
}

} // namespace lockhit::cli
