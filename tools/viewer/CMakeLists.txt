lockhit_library(viewer
    src/desync_entry.cpp
    src/event_table.cpp
    src/map_drawing.cpp
    src/map_entry.cpp
    src/match_page.cpp
    src/packing.cpp
    src/page_text.cpp
    src/roster.cpp
    src/shape_tracks.cpp
    src/tracks.cpp
    src/unit_tracks.cpp)
lockhit_embed(lockhit_viewer page_files.inc page/*.html page/*.css page/*.js)
target_link_libraries(lockhit_viewer PUBLIC lockhit::replay lockhit::scenarios PRIVATE lockhit_core_internal)
lockhit_use(lockhit_viewer fmt json zlib)
