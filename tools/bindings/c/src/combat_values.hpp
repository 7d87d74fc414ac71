#pragma once

#include "buffers.hpp"
#include "lockhit/combat/hooks.hpp"
#include "lockhit/combat/order.hpp"
#include "values.hpp"

// Ids, orders and hook calls, between C and C++.
namespace lockhit::c {

// The index is stored plus one, so that a zeroed field is nobody.
inline UnitId read_unit_id(LockhitUnitId id) {
    return {static_cast<std::uint32_t>(LOCKHIT_UNIT_INDEX(id)), static_cast<std::uint32_t>(id)};
}

inline LockhitUnitId to_c(UnitId id) {
    return std::uint64_t{id.index + 1U} << 32 | id.generation;
}

// So are the rules' entries, whose `none` is the number before 0.
template <class Id>
Id read_entry(std::uint32_t id, const char* name) {
    return Id{static_cast<std::uint16_t>(within(id, name, 0, UINT16_MAX) - 1)};
}

template <class Id>
std::uint32_t entry_to_c(Id id) {
    return static_cast<std::uint16_t>(static_cast<std::uint32_t>(id) + 1);
}

inline std::uint8_t read_slot(std::uint32_t slot) {
    return within<std::uint8_t>(slot, "slot", 0, UINT8_MAX);
}

/// Zero stands for the default.
inline int read_level(std::uint32_t level) {
    return level == 0 ? 1 : within<int>(level, "level", 1, UINT8_MAX);
}

inline Order read_order(const LockhitOrder* pointer) {
    const LockhitOrder order = read_struct(pointer, "order");
    return {one_of(order.kind, "order.kind", OrderKind::cast), read_unit_id(order.unit),
            read_slot(order.slot), read_unit_id(order.target), read_point(order.point, "order.point")};
}

inline HookCall read_hook_call(const LockhitHookCall* pointer) {
    const LockhitHookCall call = read_struct(pointer, "call");
    return {read_unit_id(call.caster),
            read_unit_id(call.target),
            read_entry<SkillId>(call.skill, "call.skill"),
            read_entry<CarrierTypeId>(call.carrier, "call.carrier"),
            read_level(call.level),
            read_vec2(call.point, "call.point"),
            read_number<Amount>(call.amount, "call.amount")};
}

inline LockhitHookCall to_c(const HookCall& call) {
    return {.size = sizeof(LockhitHookCall),
            .level = static_cast<std::uint32_t>(call.level),
            .caster = to_c(call.caster),
            .target = to_c(call.target),
            .amount = call.amount.raw(),
            .point = to_c(call.point),
            .skill = entry_to_c(call.skill),
            .carrier = entry_to_c(call.carrier)};
}

} // namespace lockhit::c
