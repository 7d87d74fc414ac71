#include <lockhit/geometry/hit.hpp>
#include <lockhit/math/literals.hpp>
using namespace lockhit;
using namespace lockhit::literals;

int main() {
    const Shape cleave = Sector{.radius = 4_fx, .angle = 60_deg};
    const Pose swing = Pose::aimed({10_fx, 10_fx}, {20_fx, 10_fx});
    return hits(cleave, swing, Body{{14.5_fx, 10_fx}, 0.5_fx}) ? 0 : 1; // a hit: the rim touches the arc
}
