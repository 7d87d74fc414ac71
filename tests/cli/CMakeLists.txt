if(NOT UNIX OR CMAKE_CROSSCOMPILING)
    message(STATUS "The command's tests are left out: they run it through a POSIX shell")
    return()
endif()

lockhit_find(nlohmann_json nlohmann-json3-dev)
lockhit_test(cli SOURCES
    bulk_test.cpp
    check_test.cpp
    crash_test.cpp
    desync_test.cpp
    hit_test.cpp
    lockstep_test.cpp
    output_file_test.cpp
    pins_test.cpp
    run_test.cpp
    selftest_test.cpp
    replay_test.cpp
    usage_test.cpp
    LIBRARIES lockhit::replay nlohmann_json::nlohmann_json)
lockhit_use_headers(test-cli XXHASH xxhash.h libxxhash-dev)
target_compile_definitions(test-cli PRIVATE
    LOCKHIT_COMMAND="$<TARGET_FILE:lockhit>" LOCKHIT_VERSION="${PROJECT_VERSION}"
    LOCKHIT_BROKEN_GAME="$<TARGET_FILE:example-broken_game>")
add_dependencies(test-cli lockhit example-broken_game)
