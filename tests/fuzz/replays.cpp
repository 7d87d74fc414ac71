// An input is a byte of options, and then a whole file, or else its chunks without their framing.
#include "fuzz/target.hpp"
#include "lockhit/combat/world.hpp"
#include "lockhit/replay/explain.hpp"
#include "lockhit/replay/player.hpp"
#include "lockhit/replay/recorder.hpp"
#include "lockhit/replay/verify.hpp"
#include "support/replay_edit.hpp"
#include "support/toy.hpp"

#include <sstream>

namespace lockhit::fuzz {
namespace {

constexpr std::uint8_t is_whole_file = 1;
constexpr std::uint8_t is_pinned = 2;

Result<std::unique_ptr<Simulation>> make_toy_or_world(const SimulationInfo& info) {
    return info.name == "toy" ? test::Toy::make(info) : make_world(info);
}

/// It has every kind of chunk. With `slips`, tick 6 is wrong until a repair.
std::string toy_replay(bool slips) {
    test::Toy toy;
    test::Toy right;
    std::ostringstream stream;
    Recorder recorder = *Recorder::create(stream, toy, {{"map", "dunes"}}, {.keyframe_seconds = 1});
    Desync desync{Tick{6}, Seat{1}, 0, {}};
    for (std::uint32_t tick = 1; tick <= 14; ++tick) {
        const std::vector commands{*Command::order(Seat{1}, tick, to_bytes("ab")),
                                   Command{CommandKind::seat_joined, Seat{2}, 0}};
        toy.total += slips && tick == 6 ? 1 : 0;
        recorder.before_step(toy);
        toy.step(commands);
        right.step(commands);
        demand(static_cast<bool>(recorder.record(commands, toy)), "a seed is recorded");
        if (tick == 6) {
            desync = {Tick{6}, Seat{1}, slips ? toy.hash() : 1, right.hash()};
        } else if (tick == 9) {
            demand(static_cast<bool>(recorder.add_evidence(desync, toy)), "a seed has evidence");
            toy = right;
            demand(static_cast<bool>(recorder.resume({Snapshot{toy}, ResumeReason::repaired})),
                   "a seed resumes");
        }
    }
    demand(static_cast<bool>(recorder.finish()), "a seed is finished");
    return stream.str();
}

std::string unframed(const std::string& replay) {
    std::string input(1, '\0');
    for (const test::ReplayParts::Chunk& chunk : test::ReplayParts{replay}.chunks) {
        input += static_cast<char>(chunk.type) + chunk.payload + std::string{separator};
    }
    return input;
}

/// Makes good the checksums of the chunks, and of the snapshots in them.
std::string framed(std::string_view input) {
    test::ReplayParts parts{"\x89LHR\r\n\x1a\n" + test::bytes_of(2, 4)};
    for (std::string_view chunk : split(input)) {
        const std::uint8_t type = take_byte(chunk);
        std::string payload{chunk};
        for (std::size_t at = payload.find("LHSS", 4); at != std::string::npos;
             at = payload.find("LHSS", at + 1)) {
            if (const std::size_t size = test::value_at(payload, at - 4, 4);
                size >= 16 && size <= payload.size() - at) {
                payload.replace(at, size, resealed(payload.substr(at, size)));
            }
        }
        // The byte's top bit is the type's, which makes a chunk optional.
        parts.chunks.push_back({(type & 0x7FU) | (type & 0x80U) << 24, payload});
    }
    return parts.sealed();
}

Seeds replay_seeds() {
    Seeds seeds{unframed(project_file("tests/golden/desync/seat1.lhr"))};
    for (const bool slips : {false, true}) {
        const std::string replay = toy_replay(slips);
        demand(framed(unframed(replay).substr(1)) == replay, "framing a seed gives it back");
        seeds.push_back(unframed(replay));
        seeds.push_back(static_cast<char>(is_whole_file) + replay);
    }
    return seeds;
}

void seek_about(const ReplaySource& source) {
    Result<ReplayPlayer> player = ReplayPlayer::open(source, make_toy_or_world);
    if (!player) {
        return demand_clear(player.error());
    }
    for (const std::uint32_t ticks : {13U, 0U, 9U, 10U, 5U}) {
        const Tick tick = player->header().start.tick() + ticks;
        const Result<void> sought = player->seek(tick);
        sought ? demand(player->simulation().tick() == tick, "a seek ends on its tick")
               : demand_clear(sought.error());
    }
}

void run_replay(std::string_view input) {
    const std::uint8_t options = take_byte(input);
    const ReplaySource source =
        ReplaySource::bytes("a", (options & is_whole_file) != 0 ? std::string{input} : framed(input));
    const Pins pins = (options & is_pinned) != 0 ? Pins{.rules_hash = test::Toy{}.rules_hash()} : Pins{};
    const Verification alone = verify(source, make_toy_or_world, {.pins = pins});
    const Verification shared = verify(source, make_toy_or_world, {.pins = pins, .jobs = 2});
    demand(alone.status == shared.status && alone.message == shared.message && alone.ticks == shared.ticks &&
               alone.hashes_checked == shared.hashes_checked && alone.final_hash == shared.final_hash,
           "any number of jobs gives one verdict", alone.message + " / " + shared.message);
    alone.status == ReplayStatus::ok ? demand(alone.hashes_checked + alone.ticks_unagreed == alone.ticks,
                                              "ok means that every tick was checked")
                                     : demand_clear({alone.message});
    seek_about(source);

    static const ReplaySource sound = ReplaySource::bytes("b", toy_replay(false));
    const std::vector files{source, sound};
    for (const std::size_t taken : {1U, 2U}) {
        if (const Result<DesyncFinding> finding =
                explain_desync(std::span{files}.first(taken), make_toy_or_world);
            !finding) {
            demand_clear(finding.error());
        } else if (finding->desync) {
            demand_clear({finding->desync->headline});
            for (const std::string& line : finding->desync->explanation) {
                demand_clear({' ' + line});
            }
        }
    }
}

} // namespace

Target replay_target() {
    return {"replay", replay_seeds, run_replay};
}

} // namespace lockhit::fuzz
