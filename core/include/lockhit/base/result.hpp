#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

namespace lockhit {

/// What kind of thing went wrong, for code to act on. People read `Error::message`.
enum class ErrorCode : std::uint8_t {
    invalid,     ///< Text or a value that breaks a stated rule or limit.
    corrupt,     ///< Stored bytes that are damaged, or are not what they should be.
    incomplete,  ///< Stored bytes that are sound but stop early.
    unsupported, ///< Sound data that needs another build or another simulation.
    full,        ///< A pool has no free slot.
    io,          ///< A read or write failed.
    kicked,      ///< The server has kicked this client.
};

/// A refusal. The message names the place and the cause on one line, and is safe to print.
struct Error {
    std::string message;
    ErrorCode code = ErrorCode::invalid;

    /// The same error, with `place` and a colon in front of the message.
    [[nodiscard]] Error at(std::string_view place) const {
        return {std::string{place} + ": " + message, code};
    }
};

/// A value, or the error that stood in its way. Test it before using `*` or `->`.
template <class T>
class [[nodiscard]] Result {
public:
    Result(T value) : value_{std::move(value)} {}
    Result(Error error) : error_{std::move(error)} {}

    explicit operator bool() const { return value_.has_value(); }
    T& operator*() & { return *value_; }
    const T& operator*() const& { return *value_; }
    T operator*() && { return std::move(*value_); }
    T* operator->() { return &*value_; }
    const T* operator->() const { return &*value_; }
    /// The error. Its message is empty when there is a value.
    [[nodiscard]] const Error& error() const { return error_; }
#ifdef __cpp_exceptions
    /// The value, or else throws a `std::runtime_error` with the error's message.
    T or_throw() && {
        return value_ ? std::move(*value_) : throw std::runtime_error{error_.message};
    }
#endif

private:
    std::optional<T> value_;
    Error error_;
};

/// Success, or an error.
template <>
class [[nodiscard]] Result<void> {
public:
    Result() = default;
    Result(Error error) : error_{std::move(error)}, failed_{true} {}

    explicit operator bool() const { return !failed_; }
    /// The error. Its message is empty on success.
    [[nodiscard]] const Error& error() const { return error_; }
#ifdef __cpp_exceptions
    /// Throws a `std::runtime_error` with the error's message, if there is one.
    void or_throw() const {
        if (failed_) {
            throw std::runtime_error{error_.message};
        }
    }
#endif

private:
    Error error_;
    bool failed_ = false;
};

} // namespace lockhit
