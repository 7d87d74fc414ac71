# Where no thread can be started, as in plain WebAssembly, verifying takes one job.
set(threads threads)
if(EMSCRIPTEN)
    set(threads "")
endif()

lockhit_needs(replay lockhit::core cereal xxhash zstd ${threads})
lockhit_library(replay
    src/desync/comparison.cpp
    src/desync/diagnosis.cpp
    src/desync/explain.cpp
    src/desync/participant_replay.cpp
    src/desync/report_text.cpp
    src/entry_reader.cpp
    src/file/locked_file.cpp
    src/file/new_recording.cpp
    src/format/chunk_reader.cpp
    src/format/chunk_writer.cpp
    src/format/packing.cpp
    src/format/records.cpp
    src/format/stored_evidence.cpp
    src/format/stored_states.cpp
    src/parallel_verifier.cpp
    src/pins.cpp
    src/playback.cpp
    src/player.cpp
    src/reader.cpp
    src/recorder.cpp
    src/seek_index.cpp
    src/source.cpp
    src/state_history.cpp
    src/summary.cpp
    src/tie_judge.cpp
    src/verify.cpp)
lockhit_internal_headers(replay)
target_link_libraries(lockhit_replay PRIVATE $<BUILD_INTERFACE:lockhit_core_internal>)
target_link_libraries(lockhit_replay_internal INTERFACE lockhit_core_internal)
target_compile_definitions(lockhit_replay PRIVATE LOCKHIT_ZSTD=$<BOOL:${LOCKHIT_ZSTD}>)
