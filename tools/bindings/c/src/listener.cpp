#include "listener.hpp"

#include "buffers.hpp"
#include "commands.hpp"
#include "simulation.hpp"
#include "values.hpp"

namespace lockhit::c {

CallbackListener::CallbackListener(const LockhitMatchListener* callbacks)
    : game_{read_optional_struct(callbacks, "def.listener")} {}

void CallbackListener::before_tick() {
    if (game_.before_tick != nullptr) {
        game_.before_tick(game_.user);
    }
}

void CallbackListener::on_tick(Tick tick, std::span<const Command> commands, std::uint64_t hash) {
    if (game_.on_tick != nullptr) {
        const LockhitCommands lent{commands};
        game_.on_tick(game_.user, count(tick), &lent, hash);
    }
}

void CallbackListener::on_resume(const Resume& resume) {
    if (game_.on_resume != nullptr) {
        const LockhitSnapshot lent{resume.state};
        lent.hold();
        game_.on_resume(game_.user, &lent, static_cast<std::uint32_t>(resume.reason));
    }
}

void CallbackListener::on_desync(const Desync& desync) {
    if (game_.on_desync != nullptr) {
        const LockhitDesync told{.size = sizeof(LockhitDesync),
                                 .tick = count(desync.tick),
                                 .actual = desync.actual,
                                 .expected = desync.expected.value_or(0),
                                 .has_expected = to_c(desync.expected.has_value()),
                                 .seat = static_cast<std::uint32_t>(desync.seat)};
        game_.on_desync(game_.user, &told);
    }
}

void CallbackListener::on_command_fate(std::uint32_t number, bool accepted) {
    if (game_.on_command_fate != nullptr) {
        game_.on_command_fate(game_.user, number, to_c(accepted));
    }
}

void CallbackListener::on_event(const EventReport& report) {
    if (game_.on_event != nullptr) {
        const LockhitEventReport told{sizeof(LockhitEventReport), static_cast<std::uint32_t>(report.status),
                                      to_c(report.key), to_c(report.is_new),
                                      static_cast<std::uint32_t>(report.index)};
        game_.on_event(game_.user, &told);
    }
}

LockhitTraffic to_c(const Traffic& traffic) {
    const Dropped& dropped = traffic.dropped;
    return {traffic.packets_sent, traffic.bytes_sent, traffic.packets_received, traffic.bytes_received,
            dropped.malformed + dropped.oversized + dropped.repeated + dropped.stale + dropped.future +
                dropped.flood + dropped.denied + dropped.bad_snapshots};
}

} // namespace lockhit::c
