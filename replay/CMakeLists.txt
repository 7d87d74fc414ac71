lockhit_library(replay
    src/chunk_reader.cpp
    src/chunk_writer.cpp
    src/desync/account.cpp
    src/desync/diagnosis.cpp
    src/desync/explain.cpp
    src/desync/wording.cpp
    src/later_parts.cpp
    src/outline.cpp
    src/packing.cpp
    src/pins.cpp
    src/playback.cpp
    src/player.cpp
    src/reader.cpp
    src/reading.cpp
    src/recorder.cpp
    src/records.cpp
    src/source.cpp
    src/stored_evidence.cpp
    src/stored_states.cpp
    src/summary.cpp
    src/verify.cpp
    src/witness.cpp)
target_include_directories(lockhit_replay PUBLIC include)
target_link_libraries(lockhit_replay PUBLIC lockhit::core)
lockhit_use_headers(lockhit_replay CEREAL cereal/cereal.hpp libcereal-dev)
lockhit_use_headers(lockhit_replay XXHASH xxhash.h libxxhash-dev)

# Where no thread can be started, as in plain WebAssembly, verifying takes one job.
if(NOT EMSCRIPTEN)
    find_package(Threads REQUIRED)
    target_link_libraries(lockhit_replay PRIVATE ${CMAKE_THREAD_LIBS_INIT})
endif()

target_compile_definitions(lockhit_replay PRIVATE LOCKHIT_ZSTD=$<BOOL:${LOCKHIT_ZSTD}>)
if(LOCKHIT_ZSTD)
    lockhit_use_headers(lockhit_replay ZSTD zstd.h "libzstd-dev, or pass -DLOCKHIT_ZSTD=OFF")
    find_library(LOCKHIT_ZSTD_LIBRARY zstd REQUIRED)
    target_link_libraries(lockhit_replay PRIVATE "${LOCKHIT_ZSTD_LIBRARY}")
endif()
