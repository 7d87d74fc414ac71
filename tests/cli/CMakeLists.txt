if(NOT UNIX OR CMAKE_CROSSCOMPILING)
    message(STATUS "The command's tests are left out: they run it through a POSIX shell")
    return()
endif()

add_executable(own-world own_world.cpp)
lockhit_configure(own-world)
target_compile_options(own-world PRIVATE -O0)
target_link_libraries(own-world PRIVATE lockhit::cli lockhit::rules)

lockhit_test(cli HAS_LONG SOURCES
    bulk_test.cpp
    cases_test.cpp
    check_test.cpp
    crash_test.cpp
    desync_test.cpp
    hit_test.cpp
    lockstep_test.cpp
    output_file_test.cpp
    overwrite_test.cpp
    path_test.cpp
    pins_test.cpp
    run_test.cpp
    selftest_test.cpp
    replay_test.cpp
    usage_test.cpp
    why_test.cpp
    LIBRARIES lockhit::replay)
lockhit_use(test-cli json xxhash)
target_compile_definitions(test-cli PRIVATE
    LOCKHIT_COMMAND="$<TARGET_FILE:lockhit>" LOCKHIT_VERSION="${PROJECT_VERSION}"
    LOCKHIT_BROKEN_GAME="$<TARGET_FILE:example-broken_game>" LOCKHIT_OWN_WORLD="$<TARGET_FILE:own-world>"
    LOCKHIT_WALLED_GAME="$<TARGET_FILE:example-walled_game>")
add_dependencies(test-cli lockhit example-broken_game example-walled_game own-world)

# Debian's modules are for its own Python, which need not be the first on the path.
foreach(python python3 /usr/bin/python3)
    execute_process(COMMAND ${python} -c "import jsonschema, yaml" RESULT_VARIABLE failed OUTPUT_QUIET ERROR_QUIET)
    if(NOT failed)
        add_test(NAME schema COMMAND ${python} -B "${CMAKE_CURRENT_SOURCE_DIR}/schema_test.py" $<TARGET_FILE:lockhit>)
        return()
    endif()
endforeach()
message(STATUS "The test of the schema is left out: it needs Python 3 (on Debian, python3-jsonschema and python3-yaml)")
