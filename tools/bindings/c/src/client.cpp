#include "lockhit/lockstep/client.hpp"

#include "combat_values.hpp"
#include "commands.hpp"
#include "listener.hpp"
#include "simulation.hpp"
#include "transport.hpp"

using namespace lockhit;
using namespace lockhit::c;

struct LockhitClient final : Counted {
    LockhitClient(const LockhitClientDef& def, LockhitTransport* transport, LockhitSimulation* simulation)
        : link{&need(transport, "transport"), "transport"}, confirmed{hold_idle(simulation).get(),
                                                                      "simulation"},
          predicted{def.predicted, "def.predicted"}, listener{def.listener}, client{make(def)} {
        listener.adopt();
    }

    Client make(const LockhitClientDef& given) {
        ClientDef def{.seat = read_seat(given.seat, "def.seat"),
                      .token = given.token != nullptr ? given.token : "",
                      .predicted = given.predicted != nullptr ? &given.predicted->simulation() : nullptr,
                      .listener = &listener};
        set_count(def.max_rollback_ticks, given.max_rollback_ticks);
        set_unless_zero(def.min_input_delay_ticks, given.min_input_delay_ticks);
        if (given.max_buffer != 0) {
            def.max_buffer = Microseconds{given.max_buffer == LOCKHIT_NONE ? 0 : given.max_buffer};
        }
        set_unless_zero(def.max_ticks_per_update, given.max_ticks_per_update);
        set_unless_zero(def.timeout, given.timeout);
        return value_of(Client::create(def, link->transport(), confirmed->simulation()));
    }

    void send(std::span<const std::uint8_t> bytes, std::uint32_t* number) {
        const std::uint32_t given = value_of(client.send(bytes));
        if (number != nullptr) {
            *number = given;
        }
    }

    Claim<LockhitTransport> link;
    Claim<LockhitSimulation> confirmed;
    Claim<LockhitSimulation> predicted;
    CallbackListener listener;
    Client client;
    Updates updates;
};

LockhitResult lockhit_client_create(const LockhitClientDef* def, LockhitTransport* transport,
                                    LockhitSimulation* simulation, LockhitClient** client) {
    return guarded(__func__, [&] {
        LockhitClient*& handle = need(client, "client");
        handle = new LockhitClient{read_struct(def, "def"), transport, simulation};
    });
}

void lockhit_client_destroy(LockhitClient* client) {
    destroy(client);
}

LockhitResult lockhit_client_update(LockhitClient* client, int64_t now) {
    return guarded(__func__, [&] {
        const Hold held{client, "client"};
        const Microseconds time = read_time(now, "now");
        for (LockhitSimulation* simulation : {held->confirmed.get(), held->predicted.get()}) {
            if (simulation != nullptr) {
                hold_idle(simulation);
            }
        }
        held->updates.run([&] { held->client.update(time); });
        if (held->client.status() == ClientStatus::failed) {
            throw Failure{held->client.error()};
        }
    });
}

LockhitResult lockhit_client_send(LockhitClient* client, const uint8_t* bytes, uint32_t byte_count,
                                  uint32_t* number) {
    return guarded(__func__,
                   [&] { need(client, "client").send(read_array(bytes, byte_count, "bytes"), number); });
}

LockhitResult lockhit_client_send_order(LockhitClient* client, const LockhitOrder* order, uint32_t* number) {
    return guarded(
        __func__, [&] { need(client, "client").send(to_command({}, 0, read_order(order)).bytes(), number); });
}

LockhitResult lockhit_client_send_selection_order(LockhitClient* client, const LockhitOrder* order,
                                                  const LockhitUnitId* units, uint32_t unit_count,
                                                  uint32_t* number) {
    return guarded(__func__, [&] {
        need(client, "client").send(read_selection_order({}, 0, order, units, unit_count).bytes(), number);
    });
}

LockhitResult lockhit_client_leave(LockhitClient* client) {
    return guarded(__func__, [&] {
        const Hold held{client, "client"};
        const Scoped updating{held->updates.is_running, true};
        held->client.leave();
    });
}

LockhitResult lockhit_client_status(const LockhitClient* client, uint32_t* status) {
    return guarded(__func__, [&] {
        need(status, "status") = static_cast<std::uint32_t>(need(client, "client").client.status());
    });
}

LockhitResult lockhit_client_server_status(const LockhitClient* client, uint32_t* status) {
    return guarded(__func__, [&] {
        need(status, "status") = static_cast<std::uint32_t>(need(client, "client").client.server_status());
    });
}

LockhitResult lockhit_client_tick_fraction(const LockhitClient* client, LockhitWide* fraction) {
    return guarded(__func__,
                   [&] { need(fraction, "fraction") = need(client, "client").client.tick_fraction().raw(); });
}

LockhitResult lockhit_client_pause(LockhitClient* client) {
    return guarded(__func__, [&] { value_of(need(client, "client").client.pause()); });
}

LockhitResult lockhit_client_resume(LockhitClient* client) {
    return guarded(__func__, [&] { value_of(need(client, "client").client.resume()); });
}

LockhitResult lockhit_client_seats_asking(const LockhitClient* client, LockhitSeat* seats, uint32_t capacity,
                                          uint32_t* count) {
    return guarded(__func__, [&] {
        write_list(need(client, "client").client.seats_asking(), seats, capacity, count, seat_to_c);
    });
}

LockhitResult lockhit_client_stats(const LockhitClient* client, LockhitClientStats* stats) {
    return guarded(__func__, [&] {
        const ClientStats now = need(client, "client").client.stats();
        write_struct(stats, "stats",
                     {sizeof(LockhitClientStats), now.input_delay_ticks, to_c(now.traffic),
                      now.round_trip.count(), now.ticks, now.stalls, now.rollbacks, now.ticks_rolled_back,
                      now.reconnects, now.repairs, now.commands_refused});
    });
}
