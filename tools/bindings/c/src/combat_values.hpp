#pragma once

#include "buffers.hpp"
#include "lockhit/combat/hooks.hpp"
#include "lockhit/combat/order.hpp"
#include "values.hpp"

// Ids, orders and hook calls, between C and C++.
namespace lockhit::c {

// The index is stored plus one, so that a zeroed field is nobody.
inline UnitId read_unit_id(LockhitUnitId id) {
    return {static_cast<std::uint32_t>(LOCKHIT_UNIT_INDEX(id)),
            static_cast<std::uint32_t>(LOCKHIT_UNIT_GENERATION(id))};
}

inline LockhitUnitId to_c(UnitId id) {
    return std::uint64_t{id.index + 1U} << 32 | id.generation;
}

/// For a list, which cannot choose among the overloads of `to_c`.
inline LockhitUnitId unit_id_to_c(UnitId id) {
    return to_c(id);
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

inline Team read_team(std::uint32_t team, const char* name = "team") {
    return within<Team>(team, name, 0, UINT8_MAX);
}

/// Zero stands for the default.
inline int read_level(std::uint32_t level) {
    return level == 0 ? 1 : within<int>(level, "level", 1, UINT8_MAX);
}

inline Order read_order(const LockhitOrder* pointer) {
    const LockhitOrder order = read_struct(pointer, "order");
    return {one_of(order.kind, "order.kind", OrderKind::sell),
            read_unit_id(order.unit),
            read_slot(order.slot),
            read_unit_id(order.target),
            read_point(order.point, "order.point"),
            read_entry<SkillId>(order.item, "order.item"),
            order.queued != 0};
}

inline LockhitOrder order_to_c(const Order& order) {
    return {.size = sizeof(LockhitOrder),
            .kind = static_cast<std::uint32_t>(order.kind),
            .unit = to_c(order.unit),
            .target = to_c(order.target),
            .point = to_c(order.point),
            .slot = order.slot,
            .reserved = 0,
            .item = entry_to_c(order.item),
            .queued = to_c(order.queued)};
}

inline Command read_selection_order(Seat seat, std::uint32_t number, const LockhitOrder* order,
                                    const LockhitUnitId* units, std::uint32_t unit_count) {
    const std::span given = read_array(units, unit_count, "units");
    std::vector<UnitId> selection(given.size());
    std::transform(given.begin(), given.end(), selection.begin(), read_unit_id);
    return value_of(to_command(seat, number, read_order(order), selection));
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
