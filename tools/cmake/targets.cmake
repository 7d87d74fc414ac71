# The settings that every target of ours shares. None of them reaches a target that links to us.
function(lockhit_configure target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
    if(MSVC)
        # The trig tables are computed while compiling.
        target_compile_options(${target} PRIVATE /W4 /permissive- /utf-8 /constexpr:steps10000000
                                                 $<$<BOOL:${LOCKHIT_WERROR}>:/WX>)
    else()
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wold-style-cast
            -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough -Wformat=2
            $<$<BOOL:${LOCKHIT_WERROR}>:-Werror>)
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION MATCHES "^12\\.")
        # GCC 12 sees an overlap inside std::string wherever a literal is added to a temporary.
        target_compile_options(${target} PRIVATE -Wno-restrict)
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_UNITY_BUILD)
        # GCC takes each source in a batch for a header, where a member's type may not be file-local.
        target_compile_options(${target} PRIVATE -Wno-subobject-linkage)
    endif()
endfunction()

# A static library named lockhit::NAME.
function(lockhit_library name)
    add_library(lockhit_${name} STATIC ${ARGN})
    add_library(lockhit::${name} ALIAS lockhit_${name})
    lockhit_configure(lockhit_${name})
    set_target_properties(lockhit_${name} PROPERTIES POSITION_INDEPENDENT_CODE ON)
endfunction()

# Lets a target include a header-only dependency, or stops and names its Debian package.
function(lockhit_use_headers target name header package)
    find_path(LOCKHIT_${name}_INCLUDE_DIR ${header})
    if(NOT LOCKHIT_${name}_INCLUDE_DIR)
        message(FATAL_ERROR "${header} was not found. On Debian, install ${package}.")
    endif()
    target_include_directories(${target} SYSTEM PRIVATE "${LOCKHIT_${name}_INCLUDE_DIR}")
endfunction()

# Finds a dependency's CMake package, or stops and names its Debian package.
macro(lockhit_find name package)
    find_package(${name} CONFIG QUIET)
    if(NOT ${name}_FOUND)
        message(FATAL_ERROR "${name} was not found. On Debian, install ${package}.")
    endif()
endmacro()

# Lets a target include OUTPUT, which lists {"name", "contents"} for each file under this folder that matches a pattern.
function(lockhit_embed target output)
    file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" ${ARGN})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${names})
    string(REPEAT "." 64 line)
    set(entries "")
    foreach(name IN LISTS names)
        file(READ "${name}" bytes HEX)
        string(REGEX REPLACE "(${line})" "\\1\"\n\"" bytes "${bytes}")
        string(REGEX REPLACE "([0-9a-f][0-9a-f])" "\\\\x\\1" bytes "${bytes}")
        string(APPEND entries "{\"${name}\",\n\"${bytes}\"},\n")
    endforeach()
    file(CONFIGURE OUTPUT ${output} CONTENT "@entries@" @ONLY)
    target_include_directories(${target} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
endfunction()
