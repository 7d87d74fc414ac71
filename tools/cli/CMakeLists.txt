if(NOT LOCKHIT_RULES OR NOT LOCKHIT_REPLAY OR NOT LOCKHIT_ENET)
    message(FATAL_ERROR "The command needs LOCKHIT_RULES, LOCKHIT_REPLAY and LOCKHIT_ENET. Pass -DLOCKHIT_TOOLS=OFF to leave it out.")
endif()
lockhit_find(fmt libfmt-dev)
lockhit_find(nlohmann_json nlohmann-json3-dev)
find_package(Threads REQUIRED)

add_executable(lockhit
    bot_client.cpp
    check.cpp
    console.cpp
    dump.cpp
    event_text.cpp
    hit.cpp
    hit_picture.cpp
    info.cpp
    join.cpp
    main.cpp
    match.cpp
    match_log.cpp
    participant_report.cpp
    progress.cpp
    real_time.cpp
    run.cpp
    scenario_server.cpp
    score.cpp
    selftest.cpp
    serve.cpp
    verify.cpp
    output_file.cpp)
lockhit_configure(lockhit)
lockhit_use_headers(lockhit CLI11 CLI/CLI.hpp libcli11-dev)
target_compile_definitions(lockhit PRIVATE LOCKHIT_VERSION="${PROJECT_VERSION}")
target_link_libraries(lockhit PRIVATE
    lockhit::core lockhit::enet lockhit::rules lockhit::scenarios $<TARGET_NAME_IF_EXISTS:lockhit::replay>
    fmt::fmt nlohmann_json::nlohmann_json Threads::Threads)
# Parsing flags takes no time worth saving, and optimising CLI11 doubles the time to compile it.
set_source_files_properties(main.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS $<$<NOT:$<BOOL:${MSVC}>>:-O0>)
