#include "lockstep/wire/connection.hpp"

#include <utility>

namespace lockhit::detail::lockstep {
namespace {

/// Removes as much as one packet carries from the front of `bytes`.
Bytes take_run(Bytes& bytes) {
    const Bytes run = bytes.first(std::min(bytes.size(), max_run_bytes));
    bytes = bytes.subspan(run.size());
    return run;
}

} // namespace

Connection::Connection(Port& port, Peer peer, Session session, TickRate rate, std::size_t max_message_bytes)
    : port_{port}, peer_{peer}, session_{session}, interval_{std::clamp(rate.period(), Microseconds{10'000},
                                                                        Microseconds{50'000})},
      incoming_{max_message_bytes} {}

void Connection::send_bulk(Bytes bytes) {
    const auto total = static_cast<std::uint32_t>(bytes.size());
    while (!bytes.empty()) {
        port_.send(peer_, Fragment{session_, total, take_run(bytes)}, Delivery::reliable);
    }
}

void Connection::flush(Microseconds now) {
    // With nothing new it waits a little over a tick, since the next tick's packet will do the same job.
    const Microseconds wait = outgoing_.has_unsent() ? interval_ / 4 : interval_ * 3 / 2;
    if (last_flush_ && now - *last_flush_ < wait) {
        return;
    }
    last_flush_ = now;
    const Microseconds retry_after =
        link_.round_trip() + 4 * link_.deviation() + interval_ * link_.copies_out();
    OutgoingStream::Run run = outgoing_.next_run(now, link_.copies_out(), retry_after);
    do {
        const Bytes bytes = take_run(run.bytes);
        port_.send(peer_, Segment{session_, link_.probe(now), incoming_.received(), run.offset, bytes});
        run.offset += bytes.size();
    } while (!run.bytes.empty());
}

bool Connection::take(const Segment& segment, Microseconds now) {
    if (!incoming_.fits(segment.offset, segment.bytes) || !outgoing_.acknowledge(segment.acknowledged)) {
        ++port_.dropped().future;
        return false;
    }
    if (const LinkMeter::Arrival arrival = link_.take(segment.probe, now);
        arrival != LinkMeter::Arrival::fresh) {
        ++(arrival == LinkMeter::Arrival::stale ? port_.dropped().stale : port_.dropped().repeated);
        return false;
    }
    incoming_.take(segment.offset, segment.bytes);
    return true;
}

void Connection::take(const Fragment& fragment) {
    // Neither end sends a second snapshot before the first has been answered.
    if (bulk_whole_ || fragment.total > max_bulk_bytes ||
        bulk_.size() + fragment.bytes.size() > fragment.total) {
        bulk_broken_ = true;
        return;
    }
    bulk_.insert(bulk_.end(), fragment.bytes.begin(), fragment.bytes.end());
    bulk_whole_ = bulk_.size() == fragment.total;
}

std::optional<Buffer> Connection::receive_bulk() {
    return std::exchange(bulk_whole_, false) ? std::optional{std::exchange(bulk_, {})} : std::nullopt;
}

} // namespace lockhit::detail::lockstep
