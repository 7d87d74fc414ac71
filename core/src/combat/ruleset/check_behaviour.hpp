#pragma once

#include "combat/ruleset/build.hpp"

// Checks of what units see, and of what they do by themselves.
namespace lockhit::detail {

void check_vision_range(std::string_view key, const Levels& range, Problems& problems);
void check_vision(const UnitType& unit, const Rules& rules, Problems& problems);
void check_behaviour(const UnitType& unit, const Rules& rules, Problems& problems);
void check_route(const NamedRoute& route, Problems& problems);

} // namespace lockhit::detail
