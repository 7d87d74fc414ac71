lockhit_find(fmt libfmt-dev)
find_package(Iconv REQUIRED)

lockhit_library(rules
    ascii_forms.cpp
    cell_text.cpp
    hit_cases.cpp
    nearest_word.cpp
    records.cpp
    source_text.cpp
    table.cpp
    table_header.cpp)
target_include_directories(lockhit_rules PRIVATE ..)
target_link_libraries(lockhit_rules PUBLIC lockhit::core PRIVATE fmt::fmt Iconv::Iconv)
