lockhit_needs(core xxhash highway)
lockhit_library(core)

# A unity build compiles each group as one file, and GCC inlines only within one.
set_target_properties(lockhit_core PROPERTIES UNITY_BUILD_MODE GROUP)
function(lockhit_core_group group)
    list(TRANSFORM ARGN REPLACE "(.+)" "src/\\1/*.cpp")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
    if(NOT LOCKHIT_HIGHWAY)
        list(FILTER sources EXCLUDE REGEX "_(highway|avx[0-9]+)\\.cpp$")
    endif()
    target_sources(lockhit_core PRIVATE ${sources})
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
endfunction()
lockhit_core_group(maths base math geometry)
lockhit_core_group(map map)
lockhit_core_group(ruleset combat/ruleset)
lockhit_core_group(combat combat/state combat/systems combat/effects combat/orders combat/phases combat/world)
lockhit_core_group(lockstep state lockstep)
lockhit_core_group(selftest selftest)

target_include_directories(lockhit_core PRIVATE src)
# What the core offers our other libraries and tools, and not games. It is never installed.
add_library(lockhit_core_internal INTERFACE)
target_include_directories(lockhit_core_internal INTERFACE internal)
target_compile_definitions(lockhit_core_internal INTERFACE $<$<BOOL:${LOCKHIT_ASSERTS}>:LOCKHIT_ASSERTS>)
target_link_libraries(lockhit_core PRIVATE $<BUILD_INTERFACE:lockhit_core_internal>)

# A list that lacks one of an enum's values, such as that of the orders, must not compile.
target_compile_options(lockhit_core PRIVATE $<IF:$<BOOL:${MSVC}>,/we4062,-Werror=switch>)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # In position-independent code, GCC otherwise inlines no function that has external linkage.
    target_compile_options(lockhit_core PRIVATE -fno-semantic-interposition)
    if(CMAKE_UNITY_BUILD AND CMAKE_BUILD_TYPE STREQUAL "Release")
        # Its usual budget for inlining runs out early, which makes a tick 5% slower. At -O1 more gives false warnings.
        target_compile_options(lockhit_core PRIVATE --param=inline-unit-growth=150 --param=large-function-growth=400)
    endif()
endif()
# In a batch with its other callers, GCC stops inlining the exact test, and one hit test takes twice as long.
set_source_files_properties(src/geometry/hit.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(LOCKHIT_HIGHWAY)
    # Each is compiled for instruction sets of its own.
    set_source_files_properties(src/geometry/kernel_highway.cpp src/state/hash_avx2.cpp src/state/hash_avx512.cpp
        PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    target_compile_definitions(lockhit_core PRIVATE LOCKHIT_HIGHWAY)
endif()
