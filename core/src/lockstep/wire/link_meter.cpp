#include "lockstep/wire/link_meter.hpp"

#include <bit>

namespace lockhit::detail::lockstep {
namespace {

/// In thousandths.
constexpr int loss_per_copy = 25;
constexpr int most_loss = (LinkMeter::most_copies - 3) * loss_per_copy;

std::uint16_t stamp_of(Microseconds time) {
    return static_cast<std::uint16_t>(time.count() / 1000);
}

} // namespace

Probe LinkMeter::probe(Microseconds now) {
    if (sample_) {
        add_sample(*sample_);
        sample_.reset();
    }
    Probe probe{.sequence = ++sent_, .stamp = stamp_of(now), .copies = copies_in()};
    if (clock_gap_) {
        probe.echo = static_cast<std::uint16_t>(probe.stamp + *clock_gap_);
    }
    return probe;
}

LinkMeter::Arrival LinkMeter::take(const Probe& probe, Microseconds now) {
    if (probe.sequence > newest_) {
        const std::uint64_t step = probe.sequence - newest_;
        arrived_ = (step < 64 ? arrived_ << step : 0) | 1;
        newest_ = probe.sequence;
        clock_gap_ = static_cast<std::uint16_t>(probe.stamp - stamp_of(now));
        copies_out_ = std::clamp(probe.copies, fewest_copies, most_copies);
    } else if (const std::uint64_t age = newest_ - probe.sequence; age >= 64) {
        return Arrival::stale;
    } else if ((arrived_ >> age & 1) != 0) {
        return Arrival::repeated;
    } else {
        arrived_ |= std::uint64_t{1} << age;
    }
    // The newest four may only have been overtaken, so loss is judged by up to 60 before them.
    const auto judged = static_cast<int>(std::clamp<std::uint64_t>(newest_, 16, 64)) - 4;
    loss_ = std::max(loss_ - 1, std::min(std::popcount(~arrived_ >> 4) * 1000 / judged, most_loss));
    if (probe.echo) {
        // Rounding to milliseconds can make a short trip look negative.
        const auto elapsed = static_cast<std::int16_t>(stamp_of(now) - *probe.echo);
        sample_ = Microseconds::milliseconds(std::max<int>(elapsed, 0));
    }
    return Arrival::fresh;
}

std::uint8_t LinkMeter::copies_in() const {
    // At 5% loss this gives 5 copies, and at 20% it gives 10: all are lost less than once in a million times.
    return loss_ == 0 ? fewest_copies : static_cast<std::uint8_t>(3 + loss_ / loss_per_copy);
}

void LinkMeter::add_sample(Microseconds sample) {
    if (!timed_) {
        timed_ = true;
        round_trip_ = sample;
        deviation_ = sample / 8;
    }
    deviation_ += (std::max(sample - round_trip_, round_trip_ - sample) - deviation_) / 16;
    round_trip_ += (sample - round_trip_) / 16;
}

} // namespace lockhit::detail::lockstep
