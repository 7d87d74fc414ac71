#include "lockhit/geometry/outline.hpp"

#include "geometry/forms.hpp"

namespace lockhit {
namespace {

using detail::Point;

/// Draws the loops of one part.
class Pen {
public:
    Pen(std::vector<std::vector<Vec2>>& loops, const detail::PartFrame& frame, int segments_per_turn)
        : loops_{loops}, frame_{frame}, segments_per_turn_{segments_per_turn} {}

    void draw(const detail::RingForm& ring) {
        arc({}, ring.outer, {}, Arc::full_turn());
        close();
        if (ring.inner > 0) {
            arc({}, ring.inner, {}, -Arc::full_turn());
            close();
        }
    }

    void draw(const detail::SectorForm& sector) {
        arc({}, sector.outer, -sector.width / 2, sector.width);
        arc({}, sector.inner, sector.width / 2, -sector.width);
        close();
    }

    void draw(const detail::BoxForm& box) {
        const Arc quarter = Arc::full_turn() / 4;
        Arc outwards = -quarter;
        detail::for_each_edge(box, [&](Point /*from*/, Point corner) {
            arc(corner, box.rounding, outwards, quarter);
            outwards = outwards + quarter;
        });
        close();
    }

    void draw(const detail::PolygonForm& polygon) {
        detail::Int128 twice_area;
        detail::for_each_edge(polygon, [&](Point from, Point to) {
            twice_area = twice_area + cross(from, to);
            line_to(to);
        });
        if (twice_area < 0) {
            std::reverse(loop_.begin(), loop_.end());
        }
        close();
    }

private:
    void line_to(Point local) {
        const Vec2 point = frame_.to_world(local).saturated();
        if (loop_.empty() || loop_.back() != point) {
            loop_.push_back(point);
        }
    }

    void arc(Point centre, std::int64_t radius, Arc start, Arc width) {
        const std::int64_t chords = std::max<std::int64_t>(
            (Wide::from_raw(detail::absolute(width.raw())) * segments_per_turn_).ceil(), 1);
        for (std::int64_t i = 0; i <= chords; ++i) {
            line_to(centre + Direction{start + width * i / chords} * Fixed::from_raw(radius));
        }
    }

    void close() {
        if (loop_.size() > 1 && loop_.back() == loop_.front()) {
            loop_.pop_back();
        }
        loops_.push_back(loop_);
        loop_.clear();
    }

    std::vector<std::vector<Vec2>>& loops_;
    std::vector<Vec2> loop_;
    detail::PartFrame frame_;
    int segments_per_turn_;
};

} // namespace

std::vector<std::vector<Vec2>> outline(const Shape& shape, const Pose& pose, int segments_per_turn) {
    std::vector<std::vector<Vec2>> loops;
    for (const detail::PreparedPart& part : detail::ShapeAccess::parts(shape)) {
        Pen pen{loops, {part, pose}, std::clamp(segments_per_turn, 4, 4096)};
        detail::visit_form(part, [&pen](const auto& form) { pen.draw(form); });
    }
    return loops;
}

} // namespace lockhit
