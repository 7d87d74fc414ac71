#pragma once

#include "combat/fight/fight.hpp"

namespace lockhit::detail {

/// Applies any effect but damage, which `resolve_hits` deals all at once.
void apply_effect(Fight& fight, const Hit& hit);

} // namespace lockhit::detail
