# Two builds of one formula, so that one executable can stand for two machines.
foreach(build strict fast_math)
    add_library(broken_game_${build} OBJECT falloff.cpp)
    lockhit_configure(broken_game_${build})
    target_link_libraries(broken_game_${build} PRIVATE lockhit::core)
    target_compile_definitions(broken_game_${build} PRIVATE FALLOFF=falloff_${build})
endforeach()
target_compile_options(broken_game_strict PRIVATE $<IF:$<BOOL:${MSVC}>,/fp:strict,-fno-fast-math>)
target_compile_options(broken_game_fast_math PRIVATE "$<IF:$<BOOL:${MSVC}>,/fp:fast,-O2;-ffast-math>")

add_executable(example-broken_game game.cpp main.cpp)
lockhit_configure(example-broken_game)
target_link_libraries(example-broken_game PRIVATE lockhit::cli broken_game_strict broken_game_fast_math)
