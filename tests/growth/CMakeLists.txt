# Combat once more, grown as docs/architecture.md says: by two effects, and by a feature with a column and a table.
set(core "${PROJECT_SOURCE_DIR}/core")
set(grown "${CMAKE_CURRENT_BINARY_DIR}/grown")

# Writes a copy of a file with `old` replaced.
function(edited_copy from to old new)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${from}")
    file(READ "${from}" text)
    string(REGEX REPLACE "${old}" "${new}" edited "${text}")
    if(edited STREQUAL text)
        message(FATAL_ERROR "${from} no longer has \"${old}\", which tests/growth/CMakeLists.txt looks for")
    endif()
    file(CONFIGURE OUTPUT "${to}" CONTENT "@edited@" @ONLY)
endfunction()

edited_copy("${core}/src/combat/effects/list.hpp" "${grown}/combat/effects/list.hpp"
    "/\\* The end of the list" "EFFECT(set_resource) EFFECT(brand) \\0")
edited_copy("${core}/internal/combat/ruleset/features.hpp" "${grown}/combat/ruleset/features.hpp"
    "\n};\n\ninline constexpr Feature first" "\n    trial,\\0")
edited_copy("${core}/src/combat/ruleset/versions.cpp" "${grown}/versions.cpp"
    ", ([0-9]+)},\n};" ", \\1},\n    FeatureVersion{Feature::trial, \\1 + 1},\n};")
edited_copy("${core}/src/combat/state/units.hpp" "${grown}/combat/state/units.hpp" "    Column<Gait> gait" [[
    Column<std::uint32_t> morale{this, "morale", {.initial = 50, .valid = {0, 101}, .feature = Feature::trial}};
\0]])
edited_copy("${core}/src/combat/state/state.hpp" "${grown}/combat/state/state.hpp"
    "(\nnamespace lockhit::detail.*)(    EventLog events)" [[
#include "growth/brands.hpp"
\1    Brands brands{this, "brand", Feature::trial};
\2]])

# These objects come before lockhit::core, so its own combat is never linked.
file(GLOB_RECURSE combat CONFIGURE_DEPENDS "${core}/src/combat/*.cpp")
list(FILTER combat EXCLUDE REGEX "/versions\\.cpp$")
add_library(grown_combat OBJECT ${combat} "${grown}/versions.cpp" brand.cpp set_resource.cpp)
lockhit_configure(grown_combat)
set_target_properties(grown_combat PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_options(grown_combat PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)
target_include_directories(grown_combat PRIVATE "${grown}" .. "${core}/src")
target_link_libraries(grown_combat PRIVATE lockhit::core lockhit_core_internal)

lockhit_test(growth SOURCES growth_test.cpp LIBRARIES grown_combat lockhit::rules lockhit::replay)

if(MSVC)
    return()
endif()

# Passes if the compiler refuses the file for the expected reason.
function(refuses_to_compile name file reason)
    add_test(NAME growth-${name} COMMAND "${CMAKE_CXX_COMPILER}" -std=c++20 -fsyntax-only -Werror=switch ${ARGN}
        "-I${core}/include" "-I${core}/internal" "-I${core}/src" "-I${PROJECT_SOURCE_DIR}/tests" "${file}")
    set_tests_properties(growth-${name} PROPERTIES PASS_REGULAR_EXPRESSION "error: [^\n]*${reason}" LABELS guard)
endfunction()

set(effect "${CMAKE_CURRENT_SOURCE_DIR}/set_resource.cpp")
edited_copy("${effect}" "${grown}/no_value.cpp" "void evaluate[^\n]*" "")
refuses_to_compile(effect-with-no-value "${grown}/no_value.cpp" "abstract" "-I${grown}")
refuses_to_compile(effect-not-listed "${effect}" "set_resource")
edited_copy("${core}/include/lockhit/combat/order.hpp" "${grown}/new_order/lockhit/combat/order.hpp"
    "(enum class OrderKind[^}]*)" "\\1, sing")
refuses_to_compile(order-not-listed "${core}/src/combat/orders/stop.cpp" "sing" "-I${grown}/new_order")
