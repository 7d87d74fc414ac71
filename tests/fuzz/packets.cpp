// An input is a byte of options, and then what one end of a match receives. Each packet follows a byte of the
// steps that pass before it and a byte of its sender. Nothing leaves the process.
#include "fuzz/target.hpp"
#include "lockhit/lockstep/client.hpp"
#include "lockhit/lockstep/server.hpp"
#include "lockhit/lockstep/simulated_network.hpp"
#include "lockstep/command_log.hpp"

#include <array>
#include <deque>

namespace lockhit::fuzz {
namespace {

constexpr std::uint8_t hears_as_client = 1;
constexpr std::uint8_t is_relayed = 2;
constexpr std::uint8_t waits_and_predicts = 4;
constexpr Microseconds step_time = Microseconds::milliseconds(50);

/// Passes packets through, and writes those that arrive as an input.
class Tap final : public Transport {
public:
    Tap(Transport& wire, const SimulatedNetwork& network) : wire_{wire}, network_{network} {}

    void send(Peer to, std::span<const std::uint8_t> bytes, Delivery delivery) override {
        wire_.send(to, bytes, delivery);
    }
    std::optional<Packet> receive() override {
        const std::optional<Packet> packet = wire_.receive();
        if (packet) {
            char steps = 0;
            for (; last_ < network_.now(); last_ += step_time) {
                ++steps;
            }
            heard += std::string{steps, static_cast<char>(packet->from)} + to_text(packet->bytes) +
                     std::string{separator};
        }
        return packet;
    }

    std::string heard;

private:
    Transport& wire_;
    const SimulatedNetwork& network_;
    Microseconds last_{};
};

/// Gives the packets that it is handed, and drops what is sent.
class Inbox final : public Transport {
public:
    void send(Peer /*to*/, std::span<const std::uint8_t> bytes, Delivery /*delivery*/) override {
        demand(bytes.size() <= max_packet_bytes, "no packet is too long");
    }
    std::optional<Packet> receive() override {
        if (waiting.empty()) {
            return std::nullopt;
        }
        const Peer from{take_byte(waiting.front())};
        bytes_ = to_bytes(waiting.front());
        waiting.pop_front();
        return Packet{from, bytes_};
    }

    std::deque<std::string_view> waiting;

private:
    std::vector<std::uint8_t> bytes_;
};

/// A recorder relies on this order.
class InOrder final : public MatchListener {
    void on_tick(Tick tick, std::span<const Command> /*commands*/, std::uint64_t /*hash*/) override {
        demand(tick == last_ + 1, "ticks are told once each, in order");
        last_ = tick;
    }
    void on_resume(const Resume& resume) override {
        demand(resume.state.tick() >= last_, "a resume never goes back");
        last_ = resume.state.tick();
    }

    Tick last_{};
};

struct Host {
    Host(std::uint8_t options, Transport& transport) : server{make(options, transport)} {}

    Server make(std::uint8_t options, Transport& transport) {
        const ServerDef def{.seat_tokens = {"a", "b", "c"},
                            .pacing = (options & waits_and_predicts) != 0 ? Pacing::wait_for_all
                                                                          : Pacing::fixed_clock,
                            .timeout = Microseconds::seconds(2),
                            .max_lag = Microseconds::seconds(2),
                            .listener = &listener};
        return (options & is_relayed) != 0 ? *Server::relay(def, transport, ledger.info(), Snapshot{ledger})
                                           : *Server::referee(def, transport, ledger);
    }

    void update(Microseconds now) {
        server.end_at(Tick{45});
        server.update(now);
    }

    test::CommandLog ledger;
    InOrder listener;
    Server server;
};

struct Guest {
    Guest(std::uint8_t options, Transport& transport, std::uint8_t seat)
        : client{*Client::create({.seat = Seat{seat},
                                  .token = std::string(1, static_cast<char>('a' + seat)),
                                  .predicted = (options & waits_and_predicts) != 0 ? &predicted : nullptr,
                                  .listener = &listener},
                                 transport, ledger)} {
        // Seat 0 goes wrong, so that it is repaired.
        ledger.faulty_tick = Tick{6};
        ledger.fault = seat == 0 ? 1 : 0;
    }

    void update(Microseconds now) {
        if (++updates % 8 == 0) {
            static_cast<void>(client.send(to_bytes("go")));
        }
        client.update(now);
        if (client.status() == ClientStatus::failed) {
            demand_clear(client.error());
        }
    }

    test::CommandLog ledger;
    test::CommandLog predicted;
    InOrder listener;
    Client client;
    int updates = 0;
};

/// What the server and seat 0 hear in honest matches.
Seeds packet_seeds() {
    Seeds seeds;
    for (std::uint8_t options = 0; options < 8; options += 2) {
        SimulatedNetwork network{1};
        Tap server_end{network.server(), network};
        Tap client_end{network.connect({}), network};
        Host host{options, server_end};
        std::array<Guest, 3> guests{
            {{options, client_end, 0}, {options, network.connect({}), 1}, {options, network.connect({}), 2}}};
        for (int step = 0; step < 100 && host.server.status() != ServerStatus::finished; ++step) {
            network.advance(step_time);
            host.update(network.now());
            for (Guest& guest : guests) {
                guest.update(network.now());
            }
        }
        demand(guests[0].client.stats().repairs == 1, "a seed's match is played, with a repair");
        seeds.push_back(static_cast<char>(options) + server_end.heard);
        seeds.push_back(static_cast<char>(options | hears_as_client) + client_end.heard);
    }
    return seeds;
}

template <class End>
void deliver(std::string_view input, Inbox& inbox, End& end) {
    Microseconds now{};
    int steps_left = 300;
    for (std::string_view packet : split(input)) {
        for (int steps = take_byte(packet); steps > 0 && steps_left > 0; --steps, --steps_left) {
            if (now != Microseconds{}) {
                end.update(now);
            }
            now += step_time;
        }
        inbox.waiting.push_back(packet);
    }
    for (int step = 0; step < 10; ++step, now += step_time) {
        end.update(now);
    }
}

void run_packets(std::string_view input) {
    const std::uint8_t options = take_byte(input);
    Inbox inbox;
    if ((options & hears_as_client) != 0) {
        Guest guest{options, inbox, 0};
        deliver(input, inbox, guest);
    } else {
        Host host{options, inbox};
        deliver(input, inbox, host);
    }
}

} // namespace

Target packets_target() {
    return {"packets", packet_seeds, run_packets};
}

} // namespace lockhit::fuzz
