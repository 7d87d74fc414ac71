#include "combat/systems/modifiers.hpp"

namespace lockhit::detail {
namespace {

Precise unsigned_size(Precise number) {
    return std::max(number, -number);
}

/// How far it moves the number by itself. That says nothing of a share of zero, so its own size comes next.
/// Of two that pull equally both ways, the one that lowers the number counts.
std::array<Precise, 3> strength_of(const Change& change, Precise base) {
    const Precise one = Precise::from_int(1);
    const Precise alone = changed(base, change);
    return {unsigned_size(alone - base),
            unsigned_size(change.add) + unsigned_size(change.percent) +
                unsigned_size(change.multiply.value_or(one) - one),
            -alone};
}

} // namespace

void add_change(Change& sum, const Change& change) {
    sum.add = sum.add + change.add;
    sum.percent = sum.percent + change.percent;
    if (change.multiply) {
        sum.multiply = sum.multiply ? *sum.multiply * *change.multiply : *change.multiply;
    }
    if (change.set) {
        sum.set = std::min(sum.set.value_or(*change.set), *change.set);
    }
    if (change.floor) {
        sum.floor = std::max(sum.floor.value_or(*change.floor), *change.floor);
    }
    if (change.cap) {
        sum.cap = std::min(sum.cap.value_or(*change.cap), *change.cap);
    }
}

Precise changed(Precise base, const Change& change) {
    const Precise one = Precise::from_int(1);
    Precise value = change.set ? *change.set
                               : (base + change.add) * std::max(one + change.percent, Precise{}) *
                                     change.multiply.value_or(one);
    value = std::max(value, change.floor.value_or(value));
    return std::min(value, change.cap.value_or(value));
}

void keep_strongest(std::vector<Change>& changes, std::size_t first, Precise base) {
    std::size_t kept = first;
    for (std::size_t next = first; next < changes.size(); ++next) {
        const Change change = changes[next];
        std::size_t rival = change.group == no_entry ? kept : first;
        while (rival < kept && changes[rival].group != change.group) {
            ++rival;
        }
        if (rival == kept) {
            changes[kept++] = change;
        } else if (strength_of(change, base) > strength_of(changes[rival], base)) {
            changes[rival] = change;
        }
    }
    changes.resize(kept);
}

} // namespace lockhit::detail
