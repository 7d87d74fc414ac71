find_package(Catch2 QUIET)
if(NOT Catch2_FOUND)
    message(STATUS "The tests are left out: they need Catch2 (on Debian, catch2)")
    return()
endif()

add_library(lockhit_test_main INTERFACE)
target_compile_definitions(lockhit_test_main INTERFACE
    LOCKHIT_CATCH_MAJOR=${Catch2_VERSION_MAJOR} LOCKHIT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_include_directories(lockhit_test_main INTERFACE .)
if(Catch2_VERSION_MAJOR GREATER_EQUAL 3)
    target_link_libraries(lockhit_test_main INTERFACE Catch2::Catch2WithMain)
else()
    add_library(lockhit_catch_main STATIC support/main.cpp)
    target_link_libraries(lockhit_catch_main PUBLIC Catch2::Catch2)
    target_compile_options(lockhit_catch_main PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)
    target_link_libraries(lockhit_test_main INTERFACE lockhit_catch_main)
endif()

# One executable, test-NAME, for each folder of tests.
function(lockhit_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
    add_executable(test-${name} ${arg_SOURCES})
    lockhit_configure(test-${name})
    # The library is optimised as users get it. The tests around it compile in half the time like this.
    target_compile_options(test-${name} PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O1>)
    target_link_libraries(test-${name} PRIVATE lockhit_test_main lockhit::core ${arg_LIBRARIES})
    add_test(NAME ${name} COMMAND test-${name} -w NoTests)
endfunction()

add_subdirectory(math)
add_subdirectory(geometry)
