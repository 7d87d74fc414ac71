#include "bindings/null_sweep.hpp"
#include "bindings/siege.hpp"
#include "bindings/tally.hpp"
#include "support/scratch.hpp"

namespace lockhit::test {

TEST_CASE("null is refused by every function of numbers and geometry") {
    const NullSweep sweep;
    Sink to;
    CHECK_REFUSED(lockhit_fail(LOCKHIT_IO, nullptr), LOCKHIT_INVALID, "lockhit_fail: message is null");
    sweep(lockhit_number_parse, LOCKHIT_TYPE_FIXED, "1", &to.i64);
    sweep(lockhit_number_text, LOCKHIT_TYPE_FIXED, 1, to.text.data(), 64, &to.u32);
    LockhitRng rng;
    sweep(lockhit_rng_seed, &rng, 1);
    sweep(lockhit_rng_next, &rng, &to.u64);
    sweep(lockhit_rng_between, &rng, 1, 6, &to.i64);
    sweep(lockhit_rng_chance, &rng, 1, &to.yes);
    sweep(lockhit_rng_angle, &rng, &to.u32);

    LockhitPose pose;
    const LockhitVec2 origin{};
    const LockhitBody body{};
    const LockhitMovingBody disc{};
    sweep(lockhit_pose_facing, &origin, 0, &pose);
    sweep(lockhit_pose_aimed, &origin, &origin, 0, &pose);
    sweep(lockhit_pose_to_local, &pose, &origin, &to.point);
    sweep(lockhit_pose_to_world, &pose, &origin, &to.point);
    OwnedShape shape;
    const auto part = sized<LockhitShapePart>();
    sweep(lockhit_shape_create, &part, 1, shape.out());
    sweep(lockhit_shape_parse, "circle radius=1", shape.out());
    sweep(lockhit_shape_text, shape, to.text.data(), 64, &to.u32);
    sweep(lockhit_in_range, &origin, 1, &body, &to.yes);
    sweep(lockhit_shape_hits, shape, &pose, &body, &to.yes);
    sweep(lockhit_shape_find_hits, shape, &pose, &origin.x, &origin.y, &body.radius, 1, to.u32s.data(), 8,
          &to.u32);
    sweep(lockhit_shape_distance, shape, &pose, &body, &to.i64);
    sweep(lockhit_shape_bounds, shape, &pose, &to.point, &to.point);
    sweep(lockhit_first_contact, &disc, &disc, &to.i64);
    sweep(lockhit_shape_first_contact, shape, &pose, &disc, &to.i64);
    sweep(lockhit_position_at, &disc, 0, &to.point);
    sweep(lockhit_heading_at, 0, 1, 0, &to.u32);
    sweep(lockhit_shape_outline, shape, &pose, 8, to.outline.data(), 512, &to.u32);

    OwnedIndex index;
    const LockhitIndexEntry entry{7, body, {}, 1};
    LockhitNeighbour neighbour;
    LockhitContact contact;
    sweep(lockhit_index_create, LOCKHIT_ONE, index.out());
    sweep(lockhit_index_rebuild, index, &entry, 1);
    sweep(lockhit_index_find_hits, index, shape, &pose, 1, to.u64s.data(), 8, &to.u32);
    sweep(lockhit_index_find_nearest, index, &origin, 1, 1, 1, &neighbour, 1, &to.u32);
    sweep(lockhit_index_find_contacts, index, &disc, 1, &contact, 1, &to.u32);
}

TEST_CASE("null is refused by every function of maps and paths") {
    const NullSweep sweep;
    const Scratch scratch;
    const Skirmish fight;
    Sink to;
    OwnedMap map;
    const auto def = sized<LockhitMapDef>();
    scratch.write("a.map", "..\n.#\n");
    const std::string path = scratch.path("a.map").string();
    const char* paths = path.c_str();
    const LockhitRulesSource source = source_of("walls: {a: circle radius=1 at=(5 5)}");
    sweep(lockhit_map_create, &def, map.out());
    sweep(lockhit_ruleset_map, fight.rules, map.out());
    sweep(lockhit_map_load_files, &paths, 1, nullptr, map.out());
    sweep(lockhit_map_parse, &source, 1, nullptr, map.out());

    const LockhitVec2 origin{};
    const LockhitBody body{};
    const LockhitMovingBody disc{};
    auto contact = sized<LockhitWallContact>();
    auto wall = sized<LockhitWall>();
    sweep(lockhit_map_sweep, map, &disc, LOCKHIT_LAYER_SHOTS, &contact);
    sweep(lockhit_map_line_of_sight, map, &origin, &origin, &to.yes);
    sweep(lockhit_map_slide, map, &disc, &to.point);
    sweep(lockhit_map_is_free, map, &body, LOCKHIT_LAYER_WALKING, &to.yes);
    sweep(lockhit_map_outline, map, LOCKHIT_LAYER_SIGHT, to.outline.data(), 512, &to.u32);
    sweep(lockhit_map_walls, map, &wall, 1, &to.u32);

    OwnedPathfinder pathfinder;
    OwnedPathfinder copy;
    auto summary = sized<LockhitPathSummary>();
    std::array<LockhitVec2, 8> points{};
    sweep(lockhit_pathfinder_create, map, 0, pathfinder.out());
    sweep(lockhit_pathfinder_copy, pathfinder, copy.out());
    sweep(lockhit_pathfinder_set_obstacles, pathfinder, &wall, 1);
    sweep(lockhit_pathfinder_find_path, pathfinder, &origin, &origin, &summary, points.data(), 8, &to.u32);
    sweep(lockhit_pathfinder_nearest_free, pathfinder, &origin, &to.yes, &to.point);
    sweep(lockhit_pathfinder_prepared_bytes, pathfinder, &to.u64);
}

TEST_CASE("null is refused by every function of rules and worlds") {
    const Skirmish fight;
    const NullSweep sweep{fight.world};
    const Scratch scratch;
    Sink to;
    OwnedRules rules;
    scratch.write("rules.yaml", Skirmish::plain_rules);
    const std::string path = scratch.path("rules.yaml").string();
    const char* paths = path.c_str();
    const LockhitRulesSource source = source_of(Skirmish::plain_rules);
    sweep(lockhit_ruleset_load_files, &paths, 1, nullptr, rules.out());
    sweep(lockhit_ruleset_parse, &source, 1, nullptr, rules.out());
    sweep(lockhit_ruleset_save, rules, to.bytes.data(), 65536, &to.u32);
    sweep(lockhit_ruleset_load, to.bytes.data(), to.u32, nullptr, rules.out());
    sweep(lockhit_ruleset_hash, rules, &to.u64);
    sweep(lockhit_ruleset_ticks_per_second, rules, &to.u32);
    sweep(lockhit_ruleset_find, rules, LOCKHIT_ENTRY_SKILL, "cleave", &to.u32);
    sweep(lockhit_ruleset_name_of, rules, LOCKHIT_ENTRY_SKILL, 1, to.text.data(), 64, &to.u32);
    sweep(lockhit_ruleset_skills_of, rules, 1, to.u32s.data(), 8, &to.u32);
    OwnedSimulation other;
    sweep(lockhit_world_create, rules, nullptr, other.out());

    OwnedCommands commands;
    auto command = sized<LockhitCommand>();
    sweep(lockhit_commands_create, commands.out());
    sweep(lockhit_commands_add, commands, &command);
    sweep(lockhit_commands_add_order, commands, 0, 0, &fight.cast);
    sweep(lockhit_commands_count, commands, &to.u32);
    sweep(lockhit_commands_get, commands, 0, &command);
    sweep(lockhit_commands_clear, commands);

    fight.step(&fight.cast);
    LockhitWorld* world = fight.world;
    std::array<LockhitEvent, 32> events{sized<LockhitEvent>()};
    auto unit = sized<LockhitUnitView>();
    auto skill = sized<LockhitSkillView>();
    auto status = sized<LockhitStatusView>();
    auto carrier = sized<LockhitCarrierView>();
    auto call = sized<LockhitHookCall>();
    call.caster = fight.hero;
    call.skill = 1;
    void* user = nullptr;
    sweep(lockhit_world_user, world, &user);
    sweep(lockhit_world_events, world, events.data(), 32, &to.u32);
    sweep(lockhit_world_event, world, 0, events.data());
    sweep(lockhit_world_units, world, to.u64s.data(), 8, &to.u32);
    sweep(lockhit_world_exists, world, fight.hero, &to.yes);
    sweep(lockhit_world_unit, world, fight.hero, &unit);
    sweep(lockhit_world_skill, world, fight.hero, 0, &skill);
    sweep(lockhit_world_stat, world, fight.hero, "power", &to.i64);
    sweep(lockhit_world_has_tag, world, fight.near, "dizzy", &to.yes);
    sweep(lockhit_world_statuses, world, fight.near, &status, 1, &to.u32);
    sweep(lockhit_world_carriers, world, &carrier, 1, &to.u32);
    sweep(lockhit_world_carrier_outlines, world, to.outline.data(), 512, &to.u32);
    sweep(lockhit_world_check, world, &fight.cast, &to.u32);
    sweep(lockhit_world_preview_hits, world, &fight.cast, to.u64s.data(), 8, &to.u32);
    sweep(lockhit_world_preview_outline, world, &fight.cast, to.outline.data(), 512, &to.u32);
    sweep(lockhit_world_spawn, world, &fight.knight, &to.u64);
    sweep(lockhit_world_set_skill_level, world, fight.hero, 0, 2);
    sweep(lockhit_world_run, world, "strike", &call);
    LockhitOrder swing = fight.cast;
    swing.unit = fight.far;
    sweep(lockhit_world_give, world, &swing, &to.u32);
    sweep(lockhit_world_random, world, 1, 6, &to.i64);
    CHECK_REFUSED(lockhit_world_place(nullptr, fight.hero, &to.point, 0), LOCKHIT_INVALID, "world is null");
    CHECK_REFUSED(lockhit_world_place(world, fight.hero, nullptr, 0), LOCKHIT_INVALID, "position is null");
}

TEST_CASE("null is refused by every function of scenarios, orders, vision and the game's changes") {
    Siege siege;
    LockhitWorld* world = siege.world;
    const LockhitUnitId hero = siege.hero;
    const NullSweep sweep{world};
    Sink to;
    OwnedRules copy;
    OwnedSimulation other;
    auto item = sized<LockhitShopItem>();
    std::array<LockhitVec2, 8> points{};
    sweep(lockhit_ruleset_points_of, siege.rules, 1, points.data(), 8, &to.u32);
    sweep(lockhit_ruleset_items, siege.rules, &item, 1, &to.u32);
    sweep(lockhit_ruleset_with_game_data, siege.rules, to.bytes.data(), 1, copy.out());
    sweep(lockhit_ruleset_game_data, copy, to.bytes.data(), 1, &to.u32);
    sweep(lockhit_ruleset_find_placed_unit, copy, "siege", "hero", &to.u64);
    REQUIRE_OK(lockhit_world_create(copy, nullptr, other.out()));
    NullSweep{other}(lockhit_world_spawn_units, other, "siege");

    LockhitOrder order = order_of(LOCKHIT_ORDER_MOVE, hero, LOCKHIT_NO_UNIT, {whole(9), 0});
    sweep(lockhit_commands_add_selection_order, siege.commands, 0, 9, &order, &hero, 1);
    sweep(lockhit_world_set_skill_level, world, siege.squire, 1, 1);
    siege.send(order_of(LOCKHIT_ORDER_CAST, siege.squire, LOCKHIT_NO_UNIT, {0, whole(-2)}, 1));
    siege.run_to(1);
    OwnedShape shape;
    REQUIRE_OK(lockhit_shape_parse("circle radius=1", shape.out()));
    const LockhitPose pose{};
    const LockhitVec2 origin{};
    const LockhitVisionGrid grid{sizeof grid, 0, {}, 1, 1};
    auto ending = sized<LockhitMatchEnd>();
    sweep(lockhit_world_orders, world, hero, &order, 1, &to.u32);
    sweep(lockhit_world_path, world, hero, points.data(), 8, &to.u32);
    sweep(lockhit_world_match_end, world, &to.yes, &ending);
    sweep(lockhit_world_find_units, world, shape, &pose, to.u64s.data(), 8, &to.u32);
    sweep(lockhit_world_find_nearest, world, &origin, whole(9), 8, to.u64s.data(), 8, &to.u32);
    sweep(lockhit_world_sees_unit, world, 0, hero, &to.yes);
    sweep(lockhit_world_sees_point, world, 0, &origin, &to.yes);
    sweep(lockhit_world_fill_vision, world, 0, &grid, to.bytes.data(), 1, &to.u32);

    sweep(lockhit_world_remove_carrier, world,
          list<LockhitCarrierView>(lockhit_world_carriers, world).at(0).id);
    sweep(lockhit_world_set_level, world, hero, 2);
    sweep(lockhit_world_set_team, world, hero, 2);
    sweep(lockhit_world_set_seat, world, hero, 2);
    sweep(lockhit_world_set_heading, world, hero, 2);
    sweep(lockhit_world_set_base_stat, world, hero, "power", 1, 2);
    sweep(lockhit_world_set_variable, world, hero, "gold", 2);
    sweep(lockhit_world_set_respawn_point, world, hero, &origin);
    sweep(lockhit_world_grant_skill, world, hero, 1, 1, &to.u32);
    sweep(lockhit_world_remove_skill, world, hero, 3);
    sweep(lockhit_world_remove, world, hero);
    sweep(lockhit_world_end_match, world, 0);
}

TEST_CASE("null is refused by every function of simulations and replays") {
    Tally game;
    OwnedSimulation simulation;
    const LockhitSimulationInfo info = Tally::info();
    const LockhitSimulationCallbacks callbacks = game.callbacks();
    NullSweep{}(lockhit_simulation_create, &info, &callbacks, simulation.out());
    CHECK(game.releases == 0);

    const Skirmish fight;
    const NullSweep sweep{fight.world};
    Sink to;
    sweep(lockhit_simulation_step, fight.world, nullptr);
    sweep(lockhit_simulation_tick, fight.world, &to.u32);
    sweep(lockhit_simulation_hash, fight.world, &to.u64);
    sweep(lockhit_simulation_rules_hash, fight.world, &to.u64);
    CHECK_REFUSED(lockhit_simulation_end_phase(nullptr, "a"), LOCKHIT_INVALID, "is null");
    CHECK_REFUSED(lockhit_simulation_fail(nullptr, "a"), LOCKHIT_INVALID, "is null");
    CHECK_REFUSED(lockhit_walk_fail(nullptr, "a"), LOCKHIT_INVALID, "is null");
    CHECK_REFUSED(lockhit_walk_value(nullptr, "a", 0, &to.u32), LOCKHIT_INVALID, "is null");
    CHECK_REFUSED(lockhit_walk_incoming_rows(nullptr, &to.u32), LOCKHIT_INVALID, "is null");
    CHECK_REFUSED(lockhit_walk_rng(nullptr, "a", &game.rng), LOCKHIT_INVALID, "is null");
    CHECK_REFUSED(lockhit_walk_column(nullptr, "a", "b", 0, &to.u32, 1, 1, nullptr), LOCKHIT_INVALID,
                  "is null");

    OwnedSnapshot snapshot;
    sweep(lockhit_snapshot_create, fight.world, snapshot.out());
    sweep(lockhit_snapshot_save, snapshot, to.bytes.data(), 65536, &to.u32);
    sweep(lockhit_snapshot_load, to.bytes.data(), to.u32, snapshot.out());
    sweep(lockhit_snapshot_capture, snapshot, fight.world);
    sweep(lockhit_snapshot_restore_into, snapshot, fight.world);
    sweep(lockhit_snapshot_tick, snapshot, &to.u32);
    sweep(lockhit_snapshot_hash, snapshot, &to.u64);
    sweep(lockhit_snapshot_dump, snapshot, to.text.data(), 65536, &to.u32);

    const Scratch scratch;
    const std::string file = scratch.path("match.lhr").string();
    const char* path = file.c_str();
    OwnedRecorder recorder;
    auto desync = sized<LockhitDesync>();
    desync.tick = 2;
    sweep(lockhit_recorder_create, path, fight.world, nullptr, recorder.out());
    sweep(lockhit_recorder_resume, recorder, snapshot, LOCKHIT_RESUME_RECONNECTED);
    sweep(lockhit_recorder_before_step, recorder);
    fight.step();
    sweep(lockhit_recorder_record, recorder, nullptr);
    fight.step();
    sweep(lockhit_recorder_record_hash, recorder, 3, nullptr, hash_of(fight.world));
    sweep(lockhit_recorder_add_evidence, recorder, &desync);
    sweep(lockhit_recorder_finish, recorder);

    auto verdict = sized<LockhitVerification>();
    sweep(lockhit_verify, path, nullptr, &verdict);
    sweep(lockhit_verify_bytes, to.bytes.data(), 4, nullptr, &verdict);
    sweep(lockhit_explain_desync, &path, 1, nullptr, to.text.data(), 65536, &to.u32);
    const std::string page = std::string{path} + ".html";
    sweep(lockhit_view, &path, 1, nullptr, LOCKHIT_NONE, LOCKHIT_NONE, page.c_str());
    CHECK_REFUSED(lockhit_view(&path, 1, nullptr, LOCKHIT_NONE, LOCKHIT_NONE, path), LOCKHIT_INVALID,
                  "it is a replay");
    sweep(lockhit_why, path, nullptr, "0", LOCKHIT_NONE, LOCKHIT_NONE, to.text.data(), 65536, &to.u32);
    OwnedPlayer player;
    const LockhitSimulation* played = nullptr;
    sweep(lockhit_player_open, path, nullptr, player.out(), &played);
    sweep(lockhit_player_seek, player, 2);
    sweep(lockhit_player_step, player, &to.yes);
    sweep(lockhit_player_first_bad_tick, player, &to.u32);
}

TEST_CASE("null is refused by every function of lockstep") {
    const Skirmish fight;
    const Skirmish copy;
    const NullSweep sweep{fight.world};
    Sink to;
    OwnedTransport one;
    OwnedTransport other;
    auto callbacks = sized<LockhitTransportCallbacks>();
    callbacks.send = [](void*, std::uint64_t, const std::uint8_t*, std::uint32_t, LockhitBool) {};
    callbacks.receive = [](void*, std::uint64_t*, std::uint8_t*) { return 0U; };
    sweep(lockhit_transport_create, &callbacks, one.out());
    sweep(lockhit_enet_listen, "127.0.0.1", 0, 1, one.out());
    sweep(lockhit_enet_port, one, &to.u32);
    sweep(lockhit_enet_connect, "127.0.0.1", to.u32, other.out());
    sweep(lockhit_enet_wait, one, 0);
    sweep(lockhit_enet_close, other, 0);
    const Scratch scratch;
    OwnedTransport keyed;
    OwnedTransport wary;
    std::array<char, 65> key{};
    sweep(lockhit_enet_listen_with_key, "127.0.0.1", 0, 1, scratch.path("key").string().c_str(), keyed.out());
    sweep(lockhit_enet_port, keyed, &to.u32);
    std::uint32_t key_size = 0;
    sweep(lockhit_enet_server_key, keyed, key.data(), 65, &key_size);
    sweep(lockhit_enet_connect_with_key, "127.0.0.1", to.u32, key.data(), wary.out());
    OwnedNetwork network;
    const auto link = sized<LockhitLinkDef>();
    sweep(lockhit_network_create, 1, network.out(), one.out());
    sweep(lockhit_network_connect, network, &link, other.out());
    sweep(lockhit_network_advance, network, 1, &to.i64);
    OwnedTransport server_end;
    sweep(lockhit_transport_host, one, server_end.out(), other.out());

    const char* token = "secret";
    auto server_def = sized<LockhitServerDef>();
    server_def.seat_tokens = &token;
    server_def.seat_count = 1;
    OwnedServer server;
    auto server_stats = sized<LockhitServerStats>();
    sweep(lockhit_server_create, &server_def, server_end, fight.world, server.out());
    sweep(lockhit_server_start, server);
    sweep(lockhit_server_end_at, server, 100);
    sweep(lockhit_server_pause, server);
    sweep(lockhit_server_resume, server);
    sweep(lockhit_server_kick, server, LOCKHIT_NO_SEAT, nullptr, nullptr);
    sweep(lockhit_server_status, server, &to.u32);
    sweep(lockhit_server_tick, server, &to.u32);
    sweep(lockhit_server_stats, server, &server_stats);
    sweep(lockhit_server_seat, server, 0, &to.yes, &to.i64);

    auto client_def = sized<LockhitClientDef>();
    client_def.token = token;
    OwnedClient client;
    auto client_stats = sized<LockhitClientStats>();
    sweep(lockhit_client_create, &client_def, other, copy.world, client.out());
    for (std::int64_t now = 0; now < 200'000; now += 20'000) {
        sweep(lockhit_client_update, client, now);
        sweep(lockhit_server_update, server, now);
    }
    sweep(lockhit_client_send, client, to.bytes.data(), 1, nullptr);
    sweep(lockhit_client_send_order, client, &fight.cast, nullptr);
    sweep(lockhit_client_send_selection_order, client, &fight.cast, &fight.hero, 1, nullptr);
    sweep(lockhit_client_status, client, &to.u32);
    sweep(lockhit_client_server_status, client, &to.u32);
    sweep(lockhit_client_tick_fraction, client, &to.i64);
    sweep(lockhit_client_pause, client);
    sweep(lockhit_client_resume, client);
    std::array<LockhitSeat, 1> asking{};
    sweep(lockhit_client_seats_asking, client, asking.data(), 1, &to.u32);
    sweep(lockhit_server_seats_asking, server, asking.data(), 1, &to.u32);
    sweep(lockhit_world_keep_previous_poses, copy.world, 1);
    sweep(lockhit_client_stats, client, &client_stats);
    sweep(lockhit_client_leave, client);
}

TEST_CASE("null may be destroyed, and is no error") {
    lockhit_fail(LOCKHIT_IO, "the last \x1b error");
    lockhit_shape_destroy(nullptr);
    lockhit_index_destroy(nullptr);
    lockhit_map_destroy(nullptr);
    lockhit_pathfinder_destroy(nullptr);
    lockhit_commands_destroy(nullptr);
    lockhit_simulation_destroy(nullptr);
    lockhit_snapshot_destroy(nullptr);
    lockhit_ruleset_destroy(nullptr);
    lockhit_transport_destroy(nullptr);
    lockhit_network_destroy(nullptr);
    lockhit_server_destroy(nullptr);
    lockhit_client_destroy(nullptr);
    lockhit_recorder_destroy(nullptr);
    lockhit_player_destroy(nullptr);
    CHECK(std::string{lockhit_last_error()} == "the last \\x1b error");
}

} // namespace lockhit::test
