lockhit_needs(enet lockhit::core libenet sodium)
lockhit_library(enet
    src/enet_transport.cpp
    src/net/cipher.cpp
    src/net/client_end.cpp
    src/net/endpoint.cpp
    src/net/handshake.cpp
    src/net/keys.cpp
    src/net/link.cpp
    src/net/reliable.cpp
    src/net/server_end.cpp
    src/net/socket.cpp)
lockhit_prefer_unity(lockhit_enet)
if(WIN32)
    target_compile_definitions(lockhit_enet PRIVATE NOMINMAX)
    target_link_libraries(lockhit_enet PRIVATE ws2_32 winmm)
endif()
