#include "listener.hpp"

#include "buffers.hpp"
#include "commands.hpp"
#include "simulation.hpp"
#include "values.hpp"

namespace lockhit::c {

CallbackListener::CallbackListener(const LockhitMatchListener* callbacks)
    : game_{read_optional_struct(callbacks, "def.listener")} {}

void CallbackListener::before_tick() {
    game_.tell(&LockhitMatchListener::before_tick);
}

void CallbackListener::on_tick(Tick tick, std::span<const Command> commands, std::uint64_t hash) {
    const LockhitCommands lent{commands};
    game_.tell(&LockhitMatchListener::on_tick, count(tick), &lent, hash);
}

void CallbackListener::on_resume(const Resume& resume) {
    if (game_.on_resume != nullptr) {
        const LockhitSnapshot lent{resume.state};
        lent.hold();
        game_.on_resume(game_.user, &lent, static_cast<std::uint32_t>(resume.reason));
    }
}

void CallbackListener::on_desync(const Desync& desync) {
    const LockhitDesync told{.size = sizeof(LockhitDesync),
                             .tick = count(desync.tick),
                             .actual = desync.actual,
                             .expected = desync.expected.value_or(0),
                             .has_expected = to_c(desync.expected.has_value()),
                             .seat = static_cast<std::uint32_t>(desync.seat)};
    game_.tell(&LockhitMatchListener::on_desync, &told);
}

void CallbackListener::on_command_fate(std::uint32_t number, bool accepted) {
    game_.tell(&LockhitMatchListener::on_command_fate, number, to_c(accepted));
}

void CallbackListener::on_event(const EventReport& report) {
    const LockhitEventReport told{sizeof(LockhitEventReport), static_cast<std::uint32_t>(report.status),
                                  to_c(report.key), to_c(report.is_new),
                                  static_cast<std::uint32_t>(report.index)};
    game_.tell(&LockhitMatchListener::on_event, &told);
}

LockhitTraffic to_c(const Traffic& traffic) {
    const Dropped& dropped = traffic.dropped;
    return {traffic.packets_sent, traffic.bytes_sent, traffic.packets_received, traffic.bytes_received,
            dropped.malformed + dropped.oversized + dropped.repeated + dropped.stale + dropped.future +
                dropped.flood + dropped.denied + dropped.bad_snapshots};
}

} // namespace lockhit::c
