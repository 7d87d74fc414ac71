#include "combat/state/events.hpp"

#include <utility>

namespace lockhit {
namespace {

template <class Enum>
std::string_view label_of(Enum value) {
    const auto index = static_cast<std::size_t>(value);
    return index < detail::words_of<Enum>.size() ? detail::words_of<Enum>[index] : std::string_view{};
}

} // namespace

std::string_view to_string(EventKind kind) {
    return label_of(kind);
}

std::string_view to_string(Blockage blockage) {
    return label_of(blockage);
}

std::string_view to_string(Limit limit) {
    return label_of(limit);
}

std::string_view to_string(Refusal refusal) {
    return label_of(refusal);
}

namespace detail {

void EventLog::clear() {
    events_.resize(0);
    of_carriers_.resize(0);
    listed_ = 0;
    outgrown_.clear();
}

std::span<const Event> EventLog::list() const {
    const std::uint32_t rows = size();
    if (list_.size() < rows) {
        outgrown_.push_back(std::exchange(list_, std::vector<Event>(rows + rows / 2 + 16)));
        listed_ = 0;
    }
    for (std::uint32_t row = listed_; row < rows; ++row) {
        events_.read(row, list_[row]);
        list_[row].carrier_id = 0;
    }
    for (std::uint32_t link = of_carriers_.size(); link-- > 0 && of_carriers_.event[link] >= listed_;) {
        list_[of_carriers_.event[link]].carrier_id = of_carriers_.carrier_id[link];
    }
    listed_ = rows;
    return {list_.data(), rows};
}

Result<void> EventLog::check() const {
    for (std::uint32_t link = 1; link < of_carriers_.size(); ++link) {
        if (of_carriers_.event[link] <= of_carriers_.event[link - 1]) {
            return of_carriers_.out_of_range(link, "event_row");
        }
    }
    return {};
}

} // namespace detail
} // namespace lockhit
