#include "lockstep/client/predicted_events.hpp"

#include "state/columns.hpp"

namespace lockhit::detail::lockstep {

void PredictedEvents::list(const Simulation& simulation) {
    keys_.clear();
    SimulationAccess::list_events(simulation, keys_);
}

void PredictedEvents::predict(const Simulation& simulation) {
    list(simulation);
    for (std::size_t index = 0; index < keys_.size(); ++index) {
        const auto [first, last] = predictions_.equal_range(keys_[index]);
        const auto lost = std::find_if(first, last, [](const auto& entry) { return !entry.second.standing; });
        if (lost != last) {
            lost->second = {simulation.tick()};
        } else {
            spare_.add(predictions_, keys_[index])->second = {simulation.tick()};
            listener_.on_event({keys_[index], EventStatus::predicted, true, &simulation, index});
        }
    }
}

void PredictedEvents::confirm(const Simulation& simulation) {
    list(simulation);
    for (std::size_t index = 0; index < keys_.size(); ++index) {
        const auto [first, last] = predictions_.equal_range(keys_[index]);
        const bool is_new = first == last;
        if (!is_new) {
            spare_.remove(predictions_, first);
        }
        listener_.on_event({keys_[index], EventStatus::confirmed, is_new, &simulation, index});
    }
}

void PredictedEvents::roll_back() {
    for (auto& [key, prediction] : predictions_) {
        prediction.standing = false;
    }
}

void PredictedEvents::withdraw_through(Tick confirmed) {
    for (auto entry = predictions_.begin(); entry != predictions_.end();) {
        if (entry->second.tick > confirmed) {
            ++entry;
        } else {
            const EventKey key = entry->first;
            entry = spare_.remove(predictions_, entry);
            listener_.on_event({key, EventStatus::withdrawn});
        }
    }
}

} // namespace lockhit::detail::lockstep
