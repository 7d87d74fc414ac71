lockhit_test(scenarios HAS_LONG LIBRARIES lockhit::scenarios lockhit::replay SOURCES
    arena_test.cpp
    battle_test.cpp
    drill_test.cpp
    mirror_test.cpp
    moba_test.cpp
    prediction_test.cpp
    random_armies_test.cpp
    random_rules.cpp
    random_rules_test.cpp
    trace_test.cpp)
target_link_libraries(test-scenarios PRIVATE $<BUILD_INTERFACE:lockhit_core_internal>)
lockhit_use(test-scenarios xxhash)

lockhit_test(allocation LIBRARIES lockhit::scenarios SOURCES
    allocation_test.cpp
    allocations.cpp
    match_allocation_test.cpp)
