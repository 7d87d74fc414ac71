#include "lockhit/math/drawing.hpp"
#include "lockhit/math/literals.hpp"

#include "support/catch.hpp"

#include <cmath>

namespace lockhit::test {
namespace {

using namespace literals;

TEST_CASE("a number converts for drawing by its own scale") {
    CHECK(to_double(-2.5_fx) == -2.5);
    CHECK(to_double(Fixed::max()) == 32768 - 0x1p-16);
    CHECK(to_double(1e12_amt) == 1e12);
    CHECK(to_double(25_pct) == 0.25);
}

TEST_CASE("a heading in radians wraps and an arc does not") {
    const double quarter = std::acos(0.0);
    CHECK(std::abs(to_radians(-450_deg) + 5 * quarter) < 1e-12);
    CHECK(std::abs(to_radians(Angle{-450_deg}) - 3 * quarter) < 1e-12);
}

} // namespace
} // namespace lockhit::test
