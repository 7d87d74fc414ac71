#include <lockhit/cli/replay_tools.hpp>
#include <lockhit/combat/world.hpp>
#include <lockhit/enet/enet_transport.hpp>

int main(int argc, char** argv) {
    return lockhit::EnetTransport::listen() ? lockhit::run_replay_tools(argc, argv, lockhit::make_world) : 2;
}
