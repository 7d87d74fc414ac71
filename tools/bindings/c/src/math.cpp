#include "buffers.hpp"
#include "lockhit/math/decimal.hpp"
#include "values.hpp"

using namespace lockhit;
using namespace lockhit::c;

namespace {

/// Calls `use` with a zero of the number type that `type` names.
template <class Use>
void with_number_type(std::uint32_t type, const Use& use) {
    switch (within(type, "type", LOCKHIT_TYPE_FIXED, LOCKHIT_TYPE_ARC)) {
    case LOCKHIT_TYPE_FIXED:
        return use(Fixed{});
    case LOCKHIT_TYPE_AMOUNT:
        return use(Amount{});
    case LOCKHIT_TYPE_RATIO:
        return use(Ratio{});
    case LOCKHIT_TYPE_WIDE:
        return use(Wide{});
    case LOCKHIT_TYPE_ANGLE:
        return use(Angle{});
    default:
        return use(Arc{});
    }
}

template <class T>
T read_any_number(std::int64_t raw) {
    if constexpr (std::is_same_v<T, Angle>) {
        return Angle::from_raw(within<std::uint32_t>(raw, "value", 0, UINT32_MAX));
    } else if constexpr (std::is_same_v<T, Arc>) {
        return Arc::from_raw(read_number<Wide>(raw, "value").raw());
    } else {
        return read_number<T>(raw, "value");
    }
}

template <class Drawn, class Draw>
LockhitResult draw_into(const char* function, LockhitRng* state, Drawn* result, const Draw& draw) {
    return guarded(function, [&] {
        Drawn& drawn = need(result, "the place for the result");
        Rng rng = read_rng(state);
        drawn = draw(rng);
        *state = to_c(rng);
    });
}

} // namespace

LockhitResult lockhit_number_parse(uint32_t type, const char* text, int64_t* value) {
    return guarded(__func__, [&] {
        with_number_type(type, [&](auto zero) {
            need(value, "value") = value_of(parse<decltype(zero)>(need_text(text, "text"))).raw();
        });
    });
}

LockhitResult lockhit_number_text(uint32_t type, int64_t value, char* text, uint32_t capacity,
                                  uint32_t* count) {
    return guarded(__func__, [&] {
        with_number_type(type, [&](auto zero) {
            write_text(to_string(read_any_number<decltype(zero)>(value)), text, capacity, count);
        });
    });
}

LockhitResult lockhit_rng_next(LockhitRng* rng, uint64_t* bits) {
    return draw_into(__func__, rng, bits, [](Rng& from) { return from.next(); });
}

LockhitResult lockhit_rng_between(LockhitRng* rng, int64_t low, int64_t high, int64_t* value) {
    return draw_into(__func__, rng, value, [&](Rng& from) { return from.between(low, high); });
}

LockhitResult lockhit_rng_chance(LockhitRng* rng, LockhitRatio probability, LockhitBool* won) {
    return draw_into(__func__, rng, won, [&](Rng& from) {
        return to_c(from.chance(read_number<Ratio>(probability, "probability")));
    });
}

LockhitResult lockhit_rng_angle(LockhitRng* rng, LockhitAngle* angle) {
    return draw_into(__func__, rng, angle, [](Rng& from) { return from.angle().raw(); });
}
