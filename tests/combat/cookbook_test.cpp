#include "combat/trial.hpp"

#include <cmath>

// The 25 archetypes. A carrier started in tick A has flown n ticks when tick A + n ends.
namespace lockhit::test {

TEST_CASE("the targeted stun lands after its wind-up, by level, on its target alone") {
    // 300ms is 9 ticks, so the release is in tick 10. The stun lasts 30 ticks, and 60 at level 3.
    Trial t{{"hammer_blow"}, cookbook("targeted-stun")};
    t.enemy(6.5, 0).enemy(6, 0).cast(0, 0, 1).run_to(50);
    CHECK(t.damage() == "10:u1=80");
    CHECK(t.log(Kind::status_removed) == "40:u1=dazed");
    Trial third{{"hammer_blow"}, cookbook("targeted-stun"), {.level = 3}};
    third.enemy(6.5, 0).cast(0, 0, 1).run_to(69);
    CHECK(third.damage() == "10:u1=160");
    CHECK(third.has(1, "stunned"));
    CHECK_FALSE(third.run_to(70).has(1, "stunned"));
}

TEST_CASE("the ground blast strikes whoever is there a second later") {
    // The aim is clamped to (12 0). u1 touches the rim, u2 is 0.1 clear, u3 walks out and u4 walks in.
    Trial t{{"sunfall"}, cookbook("ground-blast")};
    t.enemy(15.5, 0).enemy(12, 3.6).enemy(12, 0).enemy(12, -20).ally(12, 1);
    t.cast(0, 0, 20, 0).move(3, 12, 20).move(4, 12, -1).run_to(40);
    CHECK(t.log(Kind::signal) == "1:sunfall_marked=0");
    CHECK(t.damage() == "31:u1=150 31:u4=150");
}

TEST_CASE("marching explosions strike each enemy once, from where the caster stood") {
    // Spike k, from 0, comes in tick 1 + 6k, spans x from 2k + 1 to 2k + 3.5, and is 1.5 to either side.
    Trial t{{"earth_spikes"}, cookbook("marching-explosions")};
    t.enemy(3, 0).enemy(6.5, 0).enemy(11.9, 0).enemy(5, 2.1).enemy(12.1, 0);
    t.cast(0, 0, 1, 0).at(2).move(0, 0, 20).run_to(40);
    CHECK(t.damage() == "1:u1=90 13:u2=90 25:u3=90");
}

TEST_CASE("the expanding ring meets each enemy as it reaches its body") {
    // It grows 0.3 a tick: to 3.1 in 10.3 ticks and 8.9 in 29.7. It never reaches 9.2.
    Trial t{{"shockwave"}, cookbook("expanding-ring")};
    t.enemy(3.6, 0).enemy(0, -9.4).enemy(-9.7, 0).cast(0, 0).run_to(40);
    CHECK(t.damage() == "12:u1=70 31:u2=70");
}

TEST_CASE("the axe gives each centre the first band that holds it") {
    // u1 is on the edge that both bands share. u4's body is in the blade, and its centre is not.
    Trial t{{"great_axe"}, cookbook("sweet-spot-axe")};
    t.enemy(2, 0).enemy(0, 2.2).enemy(-4, 0).enemy(4.2, 0).cast(0, 0).run_to(20);
    CHECK(t.damage() == "16:u1=60 16:u2=120 16:u3=120");
    CHECK(t.log(Kind::heal) == "16:u0=20 16:u0=20");
}

TEST_CASE("the homing bolt follows its target through everyone else") {
    // The target steps back to 10.2, so its edge is 9.7 away: 19.4 ticks at 0.5.
    Trial t{{"seeker"}, cookbook("homing-bolt")};
    t.enemy(8.2, 0).enemy(4, 0).cast(0, 0, 1).move(1, 10.2, 0).run_to(40);
    CHECK(t.damage() == "21:u1=100");
    CHECK(t.world().carriers().empty());
}

TEST_CASE("the javelin stops at the first enemy and grows with range, up to its cap") {
    // It flies 1 a tick and touches 0.75 short of a centre: after 4.5 for 50 + 45, and after 13.5 for 170.
    Trial t{{"javelin"}, cookbook("first-hit-shot")};
    t.enemy(6, 0).enemy(5.25, 0).ally(2, 0).enemy(0, 14.25);
    t.cast(0, 0, 1, 0).at(121).cast(0, 0, 0, 1).run_to(140);
    CHECK(t.damage() == "6:u2=95 135:u4=170");
}

TEST_CASE("the wave hits each enemy once, and reaches wider further out") {
    // After d at 0.4 a tick, its front is at d + 0.5 and its half-width is 1 + d / 4. u1: d = 3, 7.5 ticks.
    // u3: d = 9, 22.5 ticks. It passes u2 at a half-width under 1.7, and stops 0.2 short of u4.
    Trial t{{"tide"}, cookbook("widening-wave")};
    t.enemy(4, 0).enemy(2, 3).enemy(10, 3).enemy(13.2, 0).cast(0, 0, 1, 0).run_to(40);
    CHECK(t.damage() == "9:u1=85 24:u3=85");
}

TEST_CASE("the boomerang hits once each way and ends on its caster") {
    // At 0.6 a tick: 4.1 out takes 6.8 ticks. It turns in tick 16. 2.9 back takes 4.8, and 8 takes 13.3.
    Trial t{{"boomerang"}, cookbook("boomerang")};
    t.enemy(5.1, 0).enemy(5, 1.2).cast(0, 0, 1, 0).run_to(40);
    CHECK(t.damage() == "8:u1=60 21:u1=40");
    CHECK(t.log(Kind::carrier_ended) == "16:(9 0) 30:(1 0)");
}

TEST_CASE("orbiting blades cut in turn, and together at most twice a second") {
    // At 6 degrees a tick, a blade touches u1 13.4 degrees short of 90: after 12.8 ticks, and another
    // every 20.
    Trial t{{"blade_dance"}, cookbook("orbiting-blades")};
    t.enemy(0, 3).enemy(0, 1).cast(0, 0).run_to(130);
    CHECK(t.damage() == "14:u1=30 34:u1=30 54:u1=30 74:u1=30 94:u1=30 114:u1=30");
    // All three touch a giant all the time.
    Trial all{{"blade_dance"}, cookbook("orbiting-blades")};
    all.enemy(0, 0, "giant").cast(0, 0).run_to(50);
    CHECK(all.damage() == "2:u1=30 17:u1=30 32:u1=30 47:u1=30");
}

TEST_CASE("the ground zone burns six times, whoever stands in it then") {
    Trial t{{"wildfire"}, cookbook("ground-zone")};
    t.enemy(8, 0).enemy(5, 3.1).enemy(5, 0).cast(0, 0, 5, 0).at(35).move(3, 5, 20).run_to(110);
    CHECK(t.damage() == "16:u1=25 16:u3=25 31:u1=25 31:u3=25 46:u1=25 61:u1=25 76:u1=25 91:u1=25");
}

TEST_CASE("the aura speeds allies while they are near, and leaving one keeps another") {
    // The passive runs in tick 1 and its field holds from then on. Two banners give 20% once.
    Trial t{{"war_banner"}, cookbook("aura")};
    t.ally(6.5, 0).ally(12, 0, "hero").enemy(1, 0).run_to(1);
    CHECK(t.stat(1, "speed") == 36);
    CHECK(t.stat(0, "speed") == 36);
    CHECK(t.stat(3, "speed") == 30);
    CHECK(t.move(0, -5, 0).run_to(10).stat(1, "speed") == 36);
    CHECK(t.move(1, 40, 0).run_to(50).stat(1, "speed") == 30);
}

TEST_CASE("the trap arms for a second and takes one enemy, and a fourth removes the oldest") {
    // It would first hit in tick 2, and hits nothing for 30 ticks. The lower id takes the tie.
    Trial t{{"snare"}, cookbook("armed-trap")};
    t.enemy(4, 0).enemy(4, 0).cast(0, 0, 4, 0).run_to(100);
    CHECK(t.damage() == "32:u1=75");
    CHECK(t.log(Kind::status_removed) == "92:u1=snared");
    Trial four{{"snare"}, cookbook("armed-trap")};
    four.enemy(4, 0).enemy(0, 4).cast(0, 0, 4, 0).at(2).cast(0, 0, 0, 4);
    four.at(3).cast(0, 0, -4, 0).at(4).cast(0, 0, 0, -4).run_to(40);
    CHECK(four.damage() == "33:u2=75");
    CHECK(four.log(Kind::carrier_ended) == "4:(4 0) 33:(0 4)");
}

TEST_CASE("the beam sweeps its whole quarter turn, unless the caster walks off") {
    // It turns 2 degrees a tick from -45, and touches a body 8 away 4.3 degrees early. u1, at 0 degrees,
    // takes 20.4 ticks. u2, at 48.3, takes 44.5, which is the last tick of the channel.
    for (const bool walks : {false, true}) {
        Trial t{{"searing_sweep"}, cookbook("sweeping-beam")};
        t.enemy(8, 0).enemy(5.32, 5.97).enemy(5, 6.3).enemy(11, 0).cast(0, 0, 1, 0).at(30);
        if (walks) {
            t.move(0, 0, 0.01);
        }
        CHECK(t.run_to(60).damage() == (walks ? "22:u1=140" : "22:u1=140 46:u2=140"));
        CHECK(t.world().carriers().empty());
    }
}

TEST_CASE("chain lightning jumps three times to the nearest new enemy, and weakens") {
    Trial t{{"chain_lightning"}, cookbook("chain-lightning")};
    t.enemy(5, 0).enemy(9, 0).enemy(7, 0).enemy(13, 0).enemy(15, 0).cast(0, 0, 1).run_to(30);
    CHECK(t.damage() == "1:u1=100 4:u3=80 7:u2=64 10:u4=51.2");
}

TEST_CASE("chain heal jumps twice to whoever nearby is most hurt") {
    // The further out, the more hurt. From u1 the worst in reach is u3, and from there u4.
    Trial t{{"mending_wave", unaimed("area: circle radius=20, affects: ally, damage: 50 * distance")},
            cookbook("chain-heal")};
    t.ally(2, 0).ally(4, 0).ally(7, 0).ally(12, 0).ally(16, 0).cast(0, 1).at(2).cast(0, 0, 1).run_to(5);
    CHECK(t.log(Kind::heal) == "2:u1=90 2:u3=90 2:u4=90");
    CHECK(t.health(3) == 740);
}

TEST_CASE("the ricochet bounces three times, and may come back") {
    // At 1 a tick: 4.5 to the first edge, then 2.5 from each centre to the next edge.
    Trial t{{"ricochet"}, cookbook("ricochet")};
    t.enemy(5, 0).enemy(5, 3).enemy(9, 0).cast(0, 0, 1).run_to(30);
    CHECK(t.damage() == "6:u1=55 9:u2=55 12:u1=55 15:u2=55");
}

TEST_CASE("the hook drags the first enemy until it touches the caster") {
    // Released in tick 7, it flies 7 at 0.8 in 8.75 ticks. The pull is 7 more, at 1 a tick.
    Trial t{{"grapple"}, cookbook("hook")};
    t.enemy(8, 0).enemy(9, 0).cast(0, 0, 1, 0);
    CHECK(t.run_to(17).place(1) == "(7 0)");
    CHECK(t.run_to(23).place(1) == "(1 0)");
    CHECK(t.run_to(30).place(1) == "(1 0)");
    CHECK(t.damage() == "16:u1=90");
}

TEST_CASE("the dash carries an enemy for what is left of it") {
    // At 0.6 a tick the horns touch after 3.5, in 5.8 ticks, which leaves 5.5.
    Trial t{{"stampede"}, cookbook("dragging-dash")};
    t.enemy(5, 0).enemy(5, 1.6).cast(0, 0, 1, 0).run_to(30);
    CHECK(t.damage() == "7:u1=50");
    CHECK(t.place(0) == "(9 0)");
    CHECK(t.place(1) == "(10.5 0)");
}

TEST_CASE("the mortar refuses a near aim, lands within 1, and does less away from where it lands") {
    std::set<std::string> landings;
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        Trial t{{"mortar"}, cookbook("artillery"), {.def = {.seed = seed}}};
        t.enemy(10, 2).enemy(10, -5.6).cast(0, 0, 4.9, 0).cast(0, 0, 10, 0).run_to(40);
        CHECK(t.refusals() == "1:out_of_range");
        const Vec2 landing = t.events(Kind::carrier_ended).at(0).point;
        const double x = real(landing.x);
        const double y = real(landing.y);
        CHECK(std::hypot(x - 10, y) <= 1.001);
        // Released in tick 13, it flies 0.5 a tick.
        CHECK(t.hits() == std::to_string(13 + std::lround(std::ceil(std::hypot(x, y) * 2))) + ":u1");
        CHECK(std::abs(1000 - t.health(1) - (200 - 40 * std::hypot(x - 10, y - 2))) < 0.02);
        landings.insert(t.log(Kind::carrier_ended));
    }
    CHECK(landings.size() == 8);
}

