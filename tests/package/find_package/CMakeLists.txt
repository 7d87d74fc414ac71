cmake_minimum_required(VERSION 3.21)
project(game LANGUAGES CXX C)

find_package(lockhit 2.0 REQUIRED)

add_executable(first_hit first_hit.cpp)
target_link_libraries(first_hit PRIVATE lockhit::core)

add_executable(duel duel.c)
target_link_libraries(duel PRIVATE lockhit::c)

if(NOT WITHOUT_RULES)
    add_executable(first_match first_match.cpp)
    target_link_libraries(first_match PRIVATE lockhit::rules lockhit::replay)

    add_executable(replay_tools replay_tools.cpp)
    target_link_libraries(replay_tools PRIVATE lockhit::cli lockhit::enet)
endif()
