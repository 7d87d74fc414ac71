// Hit tests alone, in an MMO server that keeps its own entities and its own loop.
#include <lockhit/geometry/hit.hpp>
#include <lockhit/geometry/shape_text.hpp>
#include <lockhit/geometry/spatial_index.hpp>
#include <lockhit/math/literals.hpp>

#include <iostream>

using namespace lockhit;
using namespace lockhit::literals;

namespace {

constexpr std::uint32_t players = 1;
constexpr std::uint32_t monsters = 2;

struct Entity {
    Body body;
    Vec2 velocity;
    std::uint32_t faction = monsters;
    int health = 100;
};

/// What a client asks for. Its numbers come as steps, so that the server and the client test the same thing.
struct Attack {
    std::size_t caster = 0;
    Vec2 aim;
};

class Zone {
public:
    std::vector<Entity> entities;

    void tick(std::span<const Attack> attacks) {
        entries_.clear();
        for (Entity& entity : entities) {
            entity.body.position = clamp_to_world(entity.body.position + entity.velocity);
            entries_.push_back({.id = entries_.size(), .body = entity.body, .groups = entity.faction});
        }
        index_.rebuild(entries_).or_throw();

        for (const Attack& attack : attacks) {
            const Pose pose = Pose::aimed(entities[attack.caster].body.position, attack.aim);
            index_.find_hits(breath_, pose, victims_, monsters);
            for (const std::uint64_t victim : victims_) {
                entities[static_cast<std::size_t>(victim)].health -= 40;
            }
        }
    }

private:
    // The shape is made once, and the index and the lists are kept, so a tick allocates nothing.
    Shape breath_ = parse_shape("sector radius=8 angle=90").or_throw();
    SpatialIndex index_;
    std::vector<IndexEntry> entries_;
    std::vector<std::uint64_t> victims_;
};

} // namespace

int main() {
    Zone zone;
    zone.entities = {
        {.body = {{}, 0.5_fx}, .velocity = {}, .faction = players},
        {.body = {{4_fx, 0_fx}, 0.5_fx}, .velocity = {}, .faction = players}, // a friend in the way
        {.body = {{11_fx, 0_fx}, 1_fx}, .velocity = {-1_fx, 0_fx}},           // a wolf, running in
        {.body = {{-3_fx, 0_fx}, 1_fx}, .velocity = {}}};                     // one behind
    const std::array attacks{Attack{0, {10_fx, 0_fx}}};
    for (int tick = 0; tick < 3; ++tick) {
        zone.tick(attacks);
    }

    // The wolf's rim is at 9, then at 8, where it touches, and then at 7.
    std::cout << "the wolf has " << zone.entities[2].health << " health\n";
    return zone.entities[1].health == 100 && zone.entities[2].health == 20 && zone.entities[3].health == 100
               ? 0
               : 1;
}
