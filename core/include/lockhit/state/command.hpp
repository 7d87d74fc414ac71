#pragma once

#include "lockhit/base/result.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace lockhit {

/// A moment of a match. `Tick{0}` is the starting state, and `Tick{n}` the state once n ticks have run.
enum class Tick : std::uint32_t {};

/// The number of ticks that have run.
[[nodiscard]] constexpr std::uint32_t count(Tick tick) {
    return static_cast<std::uint32_t>(tick);
}

/// So many ticks later, or the last tick that there is.
[[nodiscard]] constexpr Tick operator+(Tick tick, std::uint32_t ticks) {
    return Tick{ticks > UINT32_MAX - count(tick) ? UINT32_MAX : count(tick) + ticks};
}

/// A player's place in a match, from `Seat{0}` to `Seat{254}`.
enum class Seat : std::uint8_t {};

/// Stands for nobody, as the owner of a unit or the cause of an event.
inline constexpr Seat no_seat{255};

/// The most bytes in one command.
inline constexpr std::size_t max_command_bytes = 1024;

/// What a command tells the simulation.
enum class CommandKind : std::uint8_t {
    order,       ///< Bytes from the player, which only the simulation understands.
    seat_joined, ///< The seat was taken.
    seat_left,   ///< The seat was given up.
};

/// One input to a tick, from a seat. One of up to 32 bytes allocates nothing.
class Command {
public:
    /// An order with no bytes from seat 0.
    Command() = default;
    /// A command with no bytes. `number` counts the seat's commands, and ties events to their cause.
    Command(CommandKind kind, Seat seat, std::uint32_t number) : number_{number}, kind_{kind}, seat_{seat} {}

    /// An order. Over `max_command_bytes` is an error.
    static Result<Command> order(Seat seat, std::uint32_t number, std::span<const std::uint8_t> bytes);

    [[nodiscard]] CommandKind kind() const { return kind_; }
    [[nodiscard]] Seat seat() const { return seat_; }
    [[nodiscard]] std::uint32_t number() const { return number_; }
    /// Valid while the command is.
    [[nodiscard]] std::span<const std::uint8_t> bytes() const {
        return long_.empty() ? std::span<const std::uint8_t>{short_.data(), short_size_} : long_;
    }

    bool operator==(const Command&) const = default;

private:
    std::uint32_t number_ = 0;
    CommandKind kind_ = CommandKind::order;
    Seat seat_{};
    std::uint8_t short_size_ = 0;
    std::array<std::uint8_t, 32> short_{};
    std::vector<std::uint8_t> long_;
};

} // namespace lockhit
