#include "lockhit/enet/enet_transport.hpp"

#include "lockhit/base/text.hpp"

#include <enet/enet.h>

#include <algorithm>
#include <cerrno>
#include <map>
#include <system_error>
#include <vector>

namespace lockhit {
namespace {

constexpr enet_uint32 max_idle_milliseconds = 30'000;
/// ENet discards what is unread when a disconnection comes, so a last answer is given this head start.
constexpr enet_uint32 linger_milliseconds = 250;
/// Room for the largest snapshot.
constexpr std::size_t max_queued_bytes = std::size_t{80} << 20;

template <auto Destroy>
struct DestroyWith {
    void operator()(auto* object) const { Destroy(object); }
};

using OwnedHost = std::unique_ptr<ENetHost, DestroyWith<enet_host_destroy>>;
using OwnedPacket = std::unique_ptr<ENetPacket, DestroyWith<enet_packet_destroy>>;

/// Starts the system's sockets where that is needed. ENet counts the calls.
struct Library {
    Library() { enet_initialize(); }
    Library(const Library&) = delete;
    Library& operator=(const Library&) = delete;
    ~Library() { enet_deinitialize(); }
};

Result<ENetAddress> resolve(const std::string& name, std::uint16_t port) {
    ENetAddress address{ENET_HOST_ANY, port};
    if (name.empty() || enet_address_set_host(&address, name.c_str()) != 0) {
        return Error{in_quotes(name) + " is not an IPv4 address or a known host", ErrorCode::io};
    }
    return address;
}

bool is_loopback(const ENetAddress& address) {
    // The address is in network order, so its first byte in memory is its first number.
    return *reinterpret_cast<const std::uint8_t*>(&address.host) == 127;
}

enet_uint32 whole_milliseconds(Microseconds time) {
    return static_cast<enet_uint32>(std::clamp<std::int64_t>((time.count() + 999) / 1000, 0, 60'000));
}

} // namespace

class EnetTransport::Host {
public:
    Result<void> open(const ENetAddress& local, std::size_t max_peers) {
        errno = 0;
        host_.reset(enet_host_create(&local, max_peers, 1, 0, 0));
        if (!host_) {
            return Error{errno == 0 ? "the socket failed" : std::generic_category().message(errno),
                         ErrorCode::io};
        }
        // ENet's own limits are 32 MiB. A little over ours lets the server count what is oversized.
        host_->maximumPacketSize = 4 * max_packet_bytes;
        host_->maximumWaitingData = std::size_t{1} << 20;
        slots_.resize(max_peers);
        return {};
    }

    void connect(const ENetAddress& server) {
        server_ = server;
        enet_host_connect(host_.get(), &server, 1, 0);
    }

    void send(Peer to, std::span<const std::uint8_t> bytes, Delivery delivery) {
        const auto found = peers_.find(to);
        if (found == peers_.end()) {
            return reconnect();
        }
        ENetPeer* const peer = found->second;
        Slot& slot = slot_of(peer);
        if (slot.dropped) {
            return;
        }
        const auto flag =
            delivery == Delivery::reliable ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNSEQUENCED;
        OwnedPacket packet{enet_packet_create(bytes.data(), bytes.size(), flag)};
        if (!packet || slot.queued_bytes + bytes.size() > max_queued_bytes) {
            return cut_off(peer);
        }
        slot.last_used = host_->serviceTime;
        slot.queued_bytes += bytes.size();
        packet->userData = &slot;
        packet->freeCallback = [](ENetPacket* sent) {
            static_cast<Slot*>(sent->userData)->queued_bytes -= sent->dataLength;
        };
        if (enet_peer_send(peer, 0, packet.get()) == 0) {
            [[maybe_unused]] ENetPacket* const now_enets = packet.release();
        }
    }

    std::optional<Packet> receive() {
        for (ENetEvent event{}; enet_host_service(host_.get(), &event, 0) > 0;) {
            if (event.type != ENET_EVENT_TYPE_RECEIVE) {
                event.type == ENET_EVENT_TYPE_CONNECT ? greet(event.peer) : forget(event.peer);
                continue;
            }
            received_.reset(event.packet);
            if (const Slot& slot = slot_of(event.peer); !slot.dropped) {
                return Packet{slot.name, {received_->data, received_->dataLength}};
            }
        }
        return std::nullopt;
    }

    void flush() {
        enet_host_flush(host_.get());
        for (auto entry = peers_.begin(); entry != peers_.end();) {
            ENetPeer* const peer = (entry++)->second;
            const enet_uint32 idle = host_->serviceTime - slot_of(peer).last_used;
            if (idle > max_idle_milliseconds) {
                cut_off(peer);
            } else if (slot_of(peer).dropped && idle > linger_milliseconds) {
                enet_peer_disconnect(peer, 0);
                forget(peer);
            }
        }
    }

    void drop(Peer name) {
        if (const auto found = peers_.find(name); found != peers_.end()) {
            slot_of(found->second).dropped = true;
        }
    }

    void wait(Microseconds time) {
        enet_uint32 condition = ENET_SOCKET_WAIT_RECEIVE | ENET_SOCKET_WAIT_INTERRUPT;
        enet_socket_wait(host_->socket, &condition, whole_milliseconds(time));
    }

    void close(Microseconds time) {
        closed_ = true;
        for (const auto& [name, peer] : peers_) {
            enet_peer_disconnect_later(peer, 0);
        }
        for (const enet_uint32 start = enet_time_get();
             !peers_.empty() && enet_time_get() - start < whole_milliseconds(time);) {
            if (!receive()) {
                wait(Microseconds::milliseconds(1));
            }
        }
    }

    [[nodiscard]] std::uint16_t port() const { return host_->address.port; }

private:
    /// What is kept for each of ENet's peers, which it reuses.
    struct Slot {
        Peer name{};
        enet_uint32 last_used = 0;
        std::size_t queued_bytes = 0;
        bool dropped = false;
    };

    Slot& slot_of(const ENetPeer* peer) { return slots_[peer->incomingPeerID]; }

    void greet(ENetPeer* peer) {
        if (closed_) {
            return enet_peer_disconnect_now(peer, 0);
        }
        // Left alone, ENet throws unreliable packets away whenever the round trip varies.
        enet_peer_throttle_configure(peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                     ENET_PEER_PACKET_THROTTLE_SCALE, 0);
        Slot& slot = slot_of(peer);
        slot.name = server_ ? server_peer : Peer{++connections_};
        slot.last_used = host_->serviceTime;
        slot.dropped = false;
        peers_[slot.name] = peer;
    }

    void cut_off(ENetPeer* peer) {
        enet_peer_disconnect_now(peer, 0);
        forget(peer);
    }

    void forget(const ENetPeer* peer) { peers_.erase(slot_of(peer).name); }

    /// Only a client with something to say does so, so one that was turned away leaves its place free.
    void reconnect() {
        if (server_ && !closed_ && host_->peers->state == ENET_PEER_STATE_DISCONNECTED) {
            connect(*server_);
        }
    }

    Library library_;
    /// Before the host, since destroying that frees packets that point here.
    std::vector<Slot> slots_;
    OwnedHost host_;
    OwnedPacket received_;
    /// Set at a client.
    std::optional<ENetAddress> server_;
    std::map<Peer, ENetPeer*> peers_;
    std::uint64_t connections_ = 0;
    bool closed_ = false;
};

Result<EnetTransport> EnetTransport::listen(const ListenDef& def) {
    if (def.max_peers < 1 || def.max_peers > ENET_PROTOCOL_MAXIMUM_PEER_ID) {
        return Error{"max_peers is " + std::to_string(def.max_peers) + ", outside 1 to 4095"};
    }
    auto host = std::make_unique<Host>();
    const Result<ENetAddress> local = resolve(def.address, def.port);
    if (const Result<void> opened = local ? host->open(*local, def.max_peers) : local.error(); !opened) {
        return opened.error().at("cannot listen on " + printable(def.address) + ':' +
                                 std::to_string(def.port));
    }
    return EnetTransport{std::move(host)};
}

Result<EnetTransport> EnetTransport::connect(const std::string& address, std::uint16_t port) {
    auto host = std::make_unique<Host>();
    const Result<ENetAddress> server = resolve(address, port);
    // A client of a local server opens no port to the outside.
    const Result<ENetAddress> local =
        server ? resolve(is_loopback(*server) ? "127.0.0.1" : "0.0.0.0", 0) : server;
    if (const Result<void> opened = local ? host->open(*local, 1) : local.error(); !opened) {
        return opened.error().at("cannot connect");
    }
    host->connect(*server);
    return EnetTransport{std::move(host)};
}

EnetTransport::EnetTransport(std::unique_ptr<Host> host) : host_{std::move(host)} {}
EnetTransport::EnetTransport(EnetTransport&& other) noexcept = default;
EnetTransport& EnetTransport::operator=(EnetTransport&& other) noexcept = default;
EnetTransport::~EnetTransport() = default;

void EnetTransport::send(Peer to, std::span<const std::uint8_t> bytes, Delivery delivery) {
    host_->send(to, bytes, delivery);
}

std::optional<Packet> EnetTransport::receive() {
    return host_->receive();
}

void EnetTransport::flush() {
    host_->flush();
}

void EnetTransport::drop(Peer peer) {
    host_->drop(peer);
}

std::uint16_t EnetTransport::port() const {
    return host_->port();
}

void EnetTransport::wait(Microseconds time) {
    host_->wait(time);
}

void EnetTransport::close(Microseconds time) {
    host_->close(time);
}

} // namespace lockhit
