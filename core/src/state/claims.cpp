#include "state/claims.hpp"

#include "lockhit/base/text.hpp"
#include "state/columns.hpp"

namespace lockhit::detail {

Claim claim(const Simulation& simulation) {
    Claim held = SimulationAccess::claim(simulation).lock();
    if (!held) {
        SimulationAccess::claim(simulation) = held = std::make_shared<const bool>();
    }
    return held;
}

bool is_claimed(const Simulation& simulation) {
    return !SimulationAccess::claim(simulation).expired();
}

Result<void> check_name(const Simulation& simulation) {
    if (SimulationAccess::has_anothers_name(simulation)) {
        return Error{"a class that derives from World needs a name of its own in its WorldDef: under " +
                     in_quotes(simulation.info().name) + " its replays would be run by a plain one"};
    }
    return {};
}

} // namespace lockhit::detail
