lockhit_needs(rules lockhit::core fmt yaml iconv)
lockhit_library(rules
    area_text.cpp
    ascii_forms.cpp
    cell_text.cpp
    findings.cpp
    formula_slips.cpp
    formula_text.cpp
    hit_cases.cpp
    load.cpp
    nearest_word.cpp
    number_values.cpp
    quantity.cpp
    reader.cpp
    records.cpp
    rules_columns.cpp
    scenario.cpp
    scenario_build.cpp
    sorting.cpp
    source_text.cpp
    table.cpp
    table_header.cpp
    table_tree.cpp
    tree.cpp
    values.cpp
    yaml_text.cpp
    yaml_tree.cpp)
target_include_directories(lockhit_rules PRIVATE ..)
target_link_libraries(lockhit_rules PRIVATE $<BUILD_INTERFACE:lockhit_core_internal>)
