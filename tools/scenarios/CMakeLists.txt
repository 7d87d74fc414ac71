# The built-in scenarios' files become arrays of bytes in a generated source.
file(GLOB_RECURSE built_in CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.yaml)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${built_in})
set(entries "")
foreach(name IN LISTS built_in)
    file(READ "${name}" bytes HEX)
    string(REGEX REPLACE "(................................................................)" "\\1\"\n\"" bytes "${bytes}")
    string(REGEX REPLACE "([0-9a-f][0-9a-f])" "\\\\x\\1" bytes "${bytes}")
    string(APPEND entries "{\"${name}\",\n\"${bytes}\"},\n")
endforeach()
file(CONFIGURE OUTPUT built_in_files.inc CONTENT "@entries@" @ONLY)

lockhit_library(scenarios
    battle.cpp
    bots.cpp
    setup.cpp)
target_include_directories(lockhit_scenarios PUBLIC .. PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(lockhit_scenarios PUBLIC lockhit::rules)
