if(NOT LOCKHIT_RULES OR NOT LOCKHIT_REPLAY OR NOT LOCKHIT_ENET)
    message(FATAL_ERROR "The command needs LOCKHIT_RULES, LOCKHIT_REPLAY and LOCKHIT_ENET. Pass -DLOCKHIT_TOOLS=OFF to leave it out.")
endif()
lockhit_find(fmt libfmt-dev)
lockhit_find(nlohmann_json nlohmann-json3-dev)
find_package(Threads REQUIRED)

# The commands that work on any simulation's replays, which a game can link.
lockhit_library(cli
    command_line.cpp
    console.cpp
    corpus.cpp
    desync.cpp
    dump.cpp
    field_text.cpp
    info.cpp
    progress.cpp
    replay_commands.cpp
    replay_files.cpp
    synctest.cpp
    verifiers.cpp
    verify.cpp)
lockhit_use_headers(lockhit_cli CLI11 CLI/CLI.hpp libcli11-dev)
target_compile_definitions(lockhit_cli PRIVATE LOCKHIT_VERSION="${PROJECT_VERSION}")
target_include_directories(lockhit_cli PUBLIC include)
target_link_libraries(lockhit_cli PUBLIC lockhit::replay PRIVATE fmt::fmt nlohmann_json::nlohmann_json Threads::Threads)
# Parsing flags takes no time worth saving, and optimising CLI11 doubles the time to compile it.
set_source_files_properties(command_line.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS $<$<NOT:$<BOOL:${MSVC}>>:-O0>)

add_executable(lockhit
    bot_client.cpp
    check.cpp
    hit.cpp
    hit_picture.cpp
    join.cpp
    main.cpp
    match.cpp
    match_log.cpp
    output_file.cpp
    participant_report.cpp
    real_time.cpp
    run.cpp
    scenario_server.cpp
    score.cpp
    selftest.cpp
    serve.cpp
    synctest_scenario.cpp
    verify_world.cpp
    view.cpp)
lockhit_configure(lockhit)
target_link_libraries(lockhit PRIVATE
    lockhit::cli lockhit::enet lockhit::scenarios lockhit::viewer fmt::fmt nlohmann_json::nlohmann_json)

# Most of each file's time goes on the headers of fmt and JSON, and the work is all in the libraries.
set_target_properties(lockhit lockhit_cli lockhit_viewer PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 16)
foreach(target lockhit lockhit_cli lockhit_viewer)
    target_compile_options(${target} PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:$<IF:$<CONFIG:Release>,-O1,-O0>>)
endforeach()
