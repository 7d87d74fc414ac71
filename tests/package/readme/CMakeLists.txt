cmake_minimum_required(VERSION 3.21)
project(game LANGUAGES CXX)

add_subdirectory(lockhit)

add_executable(game game.cpp)
target_link_libraries(game PRIVATE lockhit::core lockhit::rules lockhit::replay)
