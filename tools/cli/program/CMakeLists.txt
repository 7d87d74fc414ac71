# The lockhit program, which adds the subcommands that need a World, rules files or a network.
add_executable(lockhit
    lockstep/bot_client.cpp
    lockstep/match_log.cpp
    lockstep/real_time.cpp
    lockstep/scenario_server.cpp
    main.cpp
    output/hit_picture.cpp
    output/path_picture.cpp
    output/plot.cpp
    output/recording.cpp
    output/score.cpp
    output/warnings.cpp
    point_arguments.cpp
    scenario_arguments.cpp
    subcommands/check.cpp
    subcommands/hit.cpp
    subcommands/join.cpp
    subcommands/match.cpp
    subcommands/path.cpp
    subcommands/run.cpp
    subcommands/selftest.cpp
    subcommands/serve.cpp
    subcommands/synctest.cpp
    subcommands/verify.cpp)
lockhit_configure(lockhit)
target_include_directories(lockhit PRIVATE .)
target_link_libraries(lockhit PRIVATE lockhit::cli lockhit::enet lockhit::scenarios
    lockhit_cli_internal lockhit_replay_internal lockhit_rules_internal lockhit_viewer_internal)
lockhit_use(lockhit fmt json)
lockhit_compile_quickly(lockhit)
