#include "buffers.hpp"
#include "transport.hpp"

#if LOCKHIT_ENET
#include "lockhit/enet/enet_transport.hpp"
#endif

using namespace lockhit;
using namespace lockhit::c;

#if LOCKHIT_ENET

namespace {

struct EnetEnd final : LockhitTransport {
    explicit EnetEnd(EnetTransport made) : enet{std::move(made)} {}

    Transport& transport() override { return enet; }
    [[nodiscard]] bool is_enet() const override { return true; }

    EnetTransport enet;
};

template <class End, class Handle>
auto& enet_of(Handle* handle) {
    if (!need(handle, "transport").is_enet()) {
        refuse("the transport is not ENet's");
    }
    return static_cast<End*>(handle)->enet;
}

std::uint16_t read_port(std::uint32_t port) {
    return within<std::uint16_t>(port, "port", 0, UINT16_MAX);
}

void open_server(const char* address, uint32_t port, uint32_t max_peers, const char* key_file,
                 LockhitTransport** transport) {
    LockhitTransport*& handle = need(transport, "transport");
    ListenDef def{std::string{need_text(address, "address")}, read_port(port)};
    set_unless_zero(def.max_peers, max_peers);
    if (key_file != nullptr) {
        def.key_file = read_path(key_file);
    }
    handle = new EnetEnd{value_of(EnetTransport::listen(def))};
}

void open_client(const char* address, uint32_t port, const char* server_key, LockhitTransport** transport) {
    LockhitTransport*& handle = need(transport, "transport");
    const auto key = server_key != nullptr ? std::optional<std::string>{server_key} : std::nullopt;
    handle = new EnetEnd{
        value_of(EnetTransport::connect(std::string{need_text(address, "address")}, read_port(port), key))};
}

} // namespace

LockhitResult lockhit_enet_listen(const char* address, uint32_t port, uint32_t max_peers,
                                  LockhitTransport** transport) {
    return guarded(__func__, [&] { open_server(address, port, max_peers, nullptr, transport); });
}

LockhitResult lockhit_enet_connect(const char* address, uint32_t port, LockhitTransport** transport) {
    return guarded(__func__, [&] { open_client(address, port, nullptr, transport); });
}

LockhitResult lockhit_enet_listen_with_key(const char* address, uint32_t port, uint32_t max_peers,
                                           const char* key_file, LockhitTransport** transport) {
    return guarded(__func__,
                   [&] { open_server(address, port, max_peers, &need(key_file, "key_file"), transport); });
}

LockhitResult lockhit_enet_connect_with_key(const char* address, uint32_t port, const char* server_key,
                                            LockhitTransport** transport) {
    return guarded(__func__, [&] { open_client(address, port, &need(server_key, "server_key"), transport); });
}

LockhitResult lockhit_enet_server_key(const LockhitTransport* transport, char* text, uint32_t capacity,
                                      uint32_t* count) {
    return guarded(
        __func__, [&] { write_text(enet_of<const EnetEnd>(transport).server_key(), text, capacity, count); });
}

LockhitResult lockhit_enet_port(const LockhitTransport* transport, uint32_t* port) {
    return guarded(__func__, [&] { need(port, "port") = enet_of<const EnetEnd>(transport).port(); });
}

LockhitResult lockhit_enet_wait(LockhitTransport* transport, int64_t time) {
    return guarded(__func__, [&] { enet_of<EnetEnd>(transport).wait(read_time(time, "time")); });
}

LockhitResult lockhit_enet_close(LockhitTransport* transport, int64_t time) {
    return guarded(__func__, [&] { enet_of<EnetEnd>(transport).close(read_time(time, "time")); });
}

#else

namespace {

LockhitResult lacks_enet(const char* function) {
    return guarded(function, [] { throw Failure{LOCKHIT_UNSUPPORTED, "this build has no LOCKHIT_ENET"}; });
}

} // namespace

LockhitResult lockhit_enet_listen(const char*, uint32_t, uint32_t, LockhitTransport**) {
    return lacks_enet(__func__);
}

LockhitResult lockhit_enet_connect(const char*, uint32_t, LockhitTransport**) {
    return lacks_enet(__func__);
}

LockhitResult lockhit_enet_listen_with_key(const char*, uint32_t, uint32_t, const char*, LockhitTransport**) {
    return lacks_enet(__func__);
}

LockhitResult lockhit_enet_connect_with_key(const char*, uint32_t, const char*, LockhitTransport**) {
    return lacks_enet(__func__);
}

LockhitResult lockhit_enet_server_key(const LockhitTransport*, char*, uint32_t, uint32_t*) {
    return lacks_enet(__func__);
}

LockhitResult lockhit_enet_port(const LockhitTransport*, uint32_t*) {
    return lacks_enet(__func__);
}

LockhitResult lockhit_enet_wait(LockhitTransport*, int64_t) {
    return lacks_enet(__func__);
}

LockhitResult lockhit_enet_close(LockhitTransport*, int64_t) {
    return lacks_enet(__func__);
}

#endif
