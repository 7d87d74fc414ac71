#pragma once

#include "lockstep/wire/packets.hpp"

namespace lockhit::detail::lockstep {

/// Measures a link's round trip and loss from the probes on its packets.
class LinkMeter {
public:
    enum class Arrival : std::uint8_t { fresh, repeated, stale };

    /// The probe for the next packet out.
    Probe probe(Microseconds now);
    /// Takes a probe that has come in. Only a fresh one counts.
    Arrival take(const Probe& probe, Microseconds now);

    /// Smoothed, as is its mean deviation. They include the waits for each end's `update`.
    [[nodiscard]] Microseconds round_trip() const { return round_trip_; }
    [[nodiscard]] Microseconds deviation() const { return deviation_; }
    /// How many times each byte should be sent, in each direction, so that hardly any needs a round trip.
    [[nodiscard]] std::uint8_t copies_in() const;
    [[nodiscard]] std::uint8_t copies_out() const { return copies_out_; }

    static constexpr std::uint8_t fewest_copies = 2;
    static constexpr std::uint8_t most_copies = 10;

private:
    void add_sample(Microseconds sample);

    std::uint64_t sent_ = 0;
    std::uint64_t newest_ = 0;
    /// Bit n is set if the packet n before the newest has come.
    std::uint64_t arrived_ = UINT64_MAX;
    /// The recent peak of loss, in thousandths. It starts high, and falls by one with each packet.
    int loss_ = 110;
    std::uint8_t copies_out_ = 4;
    /// Their clock less ours, at the newest packet.
    std::optional<std::uint16_t> clock_gap_;
    /// The round trip of the latest packet. Only one counts for each packet out, so that a backlog that was
    /// read late does not pass for a slow link.
    std::optional<Microseconds> sample_;
    bool timed_ = false;
    Microseconds round_trip_ = Microseconds::milliseconds(200);
    Microseconds deviation_ = Microseconds::milliseconds(25);
};

} // namespace lockhit::detail::lockstep
