lockhit_test(combat LIBRARIES lockhit::rules SOURCES
    abilities_test.cpp
    actions_test.cpp
    carriers_test.cpp
    casts_test.cpp
    cookbook_test.cpp
    forged_state_test.cpp
    game_test.cpp
    state_test.cpp
    statuses_test.cpp
    trial.cpp)
lockhit_use(test-combat xxhash)
# These tests are mostly strings, and take longer to optimise than to run.
target_compile_options(test-combat PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)
