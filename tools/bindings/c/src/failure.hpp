#pragma once

#include "lockhit/base/result.hpp"
#include "lockhit/lockhit.h"

#include <functional>
#include <stdexcept>
#include <type_traits>

// Inside the C library a refusal is thrown, and `guarded` turns it into a result at the edge.
namespace lockhit::c {

class Failure : public std::runtime_error {
public:
    /// A fault in how the library was called. The function's name is put in front of the message.
    Failure(LockhitResult result, const std::string& message)
        : std::runtime_error{message}, result_{result}, is_misuse_{true} {}
    /// An error that names its own place.
    explicit Failure(const Error& error);

    [[nodiscard]] LockhitResult result() const { return result_; }
    [[nodiscard]] bool is_misuse() const { return is_misuse_; }

private:
    LockhitResult result_;
    bool is_misuse_ = false;
};

[[noreturn]] void refuse(const std::string& message);
[[noreturn]] void refuse_null(const char* name);
[[noreturn]] void refuse_range(const char* name, std::int64_t value, std::int64_t least, std::int64_t most);

/// Call from a handler: notes the exception as this thread's last error.
LockhitResult note_exception(const char* function) noexcept;
void note_message(const std::string& message);

/// Runs a callback that returns a result, and gives its failure with the message that it left.
Result<void> result_of(const char* name, const std::function<LockhitResult()>& callback);

template <class Body>
LockhitResult guarded(const char* function, const Body& body) noexcept {
    try {
        body();
        return LOCKHIT_OK;
    } catch (...) {
        return note_exception(function);
    }
}

template <class T>
T& need(T* pointer, const char* name) {
    if (pointer == nullptr) {
        refuse_null(name);
    }
    return *pointer;
}

inline std::string_view need_text(const char* text, const char* name) {
    return &need(text, name);
}

/// `value` as a `T`, if it is from `least` to `most`.
template <class T = std::int64_t>
T within(std::int64_t value, const char* name, std::int64_t least, std::int64_t most) {
    if (value < least || value > most) {
        refuse_range(name, value, least, most);
    }
    return static_cast<T>(value);
}

/// The enumerator of that number, where `last` is the enum's last.
template <class Enum>
Enum one_of(std::uint32_t value, const char* name, Enum last) {
    return within<Enum>(value, name, 0, static_cast<std::int64_t>(last));
}

template <class T>
requires(!std::is_void_v<T>) T value_of(Result<T> result) {
    if (!result) {
        throw Failure{result.error()};
    }
    return *std::move(result);
}

inline void value_of(const Result<void>& result) {
    if (!result) {
        throw Failure{result.error()};
    }
}

} // namespace lockhit::c
