#include "combat/state/unit_rows.hpp"

namespace lockhit::detail {

std::uint32_t UnitRows::append(std::uint32_t owner) {
    const std::uint32_t row = add_row();
    unit[row] = owner;
    next_.push_back(no_row);
    first_.resize(std::max<std::size_t>(first_.size(), owner + 1), no_row);
    std::uint32_t* link = &first_[owner];
    while (*link != no_row) {
        link = &next_[*link];
    }
    return *link = row;
}

void UnitRows::end(std::uint32_t row) {
    std::uint32_t* link = &first_[unit[row]];
    while (*link != row) {
        link = &next_[*link];
    }
    *link = next_[row];
    unit[row] = no_row;
    has_ended_rows_ = true;
}

void UnitRows::end_all_of(std::uint32_t owner) {
    while (first_of(owner) != no_row) {
        end(first_[owner]);
    }
}

void UnitRows::erase_ended() {
    if (has_ended_rows_) {
        erase_if([this](std::uint32_t row) { return unit[row] == no_row; });
        link();
    }
}

void UnitRows::link() {
    std::fill(first_.begin(), first_.end(), no_row);
    next_.resize(size());
    has_ended_rows_ = false;
    for (std::uint32_t row = size(); row-- > 0;) {
        if (unit[row] == no_row) {
            has_ended_rows_ = true;
        } else {
            first_.resize(std::max<std::size_t>(first_.size(), unit[row] + 1), no_row);
            next_[row] = std::exchange(first_[unit[row]], row);
        }
    }
}

} // namespace lockhit::detail
