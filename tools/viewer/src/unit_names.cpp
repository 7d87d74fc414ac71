#include "viewer/unit_names.hpp"

namespace lockhit::viewer {
namespace {

std::string with_index(std::string_view name, UnitId id) {
    return std::string{name} + '[' + std::to_string(id.index) + ']';
}

} // namespace

UnitNames::UnitNames(const Metadata& metadata, const World& world)
    : names_{metadata.begin(), metadata.end()}, world_{&world} {}

bool UnitNames::has_own_name(UnitId id) const {
    return id.generation == 0 && names_.count(with_index("unit", id)) != 0;
}

std::string UnitNames::operator()(UnitId id) const {
    const std::optional<UnitView> unit = world_->unit(id);
    return (*this)(id, unit ? unit->type : UnitTypeId::none);
}

std::string UnitNames::operator()(UnitId id, UnitTypeId type) const {
    if (id == no_unit || has_own_name(id)) {
        return id == no_unit ? "" : names_.at(with_index("unit", id));
    }
    return with_index(type == UnitTypeId::none ? "unit" : world_->rules().name_of(type), id);
}

} // namespace lockhit::viewer
