#include "net/socket.hpp"

#include "lockhit/base/text.hpp"

#include <cerrno>
#include <system_error>

namespace lockhit::detail::net {
namespace {

/// Room for a whole window of reliable packets, if the system allows it.
constexpr int socket_buffer_bytes = 1 << 20;

/// The order of its fields depends on the system.
ENetBuffer enet_buffer(Bytes bytes) {
    ENetBuffer buffer{};
    buffer.data = const_cast<std::uint8_t*>(bytes.data());
    buffer.dataLength = bytes.size();
    return buffer;
}

} // namespace

bool is_loopback(Address address) {
    // The address is in network order, so its first byte in memory is its first number.
    return *reinterpret_cast<const std::uint8_t*>(&address.host) == 127;
}

Socket::~Socket() {
    enet_socket_destroy(socket_);
    enet_deinitialize();
}

Result<Address> Socket::resolve(const std::string& name, std::uint16_t port) {
    ENetAddress address{ENET_HOST_ANY, port};
    if (name.empty() || enet_address_set_host(&address, name.c_str()) != 0) {
        return Error{in_quotes(name) + " is not an IPv4 address or a known host", ErrorCode::io};
    }
    return Address{address.host, port};
}

Result<void> Socket::open(const std::string& name, std::uint16_t port) {
    const Result<Address> resolved = resolve(name, port);
    if (!resolved) {
        return resolved.error();
    }
    ENetAddress local{resolved->host, port};
    errno = 0;
    socket_ = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    if (socket_ == ENET_SOCKET_NULL || enet_socket_bind(socket_, &local) != 0 ||
        enet_socket_set_option(socket_, ENET_SOCKOPT_NONBLOCK, 1) != 0 ||
        enet_socket_get_address(socket_, &local) != 0) {
        return Error{errno == 0 ? "the socket failed" : std::generic_category().message(errno),
                     ErrorCode::io};
    }
    enet_socket_set_option(socket_, ENET_SOCKOPT_RCVBUF, socket_buffer_bytes);
    enet_socket_set_option(socket_, ENET_SOCKOPT_SNDBUF, socket_buffer_bytes);
    port_ = local.port;
    return {};
}

void Socket::send(Address to, Bytes datagram) const {
    const ENetAddress address{to.host, to.port};
    const ENetBuffer buffer = enet_buffer(datagram);
    // A failure is a lost datagram, as while a phone is between two networks.
    enet_socket_send(socket_, &address, &buffer, 1);
}

std::optional<Socket::Arrival> Socket::receive() {
    ENetAddress from{};
    ENetBuffer buffer = enet_buffer(received_);
    const int length = enet_socket_receive(socket_, &from, &buffer, 1);
    // More may be waiting behind an oversized datagram, whose length is negative, or an empty one.
    if (length == 0 && from.host == 0) {
        return std::nullopt;
    }
    return Arrival{{from.host, from.port},
                   {received_.data(), length < 0 ? 0 : static_cast<std::size_t>(length)}};
}

void Socket::wait(Time time) const {
    enet_uint32 condition = ENET_SOCKET_WAIT_RECEIVE | ENET_SOCKET_WAIT_INTERRUPT;
    enet_socket_wait(socket_, &condition, static_cast<enet_uint32>(time.count()));
}

} // namespace lockhit::detail::net
