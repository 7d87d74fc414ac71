# Builds NAME.cpp as example-NAME, linked to any further libraries. With the tests, ctest runs it.
function(lockhit_example name)
    add_executable(example-${name} ${name}.cpp)
    lockhit_configure(example-${name})
    target_link_libraries(example-${name} PRIVATE lockhit::core ${ARGN})
    add_test(NAME example-${name} COMMAND example-${name})
endfunction()
lockhit_example(numbers)
lockhit_example(hit_tests)

if(LOCKHIT_REPLAY)
    lockhit_example(own_simulation lockhit::replay)
endif()

if(LOCKHIT_REPLAY AND LOCKHIT_RULES)
    configure_file(first_skill.yaml first_skill.yaml COPYONLY)
    lockhit_example(match lockhit::replay lockhit::rules)
    lockhit_example(walled_game lockhit::replay lockhit::rules)
endif()
