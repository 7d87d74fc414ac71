#include "pins.hpp"

#include "errors.hpp"
#include <algorithm>

namespace lockhit::detail {
namespace {

std::optional<Verification> check_hash(PinFailure failure, std::string_view what, Tick tick,
                                       std::uint64_t hash, std::optional<std::uint64_t> pin) {
    if (pin.value_or(hash) == hash) {
        return std::nullopt;
    }
    return Verification{.status = ReplayStatus::desync,
                        .first_bad_tick = tick,
                        .failed_pin = failure,
                        .message = "the hash of its " + std::string{what} + " is " + hash_text(hash) +
                                   ", and " + hash_text(pin.value_or(hash)) + " was expected"};
}

} // namespace

bool has_any(const Pins& pins) {
    return pins.rules_hash || pins.start_hash || pins.final_hash;
}

std::optional<Verification> check_start(const Pins& pins, const ReplayHeader& header) {
    if (!has_any(pins)) {
        return std::nullopt;
    }
    const Snapshot& start = header.start;
    const Tick tick = start.tick();
    const std::vector<std::uint64_t>& earlier = pins.earlier_rules_hashes;
    if (auto failure = check_hash(PinFailure::rules, "rules", tick, start.rules_hash(), pins.rules_hash);
        failure && std::find(earlier.begin(), earlier.end(), start.rules_hash()) == earlier.end()) {
        return failure;
    }
    if (tick != Tick{0} && pins.start_hash != start.hash()) {
        return Verification{.status = ReplayStatus::incomplete,
                            .failed_pin = PinFailure::unproved,
                            .message = "it starts at tick " + tick_text(tick) +
                                       ", from a snapshot that is not pinned as its starting state"};
    }
    return check_hash(PinFailure::start, "starting state", tick, start.hash(), pins.start_hash);
}

std::optional<Verification> check_end(const Pins& pins, const Simulation& last) {
    return check_hash(PinFailure::final_hash, "last state", last.tick(), last.hash(), pins.final_hash);
}

} // namespace lockhit::detail
