#include "lockhit/state/command.hpp"

#include <algorithm>

namespace lockhit {

Result<Command> Command::order(Seat seat, std::uint32_t number, std::span<const std::uint8_t> bytes) {
    if (bytes.size() > max_command_bytes) {
        return Error{"a command has at most " + std::to_string(max_command_bytes) + " bytes, not " +
                     std::to_string(bytes.size())};
    }
    Command command{CommandKind::order, seat, number};
    if (bytes.size() > command.short_.size()) {
        command.long_.assign(bytes.begin(), bytes.end());
    } else {
        std::copy(bytes.begin(), bytes.end(), command.short_.begin());
        command.short_size_ = static_cast<std::uint8_t>(bytes.size());
    }
    return command;
}

} // namespace lockhit
