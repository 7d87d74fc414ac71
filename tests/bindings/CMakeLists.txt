lockhit_test(c LIBRARIES lockhit::c SOURCES
    bad_input_test.cpp
    changes_test.cpp
    geometry_test.cpp
    lockstep_test.cpp
    map_test.cpp
    null_test.cpp
    orders_test.cpp
    simulation_test.cpp
    world_test.cpp)
target_include_directories(test-c PRIVATE "${PROJECT_SOURCE_DIR}/tools/bindings/c/src")

find_package(Python3 3.8 QUIET COMPONENTS Interpreter)
if(NOT Python3_FOUND OR NOT CMAKE_SYSTEM_NAME STREQUAL "Linux" OR CMAKE_CROSSCOMPILING OR NOT CMAKE_SIZEOF_VOID_P EQUAL 8)
    message(STATUS "The tests of the C library's interface and of C# are left out: they need Python 3 and 64-bit Linux")
    return()
endif()
add_test(NAME c-interface
    COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/interface_test.py"
            "${CMAKE_C_COMPILER}" "${CMAKE_NM}" $<TARGET_FILE:lockhit_c>)

find_program(LOCKHIT_MCS mcs)
find_program(LOCKHIT_MONO mono)
set(csharp "")
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    message(STATUS "The tests of C# are left out: Mono cannot load a sanitized library")
elseif(NOT LOCKHIT_MCS OR NOT LOCKHIT_MONO)
    message(STATUS "The tests of C# are left out: they need Mono (on Debian, mono-mcs and mono-runtime)")
else()
    set(csharp "${LOCKHIT_MCS}" "${LOCKHIT_MONO}")
endif()
add_test(NAME languages
    COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/languages_test.sh" $<TARGET_FILE_DIR:lockhit> $<TARGET_FILE_DIR:lockhit_c> ${csharp})
