lockhit_test(geometry HEAVY SOURCES
    cases.cpp
    nearest_approach_test.cpp
    oracle.cpp
    batch_test.cpp
    hit_test.cpp
    kernel_test.cpp
    measure_test.cpp
    shape_test.cpp
    spatial_index_test.cpp
    sweep_test.cpp
    tables_test.cpp)
target_include_directories(test-geometry PRIVATE "${PROJECT_SOURCE_DIR}/core/src")
target_link_libraries(test-geometry PRIVATE $<BUILD_INTERFACE:lockhit_core_internal>)
