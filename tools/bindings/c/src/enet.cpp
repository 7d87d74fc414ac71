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

} // namespace

LockhitResult lockhit_enet_listen(const char* address, uint32_t port, uint32_t max_peers,
                                  LockhitTransport** transport) {
    return guarded(__func__, [&] {
        LockhitTransport*& handle = need(transport, "transport");
        ListenDef def{std::string{need_text(address, "address")}, read_port(port)};
        set_unless_zero(def.max_peers, max_peers);
        handle = new EnetEnd{value_of(EnetTransport::listen(def))};
    });
}

LockhitResult lockhit_enet_connect(const char* address, uint32_t port, LockhitTransport** transport) {
    return guarded(__func__, [&] {
        LockhitTransport*& handle = need(transport, "transport");
        handle = new EnetEnd{
            value_of(EnetTransport::connect(std::string{need_text(address, "address")}, read_port(port)))};
    });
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
