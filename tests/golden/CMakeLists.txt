lockhit_test(golden SOURCES golden_test.cpp LIBRARIES lockhit::replay)