TEST_CASE("shared damage is split among all in the fan") {
    // The blades point at 0 and at 40 degrees to either side. u4, at 20, is 1 from both.
    Trial t{{"judgement"}, cookbook("shared-damage")};
    t.enemy(5, 0).enemy(3.83, 3.21).enemy(3.83, -3.21).enemy(5.64, 2.05).cast(0, 0, 1, 0).run_to(2);
    CHECK(t.damage() == "1:u1=120 1:u2=120 1:u3=120");
}

TEST_CASE("the execute triples at 30% health, and only a kill resets it") {
    // The kill is in tick 2, and the reset lands in tick 3, after that tick's orders.
    Trial t{{"coup_de_grace", at_unit("damage: 700")}, cookbook("execute")};
    t.enemy(2, 0).enemy(0, 2).cast(0, 1, 1).at(2).cast(0, 0, 1).at(4).cast(0, 0, 2);
    t.at(8).cast(0, 0, 2).run_to(9);
    CHECK(t.damage() == "1:u1=700 2:u1=100 2:u1=200 4:u2=100");
    CHECK(t.refusals() == "8:cooling_down");
}

TEST_CASE("each attack cleaves the other enemies in front for half") {
    // It begins in tick 1, lands 6 later, and is ready 24 after that. The caster turns to +y to swing.
    Trial t{{"sword_swing", "cleave"}, cookbook("cleave")};
    t.enemy(0, 2).enemy(2, 3).enemy(3, -1).run_to(40);
    CHECK(t.damage() == "7:u1=60 7:u2=30 37:u1=60 37:u2=30");
}

