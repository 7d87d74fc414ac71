# What lockhit::cli and lockhit::c share to show a World's match: the page, and events and hit tests in words.
# It has no public header.
lockhit_needs(viewer lockhit::replay fmt json zlib)
lockhit_library(viewer
    src/desync_entry.cpp
    src/event_table.cpp
    src/event_text.cpp
    src/game_tracks.cpp
    src/hit_rows.cpp
    src/hit_test_text.cpp
    src/map_drawing.cpp
    src/map_entry.cpp
    src/match_page.cpp
    src/output_file.cpp
    src/packing.cpp
    src/page_text.cpp
    src/replay_page.cpp
    src/roster.cpp
    src/shape_tracks.cpp
    src/tracks.cpp
    src/unit_history.cpp
    src/unit_names.cpp
    src/unit_tracks.cpp
    src/world_player.cpp)
lockhit_internal_headers(viewer)
lockhit_embed(lockhit_viewer page_files.inc page/*.html page/*.css page/*.js)
target_link_libraries(lockhit_viewer PRIVATE $<BUILD_INTERFACE:lockhit_replay_internal>)
lockhit_compile_quickly(lockhit_viewer)
