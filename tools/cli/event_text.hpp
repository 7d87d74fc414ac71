#pragma once

#include "lockhit/rules/scenario.hpp"

#include <string>

namespace lockhit::cli {

/// Calls a unit what its scenario does, or else by its type and index, as in `archer[17]`.
class UnitNames {
public:
    /// Both must outlast it.
    UnitNames(const Scenario& scenario, const World& world) : scenario_{scenario}, world_{world} {}

    /// Empty for `no_unit`.
    [[nodiscard]] std::string operator()(UnitId id) const;

private:
    const Scenario& scenario_;
    const World& world_;
};

/// One line for each event of the world's last tick.
void print_events(const World& world, const UnitNames& names, bool as_json);

} // namespace lockhit::cli
