lockhit_test(net HAS_LONG SOURCES endpoint_test.cpp enet_test.cpp wire_test.cpp LIBRARIES lockhit::enet)
target_include_directories(test-net PRIVATE "${PROJECT_SOURCE_DIR}/tools/net/src")
lockhit_use(test-net libenet sodium)
