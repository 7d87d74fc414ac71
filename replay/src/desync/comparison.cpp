#include "desync/comparison.hpp"

#include "base/propagate.hpp"

#include <algorithm>

namespace lockhit::detail {
namespace {

/// Two files are of one match if they ever have the same state, or else if they always have the same
/// commands.
Result<void> check_related(const ParticipantReplay& a, const ParticipantReplay& b) {
    bool overlap = false;
    bool ever_agree = false;
    bool same_commands = true;
    for (const ParticipantReplay::Entry& ours : a.entries()) {
        if (const ParticipantReplay::Entry* const theirs = b.at(ours.tick)) {
            overlap = true;
            ever_agree = ever_agree || ours.hash == theirs->hash;
            same_commands =
                same_commands && (!ours.commands || !theirs->commands || ours.commands == theirs->commands);
        }
    }
    const std::string both = a.name() + " and " + b.name();
    if (a.header().simulation.name != b.header().simulation.name) {
        return Error{both + " come from unrelated matches: their simulations differ"};
    }
    if (overlap && !ever_agree && !same_commands) {
        return Error{
            both + " come from unrelated matches: they never have the same state, and their commands differ"};
    }
    return {};
}

} // namespace

Result<void> check_one_match(std::span<const ParticipantReplay> replays) {
    for (auto a = replays.begin(); a != replays.end(); ++a) {
        for (auto b = a + 1; b != replays.end(); ++b) {
            LOCKHIT_RETURN_IF_ERROR(check_related(*a, *b));
        }
    }
    return {};
}

bool shares_a_tick(const ParticipantReplay& replay, std::span<const ParticipantReplay> replays) {
    return std::any_of(replays.begin(), replays.end(), [&replay](const ParticipantReplay& other) {
        const auto is_shared = [&other](const ParticipantReplay::Entry& entry) {
            return other.at(entry.tick) != nullptr;
        };
        return &other != &replay && std::any_of(replay.entries().begin(), replay.entries().end(), is_shared);
    });
}

std::optional<Tick> first_disagreement(std::span<const ParticipantReplay> replays) {
    std::optional<Tick> first;
    for (auto a = replays.begin(); a != replays.end(); ++a) {
        for (auto b = a + 1; b != replays.end(); ++b) {
            const auto differs = std::find_if(
                a->entries().begin(), a->entries().end(), [&b](const ParticipantReplay::Entry& ours) {
                    const ParticipantReplay::Entry* const theirs = b->at(ours.tick);
                    return theirs != nullptr && theirs->hash != ours.hash;
                });
            if (differs != a->entries().end() && (!first || differs->tick < *first)) {
                first = differs->tick;
            }
        }
    }
    return first;
}

std::vector<const ParticipantReplay*> earliest_first(std::span<const ParticipantReplay> replays) {
    std::vector<const ParticipantReplay*> sorted;
    for (const ParticipantReplay& replay : replays) {
        sorted.push_back(&replay);
    }
    std::stable_sort(sorted.begin(), sorted.end(),
                     [](const ParticipantReplay* a, const ParticipantReplay* b) {
                         return a->header().start.tick() < b->header().start.tick();
                     });
    return sorted;
}

} // namespace lockhit::detail
