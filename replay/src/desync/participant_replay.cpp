#include "desync/participant_replay.hpp"

#include "format/checksum.hpp"
#include "lockhit/base/text.hpp"
#include "lockhit/replay/player.hpp"

#include <algorithm>
#include <stdexcept>

namespace lockhit::detail {
namespace {

std::uint64_t digest_of(std::span<const Command> commands) {
    std::uint64_t digest = 0;
    for (const Command& command : commands) {
        const std::uint64_t head = std::uint64_t{command.number()} << 16 |
                                   static_cast<std::uint64_t>(command.seat()) << 8 |
                                   static_cast<std::uint64_t>(command.kind());
        digest = chained_checksum(command.bytes(), chained_checksum({}, digest) + head);
    }
    return digest;
}

/// A report must not take a failure of this machine for something that the file lacks. `explain_desync`
/// catches it.
template <class T>
Result<T> unless_failed(Result<T> result, const std::string& name) {
    if (!result && result.error().code == ErrorCode::io) {
        throw std::runtime_error{result.error().at(name).message};
    }
    return result;
}

/// Calls `use` with each entry until it returns false, and gives the fault that stopped the reading, if any.
template <class Use>
std::optional<Error> read_while(Reader& reader, const Use& use) {
    for (;;) {
        const Result<std::optional<RecordedTick>> next = reader.next();
        if (!next || !*next || !use(**next)) {
            return next ? std::nullopt : std::optional{next.error()};
        }
    }
}

template <class Use>
void read_again(Reader& reader, const std::string& name, const Use& use) {
    if (const std::optional<Error> fault = read_while(reader, use)) {
        static_cast<void>(unless_failed(Result<void>{*fault}, name));
    }
}

} // namespace

ParticipantReplay::ParticipantReplay(const ReplaySource& source, const SimulationFactory& factory,
                                     ReplayHeader header)
    : source_{&source}, factory_{&factory}, name_{printable(source.name)}, header_{std::move(header)},
      entries_{{header_.start.tick(), header_.start_hash}} {}

Result<ParticipantReplay> ParticipantReplay::read(const ReplaySource& source,
                                                  const SimulationFactory& factory) {
    Result<Reader> reader = source.open();
    if (!reader) {
        return reader.error().at(printable(source.name));
    }
    ParticipantReplay replay{source, factory, reader->header()};
    reader->on_evidence([&replay](const Evidence& evidence) { replay.evidence_.push_back(evidence); });
    replay.fault_ = read_while(*reader, [&replay](const RecordedTick& next) {
        if (next.tick != replay.entries_.back().tick) {
            replay.entries_.push_back(
                {next.tick, next.hash,
                 next.resume != nullptr ? std::nullopt : std::optional{digest_of(next.commands)},
                 next.is_agreed});
        }
        return true;
    });
    if (reader->counts().ticks_unagreed != 0) {
        replay.replay_unagreed_ticks();
    }
    return replay;
}

void ParticipantReplay::replay_unagreed_ticks() {
    Result<ReplayPlayer> player = unless_failed(ReplayPlayer::open(*source_, *factory_), name_);
    bool is_playing = static_cast<bool>(player);
    std::vector<Entry> known;
    for (Entry entry : entries_) {
        while (is_playing && !entry.is_agreed && player->simulation().tick() < entry.tick) {
            const Result<bool> stepped = unless_failed(player->step(), name_);
            is_playing = stepped && *stepped && !player->first_bad_tick();
        }
        if (entry.is_agreed || is_playing) {
            entry.hash = entry.is_agreed ? entry.hash : player->simulation().hash();
            known.push_back(entry);
        }
    }
    entries_ = std::move(known);
}

const ParticipantReplay::Entry* ParticipantReplay::at(Tick tick) const {
    const auto found = std::partition_point(entries_.begin(), entries_.end(),
                                            [tick](const Entry& entry) { return entry.tick < tick; });
    return found != entries_.end() && found->tick == tick ? &*found : nullptr;
}

const Evidence* ParticipantReplay::evidence_of(Tick tick) const {
    const Evidence* found = nullptr;
    for (const Evidence& evidence : evidence_) {
        if (evidence.desync.tick == tick &&
            (found == nullptr || (is_blamed_by(evidence) && !is_blamed_by(*found)))) {
            found = &evidence;
        }
    }
    return found;
}

bool ParticipantReplay::is_blamed_by(const Evidence& evidence) const {
    const Entry* const entry = at(evidence.desync.tick);
    return entry != nullptr && entry->hash == evidence.desync.actual;
}

std::optional<Tick> ParticipantReplay::first_blamed() const {
    std::optional<Tick> first;
    for (const Evidence& evidence : evidence_) {
        if (evidence.desync.expected && is_blamed_by(evidence)) {
            first = std::min(first.value_or(evidence.desync.tick), evidence.desync.tick);
        }
    }
    return first;
}

Verification ParticipantReplay::verify() const {
    return lockhit::verify(*source_, *factory_);
}

std::vector<Command> ParticipantReplay::commands_of(Tick tick) const {
    std::vector<Command> commands;
    if (Result<Reader> reader = unless_failed(source_->open(), name_)) {
        read_again(*reader, name_, [&](const RecordedTick& next) {
            commands.assign(next.commands.begin(), next.commands.end());
            return next.tick < tick;
        });
    }
    return commands;
}

// It runs every tick, since a keyframe would hide state that escapes the snapshot.
TickResult ParticipantReplay::replayed(Tick tick) const {
    TickResult result;
    Result<ReplayPlayer> player = unless_failed(ReplayPlayer::open(*source_, *factory_), name_);
    while (player && player->simulation().tick() < tick) {
        result.trace.clear();
        const Result<bool> stepped = unless_failed(
            player->step(player->simulation().tick() + 1 == tick ? &result.trace : nullptr), name_);
        if (!stepped || !*stepped) {
            return {};
        }
    }
    if (player && player->simulation().tick() == tick) {
        result.state.emplace(player->simulation());
    }
    return result;
}

TickResult ParticipantReplay::recorded(Tick tick) const {
    const auto is_recorded = [&](const Snapshot& state) {
        return state.tick() == tick && at(tick) != nullptr && state.hash() == at(tick)->hash;
    };
    if (is_recorded(header_.start)) {
        return {header_.start};
    }
    if (const Evidence* const evidence = evidence_of(tick)) {
        if (const auto state = std::find_if(evidence->states.begin(), evidence->states.end(), is_recorded);
            state != evidence->states.end()) {
            return {*state, evidence->rerun_hash == state->hash() ? evidence->rerun : Trace{}};
        }
    }
    TickResult result = replayed(tick);
    return result.state && is_recorded(*result.state) ? result : TickResult{};
}

std::optional<Snapshot> ParticipantReplay::later_state(Tick tick) const {
    if (const Evidence* const evidence = evidence_of(tick);
        evidence != nullptr && !evidence->states.empty()) {
        const Snapshot& last = evidence->states.back();
        if (const Entry* const entry = at(last.tick());
            last.tick() > tick && entry != nullptr && entry->hash == last.hash()) {
            return last;
        }
    }
    return next_keyframe(tick);
}

std::optional<Snapshot> ParticipantReplay::next_keyframe(Tick tick) const {
    std::optional<Snapshot> found;
    if (Result<Reader> reader = unless_failed(source_->open(), name_)) {
        const auto watch_from = [&](Tick reached) {
            if (reached >= tick) {
                reader->on_keyframe([&found](const Snapshot& state) { found = state; });
            }
        };
        watch_from(reader->tick());
        read_again(*reader, name_, [&](const RecordedTick& next) {
            watch_from(next.tick);
            return !found && (next.resume == nullptr || next.tick < tick);
        });
    }
    return found;
}

} // namespace lockhit::detail
