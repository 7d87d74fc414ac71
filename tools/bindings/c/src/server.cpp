#include "lockhit/lockstep/server.hpp"

#include "buffers.hpp"
#include "commands.hpp"
#include "listener.hpp"
#include "simulation.hpp"
#include "transport.hpp"
#include "values.hpp"

using namespace lockhit;
using namespace lockhit::c;

struct LockhitServer final : Counted {
    LockhitServer(const LockhitServerDef& def, LockhitTransport* transport, LockhitSimulation* start)
        : link{&need(transport, "transport"), "transport"}, game{keep(start)},
          refereed{def.is_relay != 0 ? nullptr : start, "simulation"}, listener{def.listener}, server{make(
                                                                                                   def)} {
        listener.adopt();
    }

    Server make(const LockhitServerDef& given) {
        const auto seats =
            within<std::size_t>(static_cast<std::int64_t>(given.seat_count), "def.seat_count", 1, UINT8_MAX);
        ServerDef def{.seat_tokens = read_texts(given.seat_tokens, seats, "def.seat_tokens"),
                      .spectator_token = given.spectator_token != nullptr ? given.spectator_token : "",
                      .pacing = one_of(given.pacing, "def.pacing", Pacing::wait_for_all),
                      .listener = &listener};
        set_count(def.max_spectators, given.max_spectators);
        set_unless_zero(def.timeout, given.timeout);
        set_unless_zero(def.max_lag, given.max_lag);
        set_unless_zero(def.commands_per_second, given.commands_per_second);
        set_unless_zero(def.command_bytes_per_second, given.command_bytes_per_second);
        Simulation& simulation = game->simulation();
        return value_of(given.is_relay != 0
                            ? Server::relay(def, link->transport(), simulation.info(), Snapshot{simulation})
                            : Server::referee(def, link->transport(), simulation));
    }

    Claim<LockhitTransport> link;
    Hold<LockhitSimulation> game;
    Claim<LockhitSimulation> refereed;
    CallbackListener listener;
    Server server;
    Updates updates;
};

LockhitResult lockhit_server_create(const LockhitServerDef* def, LockhitTransport* transport,
                                    LockhitSimulation* simulation, LockhitServer** server) {
    return guarded(__func__, [&] {
        LockhitServer*& handle = need(server, "server");
        handle = new LockhitServer{read_struct(def, "def"), transport, simulation};
    });
}

void lockhit_server_destroy(LockhitServer* server) {
    destroy(server);
}

LockhitResult lockhit_server_update(LockhitServer* server, int64_t now) {
    return guarded(__func__, [&] {
        const Hold held{server, "server"};
        const Microseconds time = read_time(now, "now");
        hold_idle(held->game.get());
        held->updates.run([&] { held->server.update(time); });
    });
}

LockhitResult lockhit_server_start(LockhitServer* server) {
    return guarded(__func__, [&] { need(server, "server").server.start(); });
}

LockhitResult lockhit_server_end_at(LockhitServer* server, uint32_t last_tick) {
    return guarded(__func__, [&] { need(server, "server").server.end_at(Tick{last_tick}); });
}

LockhitResult lockhit_server_pause(LockhitServer* server) {
    return guarded(__func__, [&] { need(server, "server").server.pause(); });
}

LockhitResult lockhit_server_resume(LockhitServer* server) {
    return guarded(__func__, [&] { need(server, "server").server.resume(); });
}

LockhitResult lockhit_server_seats_asking(const LockhitServer* server, LockhitSeat* seats, uint32_t capacity,
                                          uint32_t* count) {
    return guarded(__func__, [&] {
        write_list(need(server, "server").server.seats_asking(), seats, capacity, count, seat_to_c);
    });
}

LockhitResult lockhit_server_kick(LockhitServer* server, LockhitSeat seat, const char* reason,
                                  const char* next_token) {
    return guarded(__func__, [&] {
        value_of(need(server, "server")
                     .server.kick(read_seat(seat, "seat"), reason != nullptr ? reason : "",
                                  next_token != nullptr ? next_token : ""));
    });
}

LockhitResult lockhit_server_status(const LockhitServer* server, uint32_t* status) {
    return guarded(__func__, [&] {
        need(status, "status") = static_cast<std::uint32_t>(need(server, "server").server.status());
    });
}

LockhitResult lockhit_server_tick(const LockhitServer* server, uint32_t* tick) {
    return guarded(__func__, [&] { need(tick, "tick") = count(need(server, "server").server.tick()); });
}

LockhitResult lockhit_server_stats(const LockhitServer* server, LockhitServerStats* stats) {
    return guarded(__func__, [&] {
        const ServerStats now = need(server, "server").server.stats();
        write_struct(stats, "stats",
                     {sizeof(LockhitServerStats), now.spectators, to_c(now.traffic), now.stalls,
                      now.late_commands, now.snapshots_sent, now.bytes_held});
    });
}

LockhitResult lockhit_server_seat(const LockhitServer* server, uint32_t seat, LockhitBool* taken,
                                  int64_t* round_trip) {
    return guarded(__func__, [&] {
        const std::vector<SeatStats> seats = need(server, "server").server.stats().seats;
        const SeatStats& stats =
            seats[within<std::size_t>(seat, "seat", 0, static_cast<std::int64_t>(seats.size()) - 1)];
        need(taken, "taken") = to_c(stats.taken);
        need(round_trip, "round_trip") = stats.round_trip.count();
    });
}
