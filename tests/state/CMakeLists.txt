lockhit_test(state SOURCES snapshot_test.cpp walk_test.cpp)
target_include_directories(test-state PRIVATE "${PROJECT_SOURCE_DIR}/core/src")
target_link_libraries(test-state PRIVATE $<BUILD_INTERFACE:lockhit_core_internal>)
lockhit_use(test-state xxhash)
