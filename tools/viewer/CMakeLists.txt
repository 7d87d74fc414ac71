lockhit_library(viewer
    src/map_drawing.cpp
    src/match_data.cpp
    src/page.cpp
    src/unit_track.cpp)
lockhit_embed(lockhit_viewer page_files.inc page/*.html page/*.css page/*.js)
target_link_libraries(lockhit_viewer PUBLIC lockhit::replay lockhit::scenarios PRIVATE lockhit_core_internal)
lockhit_use(lockhit_viewer fmt json)
