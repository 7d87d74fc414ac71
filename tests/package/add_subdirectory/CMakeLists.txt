cmake_minimum_required(VERSION 3.21)
project(game LANGUAGES CXX C)

add_subdirectory(lockhit)

add_executable(first_hit first_hit.cpp)
target_link_libraries(first_hit PRIVATE ${LIBRARY})

add_executable(duel EXCLUDE_FROM_ALL duel.c)
target_link_libraries(duel PRIVATE ${C_LIBRARY})
