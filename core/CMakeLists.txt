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
    src/geometry/outline.cpp
    src/geometry/pose.cpp
    src/geometry/shape.cpp
    src/geometry/shape_parse.cpp
    src/geometry/shape_print.cpp
    src/geometry/sieve.cpp
    src/geometry/spatial_index.cpp
    src/geometry/sweep.cpp
    src/combat/rules_chains.cpp
    src/combat/rules_check.cpp
    src/combat/rules_decode.cpp
    src/combat/rules_encode.cpp
    src/combat/rules_link.cpp
    src/combat/rules_names.cpp
    src/combat/ruleset.cpp
    src/state/command.cpp
    src/state/dump.cpp
    src/state/hash.cpp
    src/state/restore.cpp
    src/state/simulation.cpp
    src/state/snapshot.cpp
    src/state/stored_state.cpp)
target_include_directories(lockhit_core PUBLIC include PRIVATE src)
lockhit_use_headers(lockhit_core XXHASH xxhash.h libxxhash-dev)

if(LOCKHIT_HIGHWAY)
    find_package(hwy CONFIG QUIET)
    if(NOT TARGET hwy::hwy)
        message(FATAL_ERROR "Highway was not found. On Debian, install libhwy-dev, or pass -DLOCKHIT_HIGHWAY=OFF.")
    endif()
    target_sources(lockhit_core PRIVATE src/geometry/kernel_highway.cpp)
    # Highway includes the file again for each instruction set.
    set_source_files_properties(src/geometry/kernel_highway.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    target_link_libraries(lockhit_core PRIVATE hwy::hwy)
else()
    target_sources(lockhit_core PRIVATE src/geometry/kernel_plain.cpp)
endif()
