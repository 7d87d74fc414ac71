#pragma once

#include "cli/exit_code.hpp"
#include "lockhit/lockstep/listener.hpp"
#include "lockhit/replay/recorder.hpp"
#include "lockhit/rules/scenario.hpp"

#include <optional>
#include <string>

namespace lockhit::cli {

/// Follows one participant of a lockstep match: keeps its last hash and its desyncs, and records its replay.
/// A failed write ends the recording, and the match goes on.
class MatchLog final : public MatchListener {
public:
    /// `name` says who it is in messages. `simulation` must outlast the log.
    MatchLog(std::string name, const Scenario& scenario, Simulation& simulation,
             std::optional<std::string> file);

    /// Starts from the simulation as it is. A client's log does that by itself, when it has a state.
    Result<void> start();
    /// Marks the replay as whole if the match was, and says whether anything went wrong.
    [[nodiscard]] ExitCode finish(const Result<void>& outcome);

    void on_tick(Tick tick, std::span<const Command> commands, std::uint64_t hash) override;
    void on_resume(const Resume& resume) override;
    void on_desync(const Desync& desync) override;

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] const std::optional<std::string>& file() const { return file_; }
    [[nodiscard]] Tick tick() const { return tick_; }
    [[nodiscard]] std::uint64_t hash() const { return hash_; }
    [[nodiscard]] std::uint64_t desyncs() const { return desyncs_; }

private:
    void note(const Result<void>& written);

    std::string name_;
    Metadata metadata_;
    Simulation& simulation_;
    std::optional<std::string> file_;
    std::optional<Recorder> recorder_;
    bool started_ = false;
    bool write_failed_ = false;
    Tick tick_{};
    std::uint64_t hash_ = 0;
    std::uint64_t desyncs_ = 0;
};

/// `seat 3`, or `spectator`.
[[nodiscard]] std::string participant_name(Seat seat);

} // namespace lockhit::cli
