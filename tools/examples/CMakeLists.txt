# Builds NAME.cpp as example-NAME, linked to any further libraries. With the tests, ctest runs it.
function(lockhit_example name)
    add_executable(example-${name} ${name}.cpp)
    lockhit_configure(example-${name})
    target_compile_options(example-${name} PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)
    target_link_libraries(example-${name} PRIVATE lockhit::core ${ARGN})
    add_test(NAME example-${name} COMMAND example-${name})
endfunction()
lockhit_example(first_hit)
lockhit_example(numbers)
lockhit_example(hit_tests)
lockhit_example(mmo_server)
lockhit_example(selftest)

if(LOCKHIT_REPLAY)
    lockhit_example(own_simulation lockhit::replay)
    lockhit_example(lockstep_loop lockhit::replay)
endif()

if(LOCKHIT_REPLAY AND LOCKHIT_RULES)
    configure_file(first_skill.yaml first_skill.yaml COPYONLY)
    configure_file(duel.yaml duel.yaml COPYONLY)
    lockhit_example(first_match lockhit::replay lockhit::rules)
    lockhit_example(match lockhit::replay lockhit::rules)
    lockhit_example(walled_game lockhit::replay lockhit::rules)

    # tests/bindings/ runs this and Duel.cs, and compares their replays.
    add_executable(example-duel duel.c)
    lockhit_configure(example-duel)
    # A sanitized library needs the sanitizers' C++ runtime. tests/package/ links it as plain C.
    set_target_properties(example-duel PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF LINKER_LANGUAGE CXX)
    target_link_libraries(example-duel PRIVATE lockhit::c)
endif()

if(LOCKHIT_TOOLS)
    add_subdirectory(broken_game)
endif()
