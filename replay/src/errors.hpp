#pragma once

#include "lockhit/base/result.hpp"
#include "lockhit/base/text.hpp"
#include "lockhit/state/command.hpp"

#include <cerrno>
#include <cstdint>
#include <exception>
#include <new>
#include <string>
#include <system_error>

// Making errors: of a damaged file, of the system, and of code that is not ours.
namespace lockhit::detail {

/// Streams keep no cause, so it is taken from `errno`. Clear that before the call that may fail.
inline Error io_error(std::string_view failed) {
    const int cause = errno;
    return Error{cause == 0 ? "the stream failed" : printable(std::generic_category().message(cause)),
                 ErrorCode::io}
        .at(failed);
}

inline std::string tick_text(Tick tick) {
    return std::to_string(count(tick));
}

inline Error corrupt_at(std::uint64_t offset, const std::string& fault) {
    return {"damaged at byte " + std::to_string(offset) + ": " + fault, ErrorCode::corrupt};
}

/// What `action` returns, or what it throws as an error with `code`.
template <class Action>
auto without_throwing(ErrorCode code, const Action& action) -> decltype(action()) {
    try {
        return action();
    } catch (const std::bad_alloc&) {
        return Error{"out of memory", code};
    } catch (const std::exception& thrown) {
        return Error{"stopped by an exception: " + printable(thrown.what()), code};
    } catch (...) {
        return Error{"stopped by an exception", code};
    }
}

} // namespace lockhit::detail
