lockhit_test(math HEAVY SOURCES
    angle_test.cpp
    decimal_test.cpp
    drawing_test.cpp
    number_test.cpp
    rng_test.cpp
    root_test.cpp
    text_test.cpp)
target_include_directories(test-math PRIVATE "${PROJECT_SOURCE_DIR}/core/src")
target_link_libraries(test-math PRIVATE $<BUILD_INTERFACE:lockhit_core_internal>)
