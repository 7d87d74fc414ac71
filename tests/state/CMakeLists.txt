lockhit_test(state SOURCES snapshot_test.cpp walk_test.cpp)
lockhit_use_headers(test-state XXHASH xxhash.h libxxhash-dev)
