// The examples of docs/numbers.md.
#include <lockhit/math/decimal.hpp>
#include <lockhit/math/direction.hpp>
#include <lockhit/math/literals.hpp>
#include <lockhit/math/rng.hpp>

#include <iostream>

using namespace lockhit;
using namespace lockhit::literals;

namespace {

void arithmetic() {
    constexpr Fixed speed = 4.5_fx;
    constexpr Amount health = 1'000'000'000'000_amt;
    static_assert(speed / 2 == 2.25_fx);
    static_assert(health * 20_pct == 200'000'000'000_amt);
    static_assert(30'000_fx + 30'000_fx == Fixed::max());
    static_assert(length_squared({3000_fx, 4000_fx}) == square(5000_fx));
}

bool angles() {
    const Angle heading = 450_deg;                       // wraps to 90
    const Vec2 stride = Direction{heading} * 2_fx;       // (0, 2)
    const Arc turn = heading.turn_to(atan2(1_fx, 1_fx)); // -45 degrees
    return stride == Vec2{0_fx, 2_fx} && turn == -45_deg;
}

bool text() {
    const Result<Ratio> chance = parse<Ratio>("12.5%");
    if (!chance) {
        std::cerr << chance.error().message << '\n';
        return false;
    }
    std::cout << to_string(*chance) << '\n'; // 0.125
    return to_string(*chance) == "0.125";
}

bool random_numbers() {
    Rng rng{7};
    const Amount roll = rng.between(90_amt, 110_amt);
    const bool critical = rng.chance(25_pct);
    const Amount damage = critical ? roll * 2 : roll;
    return damage >= 90_amt && damage <= 220_amt;
}

} // namespace

int main() {
    arithmetic();
    return angles() && text() && random_numbers() ? 0 : 1;
}
