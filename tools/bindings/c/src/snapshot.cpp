#include "buffers.hpp"
#include "lockhit/state/dump.hpp"
#include "simulation.hpp"

using namespace lockhit;
using namespace lockhit::c;

LockhitResult lockhit_snapshot_capture(LockhitSnapshot* snapshot, const LockhitSimulation* simulation) {
    return guarded(__func__, [&] {
        if (need(snapshot, "snapshot").is_held()) {
            refuse("the snapshot is in use");
        }
        const Hold held{snapshot};
        const Hold from = hold_idle(simulation);
        // A walk that fails half way must not leave half a snapshot, so the two swap places.
        if (snapshot->spare) {
            snapshot->spare->capture(from->simulation());
        } else {
            snapshot->spare.emplace(from->simulation());
        }
        std::swap(snapshot->snapshot, *snapshot->spare);
    });
}

LockhitResult lockhit_snapshot_restore_into(const LockhitSnapshot* snapshot, LockhitSimulation* simulation) {
    return guarded(__func__, [&] {
        const Hold held{snapshot, "snapshot"};
        const Hold game = hold_idle(simulation);
        refuse_if_claimed(*simulation);
        {
            // A failure lasts unless the state is replaced.
            const Scoped kept{game->failure, {}};
            value_of(held->snapshot.restore_into(game->simulation()));
        }
        game->failure.clear();
    });
}

LockhitResult lockhit_snapshot_dump(const LockhitSnapshot* snapshot, char* text, uint32_t capacity,
                                    uint32_t* count) {
    return guarded(__func__, [&] {
        std::string lines;
        dump(need(snapshot, "snapshot").snapshot,
             [&lines](const Field& field) { lines += field.path + " = " + field.value + '\n'; });
        write_text(lines, text, capacity, count);
    });
}
