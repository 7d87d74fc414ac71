#include "bindings/tally.hpp"
#include "support/scratch.hpp"

namespace lockhit::test {
namespace {

/// A predicting client of a tally, which records it.
struct TallySeat {
    TallySeat(std::uint32_t seat, const char* token, LockhitSimulatedNetwork* network, std::string file)
        : path{std::move(file)} {
        confirmed_game.create(confirmed.out());
        predicted_game.create(predicted.out());
        const LockhitLinkDef link{sizeof link, 0, 60'000, 10'000, 100'000, 0};
        OwnedTransport transport;
        REQUIRE_OK(lockhit_network_connect(network, &link, transport.out()));
        const LockhitMatchListener listener{
            sizeof listener,
            this,
            nullptr,
            [](void* user) { REQUIRE_OK(lockhit_recorder_before_step(of(user).recorder)); },
            [](void* user, std::uint32_t, const LockhitCommands* commands, std::uint64_t) {
                REQUIRE_OK(lockhit_recorder_record(of(user).recorder, commands));
                CHECK(lockhit_client_update(of(user).client, 0) == LOCKHIT_INVALID);
            },
            [](void* user, const LockhitSnapshot* state, std::uint32_t reason) {
                of(user).resume(state, reason);
            },
            [](void* user, const LockhitDesync* desync) {
                of(user).desyncs.push_back(*desync);
                REQUIRE_OK(lockhit_recorder_add_evidence(of(user).recorder, desync));
                of(user).confirmed_game.drift = 0;
            },
            [](void* user, std::uint32_t, LockhitBool ran) { of(user).accepted += ran; },
            [](void* user, const LockhitEventReport* report) { of(user).new_events += report->is_new; }};
        auto def = sized<LockhitClientDef>();
        def.seat = seat;
        def.token = token;
        def.predicted = predicted;
        def.listener = &listener;
        REQUIRE_OK(lockhit_client_create(&def, transport, confirmed, client.out()));
        OwnedClient second;
        CHECK_REFUSED(lockhit_client_create(&def, transport, confirmed, second.out()), LOCKHIT_INVALID,
                      "already serves");
    }

    static TallySeat& of(void* user) { return *static_cast<TallySeat*>(user); }

    void resume(const LockhitSnapshot* state, std::uint32_t reason) {
        REQUIRE_OK(recorder.get() != nullptr
                       ? lockhit_recorder_resume(recorder, state, reason)
                       : lockhit_recorder_create(path.c_str(), confirmed, nullptr, recorder.out()));
    }

    std::string path;
    Tally confirmed_game;
    Tally predicted_game;
    OwnedSimulation confirmed;
    OwnedSimulation predicted;
    OwnedRecorder recorder;
    OwnedClient client;
    std::vector<LockhitDesync> desyncs;
    int accepted = 0;
    int new_events = 0;
};

struct TallyHost {
    explicit TallyHost(bool is_relay) {
        game.create(simulation.out());
        OwnedTransport transport;
        REQUIRE_OK(lockhit_network_create(5, network.out(), transport.out()));
        auto def = sized<LockhitServerDef>();
        def.seat_tokens = tokens.data();
        def.seat_count = tokens.size();
        def.is_relay = is_relay ? 1 : 0;
        REQUIRE_OK(lockhit_server_create(&def, transport, simulation, server.out()));
        REQUIRE_OK(lockhit_server_end_at(server, 150));
    }