TEST_CASE("each dose of poison has its own timer, and a fourth takes the oldest's place") {
    // Doses in ticks 1, 16, 31 and 46 each bite 30, 60 and 90 later, but the first is gone in tick 46.
    Trial t{{"venom_dart"}, cookbook("stacking-poison")};
    t.enemy(3, 0).cast(0, 0, 1).at(16).cast(0, 0, 1).at(31).cast(0, 0, 1).at(46).cast(0, 0, 1).run_to(170);
    CHECK(t.damage() == "31:u1=15 46:u1=15 61:u1=15 76:u1=15 76:u1=15 91:u1=15 106:u1=15 106:u1=15 "
                        "121:u1=15 136:u1=15");
}

TEST_CASE("the shield bursts around its holder when broken, and not when it runs out") {
    Trial t{{"glass_ward", at_unit("damage: 100")}, cookbook("bursting-shield")};
    t.ally(6, 0).enemy(10, 0, "hero").enemy(0, 1).cast(0, 0, 1).at(2).cast(2, 1, 1).at(3).cast(2, 1, 1);
    t.at(301).cast(0, 0, 1).run_to(490);
    CHECK(t.log(Kind::absorbed) == "2:u1=100 3:u1=20");
    CHECK(t.damage() == "2:u1=0 3:u1=80 3:u2=80");
    CHECK(t.log(Kind::status_removed) == "3:u1=glass_ward 481:u1=glass_ward");
}

} // namespace lockhit::test
