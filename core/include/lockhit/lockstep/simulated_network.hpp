#pragma once

#include "lockhit/lockstep/transport.hpp"
#include "lockhit/math/number.hpp"

#include <memory>

namespace lockhit {

/// How a link treats each packet, in each direction.
struct LinkDef {
    Microseconds latency{};
    /// A packet takes up to this much more or less than `latency`, evenly spread, so packets overtake.
    Microseconds jitter{};
    /// A reliable packet that is lost is sent again a round trip later. A loss of 1 cuts the link.
    Ratio loss{};
    /// The chance that an unreliable packet is sent twice.
    Ratio duplicates{};
};

/// One server and its clients on a virtual clock. The same seed and the same calls give the same deliveries.
class SimulatedNetwork {
public:
    explicit SimulatedNetwork(std::uint64_t seed);
    /// A network that was moved from may only be assigned to or destroyed.
    SimulatedNetwork(SimulatedNetwork&& other) noexcept;
    SimulatedNetwork& operator=(SimulatedNetwork&& other) noexcept;
    ~SimulatedNetwork();

    /// The server's end of every link. Each end is valid while the network is.
    [[nodiscard]] Transport& server();
    /// Adds a link, and gives its client's end.
    [[nodiscard]] Transport& connect(const LinkDef& link);
    /// Changes the link that `connect` gave this end of.
    void change(const Transport& client, const LinkDef& link);

    /// The clock, which starts at zero.
    [[nodiscard]] Microseconds now() const;
    void advance(Microseconds time);

private:
    class End;
    struct Impl;

    std::unique_ptr<Impl> impl_;
};

} // namespace lockhit
