#pragma once

#include "combat/systems/formulas/formulas.hpp"

namespace lockhit::detail {

/// Whom one action or carrier has hit, as its `HitMemory` wants it kept.
class HitRecord {
public:
    HitRecord(const Action& action, const ActionContext& context);
    HitRecord(const Fight& fight, std::uint32_t carrier);

    /// Whether the unit may be hit, leaving `max_hits` aside.
    [[nodiscard]] bool admits(const Scope& scope, UnitId unit) const;
    /// How many more hits `max_hits` allows.
    [[nodiscard]] std::uint32_t hits_left(const Scope& scope) const;
    /// Notes a hit. If there is no room to, the hit must not be made.
    [[nodiscard]] bool note(Fight& fight, UnitId unit) const;

private:
    [[nodiscard]] MemoryKey key(Topic topic, UnitId unit = {}) const {
        return {owner_, topic, row_, subject_, unit};
    }

    const HitMemory& memory_;
    Owner owner_ = Owner::cast;
    std::uint32_t row_ = no_row;
    std::uint32_t subject_ = 0;
    bool remembers_units_ = false;
};

} // namespace lockhit::detail
