find_package(Python3 3.9 QUIET COMPONENTS Interpreter)
if(NOT Python3_FOUND OR NOT CMAKE_SYSTEM_NAME STREQUAL "Linux" OR CMAKE_CROSSCOMPILING)
    message(STATUS "The guards are left out: they need Python 3 and a native build on Linux")
    return()
endif()

function(guard name)
    add_test(NAME guard-${name} COMMAND ${ARGN} WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
    set_tests_properties(guard-${name} PROPERTIES LABELS guard)
endfunction()

function(expect_output name pattern)
    set_tests_properties(guard-${name} PROPERTIES PASS_REGULAR_EXPRESSION "${pattern}")
endfunction()

# Builds lockhit::core alone in a folder of its own, as a game without exceptions and RTTI would.
function(guard_strict_build name flags)
    guard(${name} "${CMAKE_CTEST_COMMAND}"
        --build-and-test "${PROJECT_SOURCE_DIR}" "${CMAKE_CURRENT_BINARY_DIR}/${name}"
        --build-generator "${CMAKE_GENERATOR}" --build-noclean --build-options
        "-DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER}" "-DCMAKE_CXX_FLAGS=-fno-exceptions -fno-rtti ${flags}"
        -DCMAKE_BUILD_TYPE=None -DCMAKE_UNITY_BUILD=ON
        -DLOCKHIT_HIGHWAY=${LOCKHIT_HIGHWAY} "-Dhwy_DIR=${hwy_DIR}"
        "-DLOCKHIT_XXHASH_INCLUDE_DIR=${LOCKHIT_XXHASH_INCLUDE_DIR}"
        -DLOCKHIT_RULES=OFF -DLOCKHIT_REPLAY=OFF -DLOCKHIT_ENET=OFF
        -DLOCKHIT_TOOLS=OFF -DLOCKHIT_BENCH=OFF -DLOCKHIT_TESTS=OFF)
    set_tests_properties(guard-${name} PROPERTIES LABELS "guard;full")
endfunction()

guard(sources Python3::Interpreter -B source_guards_test.py)

foreach(setting on off)
    add_executable(planted-assertion-${setting} planted/assertion.cpp)
    target_compile_features(planted-assertion-${setting} PRIVATE cxx_std_20)
    target_include_directories(planted-assertion-${setting} PRIVATE "${PROJECT_SOURCE_DIR}/core/internal")
    guard(assertion-${setting} planted-assertion-${setting})
endforeach()
target_compile_definitions(planted-assertion-on PRIVATE LOCKHIT_ASSERTS)
expect_output(assertion-on "assertion.cpp:[0-9]+: a lockhit invariant is broken: std::puts")
expect_output(assertion-off "^went on")

guard_strict_build(no-exceptions-or-rtti "")
set_tests_properties(guard-no-exceptions-or-rtti PROPERTIES FIXTURES_SETUP unoptimised-core COST 100)
foreach(fault exceptions rtti)
    guard_strict_build(planted-${fault} "-Wfatal-errors -include \"${CMAKE_CURRENT_SOURCE_DIR}/planted/${fault}.hpp\"")
    expect_output(planted-${fault} "${fault}\\.hpp:[0-9:]+ (fatal )?error: [^\n]*(exception|rtti)")
endforeach()

if(NOT CMAKE_OBJDUMP OR NOT CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|aarch64)$")
    message(STATUS "The guards of object code are left out: they need objdump, and x86-64 or ARM64")
    return()
endif()
set(check_objects Python3::Interpreter -B object_guard.py "${CMAKE_CXX_COMPILER}" "${CMAKE_OBJDUMP}")

set(libraries $<TARGET_FILE:lockhit_core>)
foreach(library lockhit_rules lockhit_replay)
    if(TARGET ${library})
        list(APPEND libraries $<TARGET_FILE:${library}>)
    endif()
endforeach()
guard(object-code ${check_objects} ${libraries})

# An optimiser may work a sum out while compiling, where another compiler would leave it to the processor.
guard(unoptimised-object-code ${check_objects}
    "${CMAKE_CURRENT_BINARY_DIR}/no-exceptions-or-rtti/core/$<TARGET_FILE_NAME:lockhit_core>")
set_tests_properties(guard-unoptimised-object-code PROPERTIES FIXTURES_REQUIRED unoptimised-core LABELS "guard;full")

add_library(lockhit_planted STATIC planted/floating.cpp)
set_target_properties(lockhit_planted PROPERTIES POSITION_INDEPENDENT_CODE ON)
guard(planted-object-code ${check_objects} $<TARGET_FILE:lockhit_planted>)
expect_output(planted-object-code
    "calls rand\n.*calls sin\n.*calls time\n.*planted_root\\(int\\) has the floating-point instruction")
# A test that expects output ignores the exit code, which is all that the real guards go by.
guard(planted-object-code-fails ${check_objects} $<TARGET_FILE:lockhit_planted>)
set_tests_properties(guard-planted-object-code-fails PROPERTIES WILL_FAIL ON)
