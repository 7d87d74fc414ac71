lockhit_find(fmt libfmt-dev)
lockhit_find(nlohmann_json nlohmann-json3-dev)

lockhit_library(viewer
    film.cpp
    page.cpp
    track.cpp)
lockhit_embed(lockhit_viewer page_files.inc *.html *.css *.js)
target_link_libraries(lockhit_viewer PUBLIC lockhit::replay lockhit::scenarios nlohmann_json::nlohmann_json PRIVATE fmt::fmt)
