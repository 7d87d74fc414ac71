#pragma once

#include "lockstep/server/authority.hpp"
#include "lockstep/server/roster.hpp"
#include "lockstep/steady_clock.hpp"

namespace lockhit {

/// A server's match, from the wait for its seats to the last comparison.
class Server::Match {
public:
    Match(const ServerDef& def, Transport& transport, const detail::lockstep::Identity& identity,
          std::unique_ptr<detail::lockstep::Authority> authority)
        : def_{def}, rate_{identity.ticks_per_second}, port_{transport}, roster_{def_, identity, port_},
          authority_{std::move(authority)} {}

    void update(Microseconds given);
    void start() { start_now_ = true; }
    void end_at(Tick last);

    [[nodiscard]] ServerStatus status() const { return status_; }
    [[nodiscard]] Tick tick() const { return authority_->tick(); }
    [[nodiscard]] ServerStats stats() const;

private:
    void begin_if_ready(Microseconds now);
    void make_due_ticks(Microseconds now);
    bool wait_for_seats(Microseconds now);
    void make_tick();
    void send_states(Microseconds now);
    void send_state(detail::lockstep::Member& member, const detail::lockstep::Buffer& state_transfer);
    void send_missed_ticks(detail::lockstep::Member& member, Microseconds now);
    void follow(detail::lockstep::Member& member);
    void finish(Microseconds now);
    void broadcast(const detail::lockstep::ServerMessage& message);
    [[nodiscard]] std::size_t seats_taken() const;

    ServerDef def_;
    detail::lockstep::TickRate rate_;
    detail::lockstep::SteadyClock clock_{rate_, def_.timeout};
    detail::lockstep::Port port_;
    detail::lockstep::Roster roster_;
    std::unique_ptr<detail::lockstep::Authority> authority_;

    ServerStatus status_ = ServerStatus::waiting;
    bool start_now_ = false;
    std::optional<Tick> last_tick_;
    /// When tick 0 was, or would have been. It slips when the match is held up.
    Microseconds origin_{};
    bool held_up_ = false;
    std::optional<Microseconds> last_transfer_;
    Microseconds ended_at_{};
    ServerStats counts_;
    /// The last tick's `NextTick` and the last broadcast's bytes, kept for their memory.
    detail::lockstep::ServerMessage next_tick_{detail::lockstep::NextTick{}};
    detail::lockstep::Buffer encoded_;
};

} // namespace lockhit
