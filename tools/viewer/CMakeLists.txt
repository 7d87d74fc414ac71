lockhit_library(viewer
    film.cpp
    page.cpp
    track.cpp)
lockhit_embed(lockhit_viewer page_files.inc *.html *.css *.js)
target_link_libraries(lockhit_viewer PUBLIC lockhit::replay lockhit::scenarios)
lockhit_use(lockhit_viewer fmt json)
