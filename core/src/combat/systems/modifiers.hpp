#pragma once

#include "combat/state/fight.hpp"

// Adding up what the modifiers of a stat, or the adjustments of a hit, do to a number.
namespace lockhit::detail {

/// `value(formula)` gives nothing for a formula that fails, which then changes nothing.
template <class Evaluate>
Change change_of(const Modifier& modifier, const Evaluate& value) {
    const auto if_given = [&value](const Value& formula) {
        return formula.given() ? value(formula) : std::nullopt;
    };
    Change change{.add = if_given(modifier.add).value_or(Precise{}),
                  .percent = if_given(modifier.percent).value_or(Precise{}),
                  .multiply = if_given(modifier.multiply),
                  .set = if_given(modifier.set),
                  .floor = if_given(modifier.floor),
                  .cap = if_given(modifier.cap),
                  .group = modifier.group.id};
    return change;
}

/// Has `sum` do what `change` does as well.
void add_change(Change& sum, const Change& change);

/// (base + `add`) x (1 + `percent`) x `multiply`, or else `set`. Then comes the floor, and last the cap.
[[nodiscard]] Precise changed(Precise base, const Change& change);

/// Of the changes from `first` on, drops each that a stronger one of its group outweighs.
void keep_strongest(std::vector<Change>& changes, std::size_t first, Precise base);

} // namespace lockhit::detail
