// An input is a list of moves by someone between a client and a server of the UDP transport, who has also
// shaken hands with the server. Each move is a byte of its kind, a byte of its argument, and other bytes.
// Nothing leaves the process.
#include "fuzz/target.hpp"
#include "net/client_end.hpp"
#include "net/server_end.hpp"

#include <sodium.h>

#include <set>

namespace lockhit::fuzz {
namespace {

using namespace detail::net;

enum class Move : std::uint8_t {
    /// Time passes, and the datagrams that wait are delivered or, in the second, lost.
    pass,
    lose,
    /// One end sends packets.
    send,
    /// One end gets the bytes, or a datagram from the past with the bytes XORed in.
    inject,
    replay,
    /// A second client seals the bytes with its own keys.
    seal,
    /// A server with another key answers what the client has sent.
    impersonate,
    drop,
};
constexpr int move_kinds = 8;

/// What one end has sent. A packet is its number and whether it is reliable.
struct Sent {
    std::uint32_t count = 0;
    std::set<std::uint32_t> arrived;
    std::uint32_t last_reliable = 0;

    void check(Bytes packet) {
        demand(packet.size() == 5, "only what was sent arrives");
        const auto number = whole_at<std::uint32_t>(packet, 0);
        demand(number <= count && arrived.insert(number).second, "a packet arrives at most once");
        if (packet[4] != 0) {
            demand(number > last_reliable, "reliable packets arrive in order");
            last_reliable = number;
        }
    }
};

class Wire {
public:
    void play(std::string_view text) {
        const auto move = static_cast<Move>(take_byte(text) % move_kinds);
        const std::uint8_t argument = take_byte(text);
        const Buffer bytes = to_bytes(text);
        const std::size_t side = argument % 2U;
        switch (move) {
        case Move::pass:
        case Move::lose:
            now_ += Time{argument * argument / 4};
            for (std::size_t to = 0; to < 2; ++to) {
                for (const Buffer& datagram : std::exchange(waiting_[to], {})) {
                    if (move == Move::pass) {
                        ends_[to]->take({}, datagram, now_);
                    }
                }
                ends_[to]->update(now_);
            }
            break;
        case Move::send:
            for (int left = argument / 8; left >= 0; --left) {
                Buffer packet;
                append_whole(packet, ++sent_[side].count);
                packet.push_back(argument & 2);
                ends_[side]->send(side == 0 ? client_peer_ : server_peer, packet,
                                  packet[4] != 0 ? Delivery::reliable : Delivery::unreliable, now_);
            }
            break;
        case Move::inject:
            ends_[side]->take({}, bytes, now_);
            break;
        case Move::replay:
            if (!past_.empty()) {
                Buffer datagram = past_[past_.size() - 1 - argument / 2U % past_.size()];
                for (std::size_t byte = 0; byte < std::min(bytes.size(), datagram.size()); ++byte) {
                    datagram[byte] ^= bytes[byte];
                }
                ends_[side]->take({}, datagram, now_);
            }
            break;
        case Move::seal:
            seal(bytes, side == 1);
            break;
        case Move::impersonate:
            for (const Buffer& datagram : std::exchange(waiting_[0], {})) {
                impostor_.take({}, datagram, now_);
            }
            break;
        case Move::drop:
            server_.drop(client_peer_, now_);
            break;
        }
        check();
    }

    [[nodiscard]] bool has_carried_both_ways() const {
        return sent_[0].last_reliable != 0 && sent_[1].last_reliable != 0;
    }

private:
    Transmit transmit_to(std::size_t side) {
        return [this, side](Address to, Bytes datagram) {
            demand(datagram.size() <= max_datagram_bytes, "no datagram is too long");
            past_.emplace_back(datagram.begin(), datagram.end());
            if (to.port == 0) {
                waiting_[side].push_back(past_.back());
            }
        };
    }

    void seal(Bytes frame, bool is_answered) {
        const Address address{.port = 1};
        if (!rogue_) {
            const Greeting greeting{0};
            server_.take(address, greeting.datagram(), now_);
            rogue_ = past_.empty() ? std::nullopt : greeting.accept(past_.back());
        }
        if (rogue_) {
            server_.take(address, rogue_->cipher.seal(frame), now_);
            // So that its receipts have something to be about.
            for (int left = is_answered ? 20 : 0; left > 0; --left) {
                server_.send(Peer{rogue_->cipher.id()}, Buffer{1}, Delivery::reliable, now_);
            }
        }
    }

    void check() {
        while (const std::optional<Packet> packet = server_.next_packet()) {
            if (!rogue_ || packet->from != Peer{rogue_->cipher.id()}) {
                client_peer_ = packet->from;
                sent_[1].check(packet->bytes);
            }
        }
        while (const std::optional<Packet> packet = client_.next_packet()) {
            sent_[0].check(packet->bytes);
        }
        demand(!impostor_.has_packet(), "an impostor is sent no packet");
        if (const std::optional<Error> error = client_.fatal_error()) {
            demand_clear(*error);
        }
    }

    Time now_{};
    KeyPair keys_ = KeyPair::random();
    ServerEnd server_{transmit_to(1), keys_, 2};
    ServerEnd impostor_{transmit_to(1), KeyPair::random(), 1};
    ClientEnd client_{transmit_to(0), {}, keys_.public_key};
    std::optional<Greeting::Accepted> rogue_;
    Peer client_peer_{};
    /// In each pair the server comes first.
    std::array<Endpoint*, 2> ends_{&server_, &client_};
    std::array<std::vector<Buffer>, 2> waiting_;
    std::array<Sent, 2> sent_;
    std::vector<Buffer> past_;
};

bool play_datagrams(std::string_view input) {
    demand(sodium_init() >= 0, "libsodium starts");
    Wire wire;
    int moves_left = 100;
    for (const std::string_view move : split(input)) {
        if (moves_left-- > 0) {
            wire.play(move);
        }
    }
    return wire.has_carried_both_ways();
}

Seeds datagram_seeds() {
    const auto move = [](Move kind, char argument, const std::string& bytes = {}) {
        return std::string{static_cast<char>(kind), argument} + bytes + std::string{separator};
    };
    const std::string pass = move(Move::pass, 30);
    const std::string talk = move(Move::send, 35) + pass + pass + move(Move::send, 34) + move(Move::lose, 9) +
                             move(Move::send, 0) + move(Move::send, 1) + pass + pass + pass + pass;
    const std::string honest = pass + pass + talk;
    demand(play_datagrams(honest), "a seed connects, and its packets arrive");
    std::string impersonated;
    for (int round = 0; round < 12; ++round) {
        impersonated += pass + move(Move::impersonate, 0);
    }
    std::string rogue;
    for (char frame = 0; frame < 5; ++frame) {
        rogue += move(Move::seal, 1, frame + std::string(6, '\0') + "bits") + pass;
    }
    return {honest + move(Move::drop, 0) + pass + pass + talk + talk, impersonated, rogue,
            pass + move(Move::replay, 0, std::string(93, '\0')) +
                move(Move::replay, 1, std::string(93, '\0')) + talk,
            move(Move::inject, 0, to_text(Greeting{0}.datagram())) + honest};
}

} // namespace

Target datagrams_target() {
    return {"datagrams", datagram_seeds, [](std::string_view input) { play_datagrams(input); }};
}

} // namespace lockhit::fuzz
