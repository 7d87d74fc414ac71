#pragma once

#include <compare>
#include <cstdint>
#include <type_traits>

namespace lockhit {

/// A span of time, or a reading of a clock. Machines need not share a clock, and
/// the library reads none: the game tells it the time.
class Microseconds {
public:
    constexpr Microseconds() = default;
    constexpr explicit Microseconds(std::int64_t count) : count_{count} {}

    /// From a standard duration of whole units, such as `150ms`. Parts of a microsecond are dropped.
    template <class Duration, class Unit = typename Duration::period,
              class = std::enable_if_t<std::is_integral_v<typename Duration::rep>>>
    constexpr Microseconds(Duration duration) : count_{duration.count() * Unit::num} {
        if constexpr (Unit::den % 1'000'000 == 0) {
            count_ /= Unit::den / 1'000'000;
        } else {
            count_ = count_ * 1'000'000 / Unit::den;
        }
    }

    [[nodiscard]] static constexpr Microseconds milliseconds(std::int64_t count) {
        return Microseconds{count * 1000};
    }
    [[nodiscard]] static constexpr Microseconds seconds(std::int64_t count) {
        return milliseconds(count * 1000);
    }

    [[nodiscard]] constexpr std::int64_t count() const { return count_; }

    friend constexpr Microseconds operator+(Microseconds a, Microseconds b) {
        return Microseconds{a.count_ + b.count_};
    }
    friend constexpr Microseconds operator-(Microseconds a, Microseconds b) {
        return Microseconds{a.count_ - b.count_};
    }
    friend constexpr Microseconds operator-(Microseconds a) { return Microseconds{-a.count_}; }
    friend constexpr Microseconds operator*(Microseconds a, std::int64_t b) {
        return Microseconds{a.count_ * b};
    }
    friend constexpr Microseconds operator*(std::int64_t a, Microseconds b) { return b * a; }
    friend constexpr Microseconds operator/(Microseconds a, std::int64_t b) {
        return Microseconds{a.count_ / b};
    }
    friend constexpr std::int64_t operator/(Microseconds a, Microseconds b) { return a.count_ / b.count_; }
    constexpr Microseconds& operator+=(Microseconds other) { return *this = *this + other; }
    constexpr Microseconds& operator-=(Microseconds other) { return *this = *this - other; }

    friend constexpr std::strong_ordering operator<=>(Microseconds, Microseconds) = default;

private:
    std::int64_t count_ = 0;
};

} // namespace lockhit
