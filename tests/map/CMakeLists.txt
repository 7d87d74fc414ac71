lockhit_test(map HEAVY SOURCES
    fair_promises.cpp
    move_promises.cpp
    oracle.cpp
    path_promises.cpp
    scenes.cpp
    limits_test.cpp
    many_obstacles_test.cpp
    map_test.cpp
    obstacles_test.cpp
    oracle_test.cpp
    path_test.cpp
    promises_test.cpp
    sweep_test.cpp
    wall_test.cpp)

lockhit_test(map-allocation SOURCES
    ../scenarios/allocations.cpp
    allocation_test.cpp)
