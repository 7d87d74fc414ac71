lockhit_test(replay SOURCES
    damage_test.cpp
    explain_test.cpp
    files_test.cpp
    jobs_test.cpp
    machine_failure_test.cpp
    pins_test.cpp
    recorder_test.cpp
    resume_test.cpp
    seek_test.cpp
    unagreed_test.cpp
    verify_test.cpp
    LIBRARIES lockhit::replay)
lockhit_use(test-replay xxhash)
