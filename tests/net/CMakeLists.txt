lockhit_test(net SOURCES enet_test.cpp LIBRARIES lockhit::enet)
