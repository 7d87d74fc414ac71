lockhit_library(scenarios
    battle.cpp
    bots.cpp
    event_text.cpp
    setup.cpp)
lockhit_embed(lockhit_scenarios built_in_files.inc *.yaml)
target_include_directories(lockhit_scenarios PUBLIC ..)
target_link_libraries(lockhit_scenarios PUBLIC lockhit::rules lockhit::replay)