    /// Each of the two seats sends five orders. `each_frame` is told the frame's number.
    template <class EachFrame>
    void play(TallySeat& ada, TallySeat& bo, const EachFrame& each_frame) const {
        for (int frame = 0; ask<std::uint32_t>(lockhit_server_status, server) != LOCKHIT_SERVER_FINISHED;
             ++frame) {
            REQUIRE(frame < 1000);
            const auto now = ask<std::int64_t>(lockhit_network_advance, network, 16'000);
            REQUIRE_OK(lockhit_server_update(server, now));
            for (const TallySeat* seat : {&ada, &bo}) {
                const std::uint8_t byte = seat == &ada ? 1 : 10;
                if (frame >= 100 && frame < 150 && frame % 10 == 0) {
                    REQUIRE_OK(lockhit_client_send(seat->client, &byte, 1, nullptr));
                }
                REQUIRE_OK(lockhit_client_update(seat->client, now));
            }
            each_frame(frame);
        }
        REQUIRE_OK(lockhit_recorder_finish(ada.recorder));
        REQUIRE_OK(lockhit_recorder_finish(bo.recorder));
    }

    std::array<const char*, 2> tokens{"ada", "bo"};
    Tally game;
    OwnedSimulation simulation;
    OwnedNetwork network;
    OwnedServer server;
};

} // namespace

TEST_CASE("two predicting clients in C play a match through a referee or a relay, and their replays verify") {
    for (const bool is_relay : {false, true}) {
        CAPTURE(is_relay);
        const Scratch scratch;
        const TallyHost host{is_relay};
        TallySeat ada{0, "ada", host.network, scratch.path("ada.lhr").string()};
        TallySeat bo{1, "bo", host.network, scratch.path("bo.lhr").string()};
        host.play(ada, bo, [](int) {});

        CHECK(host.game.sum == (is_relay ? 0 : 55));
        for (const TallySeat* seat : {&ada, &bo}) {
            CHECK(seat->confirmed_game.sum == 55);
            CHECK((seat->accepted == 5 && seat->new_events == 10 && seat->desyncs.empty()));
            const LockhitVerifyDef def{sizeof def, 0,       0, &tally_factory, nullptr, nullptr,
                                       nullptr,    nullptr, 0};
            const auto verdict = ask<LockhitVerification>(lockhit_verify, seat->path.c_str(), &def);
            CHECK((verdict.status == LOCKHIT_REPLAY_OK && verdict.final_hash == hash_of(ada.confirmed)));
            const auto stats = ask<LockhitClientStats>(lockhit_client_stats, seat->client);
            CHECK((stats.ticks == 150 && stats.rollbacks > 0 && stats.round_trip > 100'000));
        }
    }
}

TEST_CASE("a desync of a game in C is told, repaired and explained") {
    const Scratch scratch;
    const TallyHost host{false};
    TallySeat ada{0, "ada", host.network, scratch.path("ada.lhr").string()};
    TallySeat bo{1, "bo", host.network, scratch.path("bo.lhr").string()};
    std::uint32_t bad_tick = 0;
    host.play(ada, bo, [&](int frame) {
        if (frame == 170) {
            bad_tick = ask<std::uint32_t>(lockhit_simulation_tick, bo.confirmed) + 1;
            bo.confirmed_game.drift = 3;
        }
    });

    REQUIRE(bo.desyncs.size() == 1);
    CHECK((bo.desyncs[0].tick == bad_tick && bo.desyncs[0].seat == 1 && bo.desyncs[0].has_expected == 1));
    CHECK(hash_of(bo.confirmed) == hash_of(host.simulation));
    const char* path = bo.path.c_str();
    const std::string report = text(lockhit_explain_desync, &path, 1U, &tally_factory);
    CHECK_CONTAINS(report, "sum: expected 55, actual 58");
    CHECK_CONTAINS(report, "upkeep");
    path = ada.path.c_str();
    CHECK(text(lockhit_explain_desync, &path, 1U, &tally_factory).empty());

    const std::string page = scratch.path("ada.html").string();
    CHECK_REFUSED(lockhit_view(&path, 1, &tally_factory, LOCKHIT_NONE, LOCKHIT_NONE, page.c_str()),
                  LOCKHIT_UNSUPPORTED, "does not derive from World");
}

TEST_CASE("a referee's simulation is its alone, and a tick of it that fails stops the server") {
    TallyHost host{false};
    CHECK_REFUSED(lockhit_simulation_step(host.simulation, nullptr), LOCKHIT_INVALID, "would be a desync");
    const auto link = sized<LockhitLinkDef>();
    const auto def = sized<LockhitClientDef>();
    OwnedTransport transport;
    OwnedClient client;
    REQUIRE_OK(lockhit_network_connect(host.network, &link, transport.out()));
    CHECK_REFUSED(lockhit_client_create(&def, transport, host.simulation, client.out()), LOCKHIT_INVALID,
                  "simulation already serves");

    REQUIRE_OK(lockhit_server_start(host.server));
    REQUIRE_OK(lockhit_server_update(host.server, 0));
    host.game.fails = true;
    CHECK_REFUSED(lockhit_server_update(host.server, 100'000), LOCKHIT_INVALID, "out of dice");
    CHECK_REFUSED(lockhit_server_update(host.server, 200'000), LOCKHIT_INVALID, "can only be destroyed");
}

TEST_CASE("seats in C agree on a pause, the server ends it, and a kick gives its reason") {
    const Scratch scratch;
    const TallyHost host{false};
    const TallySeat ada{0, "ada", host.network, scratch.path("ada.lhr").string()};
    const TallySeat bo{1, "bo", host.network, scratch.path("bo.lhr").string()};
    const auto status_after_a_second = [&] {
        for (int frame = 0; frame < 60; ++frame) {
            const auto now = ask<std::int64_t>(lockhit_network_advance, host.network, 16'000);
            REQUIRE_OK(lockhit_server_update(host.server, now));
            REQUIRE_OK(lockhit_client_update(ada.client, now));
            static_cast<void>(lockhit_client_update(bo.client, now));
        }
        return ask<std::uint32_t>(lockhit_client_server_status, ada.client);
    };
    CHECK(ask<std::uint32_t>(lockhit_client_server_status, ada.client) == LOCKHIT_SERVER_WAITING);
    CHECK(status_after_a_second() == LOCKHIT_SERVER_PLAYING);
    REQUIRE_OK(lockhit_client_pause(bo.client));
    CHECK(status_after_a_second() == LOCKHIT_SERVER_PLAYING);
    CHECK(ask<LockhitWide>(lockhit_client_tick_fraction, ada.client) < std::int64_t{1} << 32);
    CHECK(list<LockhitSeat>(lockhit_client_seats_asking, ada.client) == std::vector<LockhitSeat>{1});
    CHECK(list<LockhitSeat>(lockhit_server_seats_asking, host.server) == std::vector<LockhitSeat>{1});
    REQUIRE_OK(lockhit_client_pause(ada.client));
    CHECK(status_after_a_second() == LOCKHIT_SERVER_PAUSED);
    CHECK(ask<LockhitWide>(lockhit_client_tick_fraction, ada.client) == std::int64_t{1} << 32);
    CHECK(hash_of(ada.predicted) == hash_of(host.simulation));

    CHECK_REFUSED(lockhit_server_kick(host.server, 2, nullptr, nullptr), LOCKHIT_INVALID, "no seat 2");
    REQUIRE_OK(lockhit_server_kick(host.server, 1, "away", nullptr));
    REQUIRE_OK(lockhit_server_resume(host.server));
    CHECK(status_after_a_second() == LOCKHIT_SERVER_PLAYING);
    CHECK_REFUSED(lockhit_client_update(bo.client, 0), LOCKHIT_KICKED, "kicked seat 1: away");
}

TEST_CASE("a world in C gives the pose to draw between two ticks") {
    const Skirmish fight;
    REQUIRE_OK(lockhit_world_keep_previous_poses(fight.world, 1));
    auto walk = sized<LockhitOrder>();
    walk.kind = LOCKHIT_ORDER_MOVE;
    walk.unit = fight.hero;
    walk.point.y = whole(9);
    fight.step(&walk);
    const LockhitUnitView hero = fight.view(fight.hero);
    const LockhitMovingBody move{hero.previous_position, hero.body.position, 0};
    const LockhitWide half = std::int64_t{1} << 31;
    CHECK(ask<LockhitVec2>(lockhit_position_at, &move, half).y == LOCKHIT_ONE / 2);
    // An eighth of a turn.
    CHECK(ask<LockhitAngle>(lockhit_heading_at, hero.previous_heading, hero.heading, half) == 1U << 29);
}

TEST_CASE("a client in C that is turned away gives the reason from each update") {
    const Scratch scratch;
    const TallyHost host{false};
    const TallySeat eve{0, "eve", host.network, scratch.path("eve.lhr").string()};
    LockhitResult result = LOCKHIT_OK;
    for (int frame = 0; frame < 200 && result == LOCKHIT_OK; ++frame) {
        const auto now = ask<std::int64_t>(lockhit_network_advance, host.network, 16'000);
        REQUIRE_OK(lockhit_server_update(host.server, now));
        result = lockhit_client_update(eve.client, now);
    }
    CHECK(result != LOCKHIT_OK);
    CHECK_CONTAINS(std::string{lockhit_last_error()}, "token");
    CHECK(ask<std::uint32_t>(lockhit_client_status, eve.client) == LOCKHIT_CLIENT_FAILED);
}

} // namespace lockhit::test
