lockhit_test(state SOURCES snapshot_test.cpp walk_test.cpp)
target_include_directories(test-state PRIVATE "${PROJECT_SOURCE_DIR}/core/src")
lockhit_use(test-state xxhash)
