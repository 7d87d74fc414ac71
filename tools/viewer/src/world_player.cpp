#include "world_player.hpp"

#include "lockhit/base/text.hpp"
#include "lockhit/combat/world.hpp"

namespace lockhit::viewer {

Result<ReplayPlayer> open_world_player(const ReplaySource& replay, const SimulationFactory& factory) {
    Result<ReplayPlayer> player = ReplayPlayer::open(replay, factory);
    if (!player) {
        return player.error().at(printable(replay.name));
    }
    if (as_world(player->simulation()) == nullptr) {
        return Error{"the simulation " + in_quotes(player->header().simulation.name) +
                         " does not derive from World, so it has no units or hit tests",
                     ErrorCode::unsupported}
            .at(printable(replay.name));
    }
    return player;
}

} // namespace lockhit::viewer
