#include "baselines/box2d.hpp"
#include "lockhit/math/literals.hpp"
#include "row.hpp"
#include "scene.hpp"

namespace lockhit::bench {
namespace {

using namespace literals;

constexpr std::size_t body_count = 4096;
/// Each pass tests every body against each of this many shapes.
constexpr std::size_t shape_count = 64;

Circle any_circle(Rng& rng) {
    return {rng.between(6_fx, 18_fx)};
}

Sector any_sector(Rng& rng) {
    const Fixed radius = rng.between(15_fx, 45_fx);
    return {radius, Arc::from_degrees(rng.between(30_amt, 120_amt))};
}

Rect any_rect(Rng& rng) {
    const Fixed length = rng.between(15_fx, 45_fx);
    return {length, rng.between(5_fx, 20_fx)};
}

Triangle any_triangle(Rng& rng) {
    const Vec2 right = any_point(rng, {30_fx, -15_fx}, 8_fx);
    return {{Vec2{}, right, any_point(rng, {30_fx, 15_fx}, 8_fx)}};
}

struct Options {
    /// Whether the bodies are points.
    bool points = false;
    /// Whether we call `hits` for each body, and not `find_hits` for all.
    bool singly = false;
};

/// Shapes of one kind and of many sizes, placed among bodies that fill a square 80 wide.
template <class AnyFigure>
class Batch : public Contest {
public:
    using FloatFigure = decltype(as_float(AnyFigure{}));
    using Baseline = void (*)(const FloatFigure&, FloatPose, const FloatBodies&, HitFlags);

    Batch(AnyFigure (*any_figure)(Rng&), Baseline flag_hits, Options options)
        : flag_hits_{flag_hits}, singly_{options.singly} {
        Rng rng{2};
        for (std::size_t i = 0; i < body_count; ++i) {
            const Vec2 position = any_point(rng, {}, 40_fx);
            x_.push_back(position.x);
            y_.push_back(position.y);
            radius_.push_back(options.points ? 0_fx : any_unit_radius(rng));
            float_bodies_.x.push_back(as_float(x_.back()));
            float_bodies_.y.push_back(as_float(y_.back()));
            float_bodies_.radius.push_back(as_float(radius_.back()));
        }
        for (std::size_t i = 0; i < shape_count; ++i) {
            const AnyFigure figure = any_figure(rng);
            const Vec2 anchor = any_point(rng, {}, 10_fx);
            const Pose pose = Pose::facing(anchor, rng.angle());
            casts_.push_back({figure, pose, as_float(figure), as_float(pose)});
        }
    }

    void ours() override {
        for (const Cast& cast : casts_) {
            find(cast);
        }
    }

    void baseline() override {
        for (const Cast& cast : casts_) {
            flag_hits_(cast.float_figure, cast.float_pose, float_bodies_, flags_);
        }
    }

    void compare() override {
        for (const Cast& cast : casts_) {
            const std::vector<std::uint64_t> our_hits(found_.data(), found_.data() + find(cast));
            flag_hits_(cast.float_figure, cast.float_pose, float_bodies_, flags_);
            std::vector<std::uint64_t> their_hits;
            for (std::size_t i = 0; i < body_count; ++i) {
                their_hits.insert(their_hits.end(), flags_[i], i);
            }
            expect_same_hits(cast.shape, cast.pose, our_hits, their_hits,
                             [this](std::uint64_t i) { return body(i); });
        }
    }

private:
    struct Cast {
        Shape shape;
        Pose pose;
        FloatFigure float_figure;
        FloatPose float_pose;
    };

    [[nodiscard]] Body body(std::size_t i) const { return {{x_[i], y_[i]}, radius_[i]}; }

    std::size_t find(const Cast& cast) {
        if (!singly_) {
            return find_hits(cast.shape, cast.pose, {x_, y_, radius_}, found_);
        }
        std::size_t count = 0;
        for (std::uint32_t i = 0; i < body_count; ++i) {
            found_[count] = i;
            count += hits(cast.shape, cast.pose, body(i)) ? 1U : 0U;
        }
        return count;
    }

    Baseline flag_hits_;
    bool singly_;
    std::vector<Cast> casts_;
    std::vector<Fixed> x_;
    std::vector<Fixed> y_;
    std::vector<Fixed> radius_;
    FloatBodies float_bodies_;
    std::array<std::uint32_t, body_count> found_{};
    std::array<std::uint8_t, body_count> flags_{};
};

template <class AnyFigure>
Row row(std::string_view name, AnyFigure (*any_figure)(Rng&), std::string_view baseline = "vectorised float",
        typename Batch<AnyFigure>::Baseline flag = flag_hits, Options options = {}) {
    return {name, "body", shape_count * body_count, baseline,
            contest<Batch<AnyFigure>>(any_figure, flag, options)};
}

} // namespace

std::vector<Row> shape_rows() {
    return {row("sector_acos", any_sector, "normalise, dot, acosf", flag_hits_by_acos, {.points = true}),
            row("batch_circle", any_circle),
            row("batch_sector", any_sector),
            row("batch_rect", any_rect),
            row("batch_triangle", any_triangle),
            row("single_rect", any_rect, "Box2D b2TestOverlap", flag_hits_by_box2d, {.singly = true})};
}

} // namespace lockhit::bench
