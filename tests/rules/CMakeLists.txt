lockhit_test(rules LIBRARIES lockhit::rules SOURCES
    cell_text_test.cpp
    damaged_rules_test.cpp
    formula_text_test.cpp
    hit_cases_test.cpp
    load_test.cpp
    map_grid_test.cpp
    map_mesh_test.cpp
    map_walls_test.cpp
    misread_test.cpp
    rules_table_test.cpp
    scenario_test.cpp
    slips_test.cpp
    source_text_test.cpp
    table_test.cpp
    values_test.cpp)
if(LOCKHIT_XLSX)
    target_sources(test-rules PRIVATE workbook_test.cpp)
endif()
target_compile_definitions(test-rules PRIVATE LOCKHIT_XLSX=$<BOOL:${LOCKHIT_XLSX}>)
target_include_directories(test-rules PRIVATE "${PROJECT_SOURCE_DIR}/core/rules/src")
target_link_libraries(test-rules PRIVATE lockhit_core_internal lockhit_rules_internal)
