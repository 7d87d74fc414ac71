#pragma once

#include "lockhit/lockstep/listener.hpp"
#include "lockstep/spare_nodes.hpp"

#include <map>
#include <tuple>

namespace lockhit::detail::lockstep {

/// Remembers which events were reported as predictions, so that none is reported as new twice.
class PredictedEvents {
public:
    explicit PredictedEvents(MatchListener& listener) : listener_{listener} {}

    /// Each takes the events of the tick that `simulation` has just run.
    void predict(const Simulation& simulation);
    void confirm(const Simulation& simulation);

    /// The predicted ticks are about to be run again.
    void roll_back();
    /// Withdraws what was last predicted for a tick up to this one. Until then, a rollback that loses an
    /// event may be followed by one that brings it back.
    void withdraw_through(Tick confirmed);

private:
    struct Prediction {
        Tick tick{};
        /// Whether the predicted ticks, as they now stand, hold it.
        bool standing = true;
    };

    struct KeyOrder {
        bool operator()(const EventKey& a, const EventKey& b) const {
            return std::tie(a.seat, a.number, a.ordinal) < std::tie(b.seat, b.number, b.ordinal);
        }
    };

    void list(const Simulation& simulation);

    MatchListener& listener_;
    /// Events that share a key are matched up in the order in which they happen.
    std::multimap<EventKey, Prediction, KeyOrder> predictions_;
    SpareNodes<decltype(predictions_)> spare_;
    std::vector<EventKey> keys_;
};

} // namespace lockhit::detail::lockstep
