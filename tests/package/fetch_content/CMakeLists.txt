cmake_minimum_required(VERSION 3.21)
project(game LANGUAGES CXX)

include(FetchContent)
FetchContent_Declare(lockhit GIT_REPOSITORY "${LOCKHIT_URL}" GIT_TAG main)
FetchContent_MakeAvailable(lockhit)

add_executable(game first_hit.cpp)
target_link_libraries(game PRIVATE lockhit::core)
