lockhit_test(selftest SOURCES selftest_test.cpp)
target_include_directories(test-selftest PRIVATE "${PROJECT_SOURCE_DIR}/core/src")
target_link_libraries(test-selftest PRIVATE $<BUILD_INTERFACE:lockhit_core_internal>)
