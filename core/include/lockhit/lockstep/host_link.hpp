#pragma once

#include "lockhit/lockstep/transport.hpp"

#include <memory>

namespace lockhit {

/// Lets a player host: joins a `Server` and one `Client` in the same thread, beside the remote clients.
class HostLink {
public:
    /// `remote` is the server's end of the network. It must outlast the link, and never name a peer 2^64 - 1.
    explicit HostLink(Transport& remote);
    /// A link that was moved from may only be assigned to or destroyed.
    HostLink(HostLink&& other) noexcept;
    HostLink& operator=(HostLink&& other) noexcept;
    ~HostLink();

    /// The transports to give to the server and to the host's own client. Valid while the link is.
    [[nodiscard]] Transport& server();
    [[nodiscard]] Transport& client();

private:
    struct Ends;

    std::unique_ptr<Ends> ends_;
};

} // namespace lockhit
