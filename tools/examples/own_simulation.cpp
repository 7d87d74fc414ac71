// A game's own Simulation: played, recorded, verified and inspected.
#include "race.hpp"

#include "lockhit/replay/recorder.hpp"
#include "lockhit/replay/verify.hpp"
#include "lockhit/state/dump.hpp"

#include <iostream>
#include <sstream>

using namespace lockhit;

namespace {

Result<void> play_and_record(std::ostream& file) {
    Race race;
    Result<Recorder> recorder = Recorder::create(file, race, {{"track", "harbour"}});
    if (!recorder) {
        return recorder.error();
    }
    for (std::uint32_t number = 0; number < 90; ++number) {
        const std::array commands{number == 0 ? Command{CommandKind::seat_joined, Seat{0}, 0}
                                              : *Command::order(Seat{0}, number, Race::sprint)};
        race.step(commands);
        if (Result<void> recorded = recorder->record(commands, race); !recorded) {
            return recorded;
        }
    }
    return recorder->finish();
}

Result<std::unique_ptr<Simulation>> make_race(const SimulationInfo& info) {
    if (info.name != "example.race" || info.behaviour_version != 1) {
        return Error{"this build runs version 1 of example.race", ErrorCode::unsupported};
    }
    return std::unique_ptr<Simulation>{std::make_unique<Race>()};
}

bool verifies(std::istream& file) {
    const Verification verification = verify(Reader::open(file), make_race);
    std::cout << to_string(verification.status) << ": " << verification.hashes_checked << " hashes checked\n";
    return verification.status == ReplayStatus::ok && verification.hashes_checked == 90;
}

bool rolls_back() {
    Race race;
    const Snapshot before{race};
    race.step(std::array{Command{CommandKind::seat_joined, Seat{0}, 0}});
    for (const FieldDifference& field : diff(before, Snapshot{race})) {
        std::cout << field.path << ": " << field.expected << " -> " << field.actual << '\n';
    }
    const Result<void> restored = before.restore_into(race);
    return restored && race.hash() == before.hash();
}

} // namespace

int main() {
    std::stringstream file;
    return play_and_record(file) && verifies(file) && rolls_back() ? 0 : 1;
}
