if(NOT TARGET lockhit::scenarios)
    message(STATUS "lockhit-bench is left out: it needs the scenarios of LOCKHIT_TOOLS")
    return()
endif()
find_package(benchmark CONFIG QUIET)
find_package(box2d CONFIG QUIET)
# Box2D 3 has another interface.
if(NOT TARGET benchmark::benchmark OR NOT TARGET box2d::box2d OR box2d_VERSION VERSION_GREATER_EQUAL 3)
    message(STATUS "lockhit-bench is left out: it needs Google Benchmark and Box2D 2.4 "
                   "(on Debian, libbenchmark-dev and libbox2d-dev)")
    return()
endif()

# The baselines get all that this processor offers. lockhit and the loops that call it get the default flags.
add_library(lockhit_baselines STATIC
    baselines/box2d.cpp
    baselines/float_shapes.cpp
    baselines/integer_root.cpp
    baselines/xxh3.cpp)
lockhit_configure(lockhit_baselines)
set_target_properties(lockhit_baselines PROPERTIES UNITY_BUILD OFF)
target_link_libraries(lockhit_baselines PRIVATE box2d::box2d)
lockhit_use(lockhit_baselines xxhash)
include(CheckCXXCompilerFlag)
foreach(flag -O3 -march=native -mprefer-vector-width=512 -fno-math-errno -fno-trapping-math -ffp-contract=fast)
    string(MAKE_C_IDENTIFIER "LOCKHIT_HAS${flag}" has_flag)
    check_cxx_compiler_flag(${flag} ${has_flag})
    if(${has_flag})
        target_compile_options(lockhit_baselines PRIVATE ${flag})
    endif()
endforeach()

add_executable(lockhit-bench
    index_rows.cpp
    main.cpp
    math_rows.cpp
    scene.cpp
    shape_rows.cpp
    state_rows.cpp
    stretch.cpp
    tick_rows.cpp
    timing.cpp)
lockhit_configure(lockhit-bench)
target_link_libraries(lockhit-bench PRIVATE $<BUILD_INTERFACE:lockhit_core_internal>)
target_link_libraries(lockhit-bench PRIVATE lockhit::scenarios lockhit_baselines benchmark::benchmark)
