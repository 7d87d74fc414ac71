#include "failure.hpp"

#include "lockhit/base/text.hpp"
#include "lockhit/selftest/selftest.hpp"

#include <algorithm>
#include <array>

namespace lockhit::c {
namespace {

/// Fixed in size, so that noting an error cannot fail, and a thread's end runs no code of an unloaded
/// library.
struct LastError {
    std::array<char, 2048> message;
    std::uint64_t count;
};

thread_local LastError last_error{};

void note_pieces(std::initializer_list<std::string_view> pieces) noexcept {
    std::size_t length = 0;
    for (const std::string_view piece : pieces) {
        std::size_t kept = std::min(piece.size(), last_error.message.size() - 1 - length);
        while (kept > 0 && kept < piece.size() && (static_cast<unsigned char>(piece[kept]) & 0xC0) == 0x80) {
            --kept;
        }
        length += piece.copy(last_error.message.data() + length, kept);
    }
    last_error.message[length] = '\0';
    ++last_error.count;
}

static_assert(static_cast<int>(ErrorCode::invalid) + 1 == LOCKHIT_INVALID &&
              static_cast<int>(ErrorCode::io) + 1 == LOCKHIT_IO);

} // namespace

Failure::Failure(const Error& error)
    : std::runtime_error{error.message}, result_{error.code == ErrorCode::kicked
                                                     ? LOCKHIT_KICKED
                                                     : static_cast<LockhitResult>(error.code) + 1} {}

void refuse(const std::string& message) {
    throw Failure{LOCKHIT_INVALID, message};
}

void refuse_null(const char* name) {
    refuse(std::string{name} + " is null");
}

void refuse_range(const char* name, std::int64_t value, std::int64_t least, std::int64_t most) {
    refuse(std::string{name} + " is " + std::to_string(value) + ", which is outside " +
           std::to_string(least) + " to " + std::to_string(most));
}

LockhitResult note_exception(const char* function) noexcept {
    try {
        throw;
    } catch (const Failure& failure) {
        failure.is_misuse() ? note_pieces({function, ": ", failure.what()}) : note_pieces({failure.what()});
        return failure.result();
    } catch (const std::bad_alloc&) {
        note_pieces({function, ": out of memory"});
        return LOCKHIT_OUT_OF_MEMORY;
    } catch (const std::exception& exception) {
        note_pieces({function, ": ", exception.what()});
    } catch (...) {
        note_pieces({function, ": a callback threw an exception"});
    }
    return LOCKHIT_INVALID;
}

void note_message(const std::string& message) {
    note_pieces({message});
}

Result<void> result_of(const char* name, const std::function<LockhitResult()>& callback) {
    const std::uint64_t errors_before = last_error.count;
    const LockhitResult result = callback();
    if (result == LOCKHIT_OK) {
        return {};
    }
    const bool has_code = result >= LOCKHIT_INVALID && result <= LOCKHIT_IO;
    return Error{last_error.count != errors_before
                     ? last_error.message.data()
                     : std::string{name} + " returned " + std::to_string(result),
                 has_code ? static_cast<ErrorCode>(result - 1) : ErrorCode::invalid};
}

} // namespace lockhit::c

using namespace lockhit;
using namespace lockhit::c;

const char* lockhit_last_error() {
    return last_error.message.data();
}

LockhitResult lockhit_fail(LockhitResult result, const char* message) {
    const LockhitResult noted =
        guarded(__func__, [&] { note_message(printable(need_text(message, "message"))); });
    return noted == LOCKHIT_OK ? result : noted;
}

LockhitResult lockhit_selftest() {
    return guarded(__func__, [] {
        for (const SelftestPart& part : selftest().parts) {
            if (!part.passed()) {
                throw Failure{LOCKHIT_UNSUPPORTED, part.name + ": " + part.difference};
            }
        }
    });
}
