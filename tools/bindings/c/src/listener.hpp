#pragma once

#include "lifetimes.hpp"
#include "lockhit/lockstep/listener.hpp"
#include "lockhit/lockstep/traffic.hpp"

namespace lockhit::c {

class CallbackListener final : public MatchListener {
public:
    /// `callbacks` is optional.
    explicit CallbackListener(const LockhitMatchListener* callbacks);

    /// Call once the server or the client is made.
    void adopt() { game_.adopt(); }

private:
    void before_tick() override;
    void on_tick(Tick tick, std::span<const Command> commands, std::uint64_t hash) override;
    void on_resume(const Resume& resume) override;
    void on_desync(const Desync& desync) override;
    void on_command_fate(std::uint32_t number, bool accepted) override;
    void on_event(const EventReport& report) override;

    Callbacks<LockhitMatchListener> game_;
};

LockhitTraffic to_c(const Traffic& traffic);

inline LockhitSeat seat_to_c(Seat seat) {
    return static_cast<LockhitSeat>(seat);
}

} // namespace lockhit::c
