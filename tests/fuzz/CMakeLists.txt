option(LOCKHIT_FUZZ "Build lockhit-fuzz, with Clang and a sanitizer" OFF)

# Lint checks these in any configuration.
add_library(lockhit_fuzz_targets OBJECT EXCLUDE_FROM_ALL
    datagrams.cpp
    main.cpp
    maps.cpp
    packets.cpp
    replays.cpp
    target.cpp
    texts.cpp
    worlds.cpp)
lockhit_configure(lockhit_fuzz_targets)
lockhit_use(lockhit_fuzz_targets xxhash sodium)
target_compile_definitions(lockhit_fuzz_targets PRIVATE LOCKHIT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_include_directories(lockhit_fuzz_targets PRIVATE .. "${PROJECT_SOURCE_DIR}/tools/net/src")
target_link_libraries(lockhit_fuzz_targets PRIVATE lockhit_rules_internal)
target_link_libraries(lockhit_fuzz_targets PUBLIC lockhit::enet lockhit::scenarios)
if(NOT LOCKHIT_FUZZ)
    return()
endif()

# The tests share these libraries, so they only count branches. Tracing comparisons too would slow every test.
foreach(library core rules replay enet)
    target_compile_options(lockhit_${library} PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table)
endforeach()
target_compile_options(lockhit_fuzz_targets PRIVATE -O0)
add_executable(lockhit-fuzz)
target_link_libraries(lockhit-fuzz PRIVATE lockhit_fuzz_targets)
target_link_options(lockhit-fuzz PRIVATE -fsanitize=fuzzer)

foreach(target replay snapshot binary-rules packets datagrams commands shape-text decimals tables workbooks rules-files
        grids meshes orders orders-snapshot)
    add_test(NAME fuzz-${target} COMMAND lockhit-fuzz --target=${target} -seed=1 -max_total_time=1 -verbosity=0)
endforeach()
