if(NOT UNIX OR CMAKE_CROSSCOMPILING)
    message(STATUS "The command's tests are left out: they run it through a POSIX shell")
    return()
endif()

lockhit_test(cli SOURCES
    check_test.cpp
    hit_test.cpp
    output_file_test.cpp
    selftest_test.cpp
    usage_test.cpp)
target_compile_definitions(test-cli PRIVATE
    LOCKHIT_COMMAND="$<TARGET_FILE:lockhit>" LOCKHIT_VERSION="${PROJECT_VERSION}")
add_dependencies(test-cli lockhit)
