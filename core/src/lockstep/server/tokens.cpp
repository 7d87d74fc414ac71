#include "lockstep/server/tokens.hpp"

#include "base/propagate.hpp"
#include "lockstep/limits.hpp"
#include "lockstep/wire/packets.hpp"

#include <algorithm>

namespace lockhit::detail::lockstep {
namespace {

/// Takes the same time wherever the first wrong byte is.
bool is_token(std::string_view shown, std::string_view token) {
    std::size_t difference = shown.size() ^ token.size();
    for (std::size_t i = 0; i < std::min(shown.size(), token.size()); ++i) {
        difference |= static_cast<std::uint8_t>(shown[i] ^ token[i]);
    }
    return difference == 0 && !token.empty();
}

std::string seat_name(Seat seat) {
    return "seat " + std::to_string(static_cast<int>(seat));
}

Result<void> check_length(const std::string& name, std::string_view text, std::size_t most) {
    return text.size() <= most ? Result<void>{}
                               : Error{name + " has " + std::to_string(text.size()) +
                                       " bytes, and may have at most " + std::to_string(most)};
}

} // namespace

Tokens::Tokens(const ServerDef& def) {
    for (std::size_t seat = 0; seat < def.seat_tokens.size(); ++seat) {
        locks_[static_cast<Seat>(seat)].token = def.seat_tokens[seat];
    }
    locks_[no_seat].token = def.spectator_token;
}

Result<void> Tokens::check(Seat seat, std::string_view token) const {
    LOCKHIT_RETURN_IF_ERROR(check_seat(seat));
    const Lock& lock = locks_.find(seat)->second;
    if (is_token(token, lock.token)) {
        return {};
    }
    if (is_token(token, lock.revoked)) {
        return Error{std::string{kick_notice} + (seat == no_seat ? "the spectators" : seat_name(seat)) +
                     (lock.reason.empty() ? "" : ": " + lock.reason)};
    }
    if (seat != no_seat) {
        return Error{"that is not the token of " + seat_name(seat)};
    }
    return Error{lock.token.empty() ? "the server has no spectator_token, so it takes no spectators"
                                    : "that is not the spectators' token"};
}

Result<void> Tokens::revoke(Seat seat, std::string_view reason, std::string_view next_token) {
    LOCKHIT_RETURN_IF_ERROR(check_seat(seat));
    LOCKHIT_RETURN_IF_ERROR(check_length("the reason", reason, max_kick_reason_bytes));
    LOCKHIT_RETURN_IF_ERROR(check_length("the next token", next_token, max_token_bytes));
    Lock& lock = locks_[seat];
    if (is_token(next_token, lock.token)) {
        return Error{"the next token is the one being revoked, so the client would come straight back"};
    }
    if (!lock.token.empty()) {
        lock.revoked = lock.token;
        lock.reason = reason;
    }
    lock.token = next_token;
    return {};
}

Result<void> Tokens::check_seat(Seat seat) const {
    return locks_.count(seat) != 0 ? Result<void>{}
                                   : Error{"there is no " + seat_name(seat) + ": the last is " +
                                           std::to_string(locks_.size() - 2)};
}

} // namespace lockhit::detail::lockstep
