lockhit_needs(core xxhash highway)
lockhit_library(core
    src/base/characters.cpp
    src/base/text.cpp
    src/math/arctangent.cpp
    src/math/decimal.cpp
    src/math/direction.cpp
    src/math/rng.cpp
    src/math/root.cpp
    src/math/sine.cpp
    src/geometry/batch.cpp
    src/geometry/blend.cpp
    src/geometry/body.cpp
    src/geometry/bounds.cpp
    src/geometry/distance.cpp
    src/geometry/grid.cpp
    src/geometry/hit.cpp
    src/geometry/kernel_plain.cpp
    src/geometry/moving_shape.cpp
    src/geometry/nearest.cpp
    src/geometry/outline.cpp
    src/geometry/pose.cpp
    src/geometry/shape.cpp
    src/geometry/shape_parse.cpp
    src/geometry/shape_print.cpp
    src/geometry/sieve.cpp
    src/geometry/spatial_index.cpp
    src/geometry/sweep.cpp
    src/geometry/touch.cpp
    src/combat/fight/actions.cpp
    src/combat/fight/carriers.cpp
    src/combat/fight/casting.cpp
    src/combat/fight/effects.cpp
    src/combat/fight/evaluate.cpp
    src/combat/fight/event_log.cpp
    src/combat/fight/events.cpp
    src/combat/fight/flight.cpp
    src/combat/fight/hit_memory.cpp
    src/combat/fight/hit_values.cpp
    src/combat/fight/labels.cpp
    src/combat/fight/ledger.cpp
    src/combat/fight/orders.cpp
    src/combat/fight/placement.cpp
    src/combat/fight/selection.cpp
    src/combat/fight/state_check.cpp
    src/combat/fight/state_walk.cpp
    src/combat/fight/stats.cpp
    src/combat/fight/statuses.cpp
    src/combat/fight/targeting.cpp
    src/combat/fight/traits.cpp
    src/combat/fight/triggers.cpp
    src/combat/fight/units.cpp
    src/combat/fight/watch.cpp
    src/combat/order_bytes.cpp
    src/combat/phases/advance_carriers.cpp
    src/combat/phases/advance_casts.cpp
    src/combat/phases/advance_statuses.cpp
    src/combat/phases/apply_commands.cpp
    src/combat/phases/move_units.cpp
    src/combat/phases/remove_dead.cpp
    src/combat/phases/renew_units.cpp
    src/combat/phases/resolve_hits.cpp
    src/combat/phases/tidy.cpp
    src/combat/ruleset/chains.cpp
    src/combat/ruleset/check.cpp
    src/combat/ruleset/decode.cpp
    src/combat/ruleset/encode.cpp
    src/combat/ruleset/link.cpp
    src/combat/ruleset/names.cpp
    src/combat/ruleset/ruleset.cpp
    src/combat/world.cpp
    src/combat/world_preview.cpp
    src/combat/world_queries.cpp
    src/lockstep/client/client.cpp
    src/lockstep/client/predicted_events.cpp
    src/lockstep/client/outbox.cpp
    src/lockstep/client/pacer.cpp
    src/lockstep/client/client_impl.cpp
    src/lockstep/client/client_messages.cpp
    src/lockstep/client/predictor.cpp
    src/lockstep/client/timeline.cpp
    src/lockstep/client/uplink.cpp
    src/lockstep/host_link.cpp
    src/lockstep/limits.cpp
    src/lockstep/server/admission.cpp
    src/lockstep/server/match.cpp
    src/lockstep/server/member.cpp
    src/lockstep/server/relay.cpp
    src/lockstep/server/roster.cpp
    src/lockstep/server/seat_record.cpp
    src/lockstep/server/server.cpp
    src/lockstep/server/agreed_hashes.cpp
    src/lockstep/simulated_network.cpp
    src/lockstep/sync_test.cpp
    src/lockstep/wire/connection.cpp
    src/lockstep/wire/link_meter.cpp
    src/lockstep/wire/streams.cpp
    src/state/command.cpp
    src/state/drill.cpp
    src/state/dump.cpp
    src/state/hash.cpp
    src/state/restore.cpp
    src/state/simulation.cpp
    src/state/snapshot.cpp
    src/state/stored_state.cpp)
target_sources(lockhit_core PRIVATE
    src/selftest/fight.cpp
    src/selftest/fight_rules.cpp
    src/selftest/number_parts.cpp
    src/selftest/selftest.cpp
    src/selftest/shape_parts.cpp)
target_include_directories(lockhit_core PRIVATE src internal)
# What the core offers our other libraries and tools, and not games. It is never installed.
add_library(lockhit_core_internal INTERFACE)
target_include_directories(lockhit_core_internal INTERFACE internal)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # In position-independent code, GCC otherwise inlines no function that has external linkage.
    target_compile_options(lockhit_core PRIVATE -fno-semantic-interposition)
endif()
# In a batch with its other callers, GCC stops inlining the exact test, and one hit test takes twice as long.
set_source_files_properties(src/geometry/hit.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(LOCKHIT_HIGHWAY)
    # Each is compiled for instruction sets of its own.
    set(vector_sources src/geometry/kernel_highway.cpp src/state/hash_avx2.cpp src/state/hash_avx512.cpp)
    target_sources(lockhit_core PRIVATE ${vector_sources})
    set_source_files_properties(${vector_sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    target_compile_definitions(lockhit_core PRIVATE LOCKHIT_HIGHWAY)
endif()
