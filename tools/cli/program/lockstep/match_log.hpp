#pragma once

#include "cli/exit_code.hpp"
#include "lockhit/lockstep/listener.hpp"
#include "lockhit/lockstep/microseconds.hpp"
#include "lockhit/lockstep/traffic.hpp"
#include "lockhit/replay/recorder.hpp"
#include "lockhit/rules/scenario.hpp"
#include "output/warnings.hpp"

#include <nlohmann/json_fwd.hpp>

#include <optional>
#include <string>

namespace lockhit::cli {

/// Follows one participant of a lockstep match: keeps its last hash and its desyncs, and records its replay.
/// A failed write ends the recording, and the match goes on.
class MatchLog final : public MatchListener {
public:
    /// `name` says who it is in messages. `simulation` must outlast the log.
    MatchLog(std::string name, const Scenario& scenario, World& simulation, std::optional<std::string> file);

    /// Starts from the simulation as it is. A client's log does that by itself, when it has a state.
    Result<void> start();
    /// Marks the replay as whole if the match was, and says whether anything went wrong.
    [[nodiscard]] ExitCode finish(const Result<void>& outcome);

    void on_tick(Tick tick, std::span<const Command> commands, std::uint64_t hash) override;
    void on_resume(const Resume& resume) override;
    void on_desync(const Desync& desync) override;

    /// Call with each update. The reports give bandwidth as a mean over the time from the first to the last.
    void note_time(Microseconds now);
    /// Each prints the results that servers and clients share, around the `details` of this one.
    void report_line(const Traffic& traffic, std::string_view details) const;
    void report_json(const Traffic& traffic, const nlohmann::ordered_json& details) const;

    [[nodiscard]] std::uint64_t desyncs() const { return desyncs_; }

private:
    [[nodiscard]] std::uint64_t per_second(std::uint64_t total) const;
    void note(const Result<void>& written);

    std::string name_;
    Metadata metadata_;
    World& simulation_;
    Warnings warnings_;
    std::optional<std::string> file_;
    std::optional<Recorder> recorder_;
    bool started_ = false;
    bool write_failed_ = false;
    Tick tick_{};
    std::uint64_t hash_ = 0;
    std::uint64_t desyncs_ = 0;
    std::optional<Microseconds> first_update_;
    Microseconds elapsed_{};
};

/// `seat 3`, or `spectator`.
[[nodiscard]] std::string participant_name(Seat seat);

} // namespace lockhit::cli
