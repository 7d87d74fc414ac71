# The commands that work on any simulation's replays, which a game can link.
lockhit_needs(cli lockhit::replay cli11 fmt json threads)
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
target_include_directories(lockhit_cli PRIVATE "${PROJECT_SOURCE_DIR}/core/src" "${PROJECT_SOURCE_DIR}/replay/src")
target_link_libraries(lockhit_cli PRIVATE $<BUILD_INTERFACE:lockhit_core_internal>)
target_compile_definitions(lockhit_cli PRIVATE LOCKHIT_VERSION="${PROJECT_VERSION}")
# Parsing flags takes no time worth saving, and optimising CLI11 doubles the time to compile it.
set_source_files_properties(command_line.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS $<$<NOT:$<BOOL:${MSVC}>>:-O0>)

# Most of each file's time goes on the headers of fmt and JSON, and the work is all in the libraries.
function(lockhit_compile_quickly)
    foreach(target IN LISTS ARGN)
        set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 16)
        target_compile_options(${target} PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:$<IF:$<CONFIG:Release>,-O1,-O0>>)
    endforeach()
endfunction()
lockhit_compile_quickly(lockhit_cli)

if(NOT LOCKHIT_TOOLS)
    return()
endif()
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
target_link_libraries(lockhit PRIVATE lockhit_core_internal lockhit_rules_internal)
target_link_libraries(lockhit PRIVATE lockhit::cli lockhit::enet lockhit::scenarios lockhit::viewer)
lockhit_use(lockhit fmt json)
lockhit_compile_quickly(lockhit lockhit_viewer)
