# lockhit::core and lockhit::replay alone, taken in as a game would, and the program that checks them on a target.
cmake_minimum_required(VERSION 3.21)
project(lockhit_probe LANGUAGES CXX)

set(LOCKHIT_RULES OFF)
set(LOCKHIT_ZSTD OFF)
set(LOCKHIT_WERROR ON)
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
add_subdirectory(../.. lockhit)
# Targets are built side by side, and one batch reads the headers once.
set_target_properties(lockhit_core PROPERTIES UNITY_BUILD_MODE BATCH)

add_executable(probe probe.cpp)
lockhit_configure(probe)
target_link_libraries(probe PRIVATE $<BUILD_INTERFACE:lockhit_core_internal>)
target_link_libraries(probe PRIVATE lockhit::replay)
if(PROBE_FORCES_KERNELS)
    find_package(hwy CONFIG REQUIRED)
    target_link_libraries(probe PRIVATE hwy::hwy)
    target_compile_definitions(probe PRIVATE PROBE_FORCES_KERNELS)
endif()
