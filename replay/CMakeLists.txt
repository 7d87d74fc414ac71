lockhit_library(replay
    src/chunk_reader.cpp
    src/chunk_writer.cpp
    src/playback.cpp
    src/reader.cpp
    src/recorder.cpp
    src/records.cpp
    src/state_at.cpp
    src/summary.cpp
    src/verify.cpp)
target_include_directories(lockhit_replay PUBLIC include)
target_link_libraries(lockhit_replay PUBLIC lockhit::core)
lockhit_use_headers(lockhit_replay CEREAL cereal/cereal.hpp libcereal-dev)
lockhit_use_headers(lockhit_replay XXHASH xxhash.h libxxhash-dev)
