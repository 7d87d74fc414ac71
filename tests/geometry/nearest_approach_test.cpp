#include "geometry/nearest_approach.hpp"
#include "lockhit/geometry/hit.hpp"
#include "lockhit/geometry/shape_text.hpp"
#include "lockhit/math/literals.hpp"
#include "lockhit/math/rng.hpp"
#include "support/catch.hpp"

#include <array>

using namespace lockhit;
using namespace lockhit::literals;

TEST_CASE("no moment of a sweep is nearer than its nearest approach") {
    // The gap to the last three dips more than once.
    const std::array texts{"circle radius=0.3", "rect length=4 width=0.5", "ring inner=5 radius=6",
                           "sector radius=4 inner=3 angle=250",
                           "circle radius=1 at=(3 1) + circle radius=1 at=(-3 0)"};
    Rng rng{5};
    const auto any_point = [&rng] {
        const Fixed x = rng.between(-9_fx, 9_fx);
        return Vec2{x, rng.between(-9_fx, 9_fx)};
    };
    detail::Blender blender;
    int between_the_ends = 0;
    for (std::size_t round = 0; round < 200; ++round) {
        CAPTURE(round);
        const Shape shape = *parse_shape(texts[round % texts.size()]);
        const detail::MovingShape moving{.shape = &shape,
                                         .from = any_point(),
                                         .to = any_point(),
                                         .heading = rng.angle(),
                                         .turn = Arc::full_turn() / 8 * static_cast<std::int64_t>(round % 3)};
        const MovingBody body{any_point(), any_point(), 0.25_fx};
        const auto gap_at = [&](Wide time) {
            return distance(shape, moving.pose_at(time), {position_at(body, time), body.radius});
        };
        Amount sampled = Amount::max();
        for (int nth = 0; nth <= 256; ++nth) {
            sampled = std::min(sampled, gap_at(Wide::from_fraction(nth, 256)));
        }
        const detail::Approach nearest = detail::nearest_approach(moving, body, blender);
        REQUIRE(nearest.gap == gap_at(nearest.time));
        REQUIRE(nearest.gap.raw() <= sampled.raw() + 32);
        between_the_ends +=
            nearest.gap > 0_amt && nearest.gap < std::min(gap_at({}), gap_at(Wide::from_int(1))) ? 1 : 0;
    }
    CHECK(between_the_ends > 40);
}
