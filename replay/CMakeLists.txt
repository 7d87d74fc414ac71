# Where no thread can be started, as in plain WebAssembly, verifying takes one job.
set(threads threads)
if(EMSCRIPTEN)
    set(threads "")
endif()

lockhit_needs(replay lockhit::core cereal xxhash zstd ${threads})
lockhit_library(replay
    src/chunk_reader.cpp
    src/chunk_writer.cpp
    src/desync/account.cpp
    src/desync/diagnosis.cpp
    src/desync/explain.cpp
    src/desync/overlap.cpp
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
target_compile_definitions(lockhit_replay PRIVATE LOCKHIT_ZSTD=$<BOOL:${LOCKHIT_ZSTD}>)
