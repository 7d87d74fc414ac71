#pragma once

#include "lockhit/combat/world.hpp"
#include "lockhit/replay/header.hpp"

#include <map>
#include <string>

namespace lockhit::viewer {

/// Calls a unit what a replay's metadata does, or else by its type and index, as in `archer[17]`. Show a name
/// through `printable`.
class UnitNames {
public:
    /// The world must outlast it.
    UnitNames(const Metadata& metadata, const World& world);

    /// Empty for `no_unit`.
    [[nodiscard]] std::string operator()(UnitId id) const;
    /// The same for a unit that may have left the world.
    [[nodiscard]] std::string operator()(UnitId id, UnitTypeId type) const;
    [[nodiscard]] bool has_own_name(UnitId id) const;

private:
    /// By the unit's path, which is its key in the metadata.
    std::map<std::string, std::string> names_;
    const World* world_;
};

} // namespace lockhit::viewer
