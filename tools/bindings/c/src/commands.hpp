#pragma once

#include "lifetimes.hpp"
#include "lockhit/state/command.hpp"
#include "lockhit/state/event_key.hpp"

/// It cannot be changed while anything holds it, so a callback cannot pull it from under a step.
struct LockhitCommands final : lockhit::c::Counted {
    LockhitCommands() = default;
    /// A list to lend to a callback.
    explicit LockhitCommands(std::span<const lockhit::Command> commands) : all{commands} { hold(); }

    std::vector<lockhit::Command> own;
    std::span<const lockhit::Command> all;
};

namespace lockhit::c {

inline std::span<const Command> commands_in(const LockhitCommands* optional) {
    return optional != nullptr ? optional->all : std::span<const Command>{};
}

/// A seat, or nobody's.
inline Seat read_seat(std::uint32_t seat, const char* name) {
    return one_of(seat, name, no_seat);
}

inline LockhitCommand to_c(const Command& command) {
    return {sizeof(LockhitCommand),
            static_cast<std::uint32_t>(command.kind()),
            static_cast<std::uint32_t>(command.seat()),
            command.number(),
            command.bytes().data(),
            command.bytes().size()};
}

inline LockhitEventKey to_c(const EventKey& key) {
    return {static_cast<std::uint32_t>(key.seat), key.number, key.ordinal};
}

} // namespace lockhit::c
