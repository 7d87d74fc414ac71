#include "lockstep/client/uplink.hpp"

#include "lockstep/wire/identity.hpp"

namespace lockhit::detail::lockstep {
namespace {

constexpr Microseconds hello_interval = Microseconds::milliseconds(100);

} // namespace

Uplink::Uplink(const ClientDef& def, Transport& transport, const Simulation& simulation)
    : port_{transport}, request_{identity_of(simulation.info()), def.seat, def.token, {}, simulation.hash()},
      timeout_{def.timeout} {
    request_.timeout_seconds = static_cast<std::uint16_t>(def.timeout / Microseconds::seconds(1) + 1);
}

Result<void> Uplink::receive(Microseconds now) {
    now_ = now;
    last_heard_ = last_heard_.value_or(now);
    port_.receive_all([this](Peer peer, const auto& packet) {
        if (peer == server_peer) {
            take(packet);
        } else {
            ++dropped().malformed;
        }
    });
    if (const std::optional<Error> error = port_.fatal_error()) {
        return *error;
    }
    if (connection_ && connection_->broken()) {
        ++dropped().oversized;
        return Error{"the server sent a message or a snapshot that is over the size limit",
                     ErrorCode::corrupt};
    }
    if (outcome_ && now - last_heard_.value_or(now) > timeout_) {
        return Error{"the server has not answered for " + std::to_string(timeout_.count() / 1'000'000) + " s",
                     ErrorCode::io};
    }
    return outcome_;
}

void Uplink::flush(Microseconds now) {
    if (connection_) {
        connection_->flush(now);
    } else if (!attempt_ || now >= next_hello_) {
        attempt_ = attempt_.value_or(static_cast<std::uint64_t>(now.count()));
        next_hello_ = now + hello_interval;
        const Buffer request = encode(request_);
        port_.send(server_peer, Hello{.attempt = *attempt_, .request = request});
    }
    port_.flush();
}

void Uplink::leave() {
    if (connection_) {
        port_.send(server_peer, Closed{connection_->session()}, Delivery::reliable);
        port_.flush();
    }
}

void Uplink::send(const ClientMessage& message) {
    if (connection_) {
        connection_->send(message);
    }
}

void Uplink::note_admission(Session first_session) {
    request_.first_session = first_session;
    request_.own_hash.reset();
}

std::optional<Session> Uplink::session() const {
    return connection_ ? std::optional{connection_->session()} : std::nullopt;
}

void Uplink::take(const Welcome& welcome) {
    if (is_awaited(welcome.attempt)) {
        connection_.emplace(port_, server_peer, welcome.session, TickRate{request_.identity.ticks_per_second},
                            max_server_message_bytes);
        attempt_.reset();
        last_heard_ = now_;
    }
}

void Uplink::take(const Denied& denied) {
    if (!is_awaited(denied.attempt)) {
        return;
    }
    if (denied.reason.starts_with(kick_notice)) {
        outcome_ = Error{printable(denied.reason), ErrorCode::kicked};
    } else {
        const std::string ours =
            denied.unsupported ? "; this client runs " + describe(request_.identity) : "";
        outcome_ = Error{"cannot join: " + printable(denied.reason) + ours,
                         denied.unsupported ? ErrorCode::unsupported : ErrorCode::invalid};
    }
}

void Uplink::take(const Segment& segment) {
    if (Connection* const connection = connection_for(segment.session);
        connection != nullptr && connection->take(segment, now_)) {
        last_heard_ = now_;
    }
}

void Uplink::take(const Fragment& fragment) {
    if (Connection* const connection = connection_for(fragment.session)) {
        connection->take(fragment);
    }
}

void Uplink::take(const Closed& closed) {
    if (connection_for(closed.session) != nullptr) {
        connection_.reset();
        last_heard_ = now_;
    }
}

Connection* Uplink::connection_for(Session session) {
    if (connection_ && connection_->session() == session) {
        return &*connection_;
    }
    ++dropped().stale;
    return nullptr;
}

bool Uplink::is_awaited(std::uint64_t attempt) {
    dropped().stale += attempt == attempt_ ? 0U : 1U;
    return attempt == attempt_;
}

} // namespace lockhit::detail::lockstep
