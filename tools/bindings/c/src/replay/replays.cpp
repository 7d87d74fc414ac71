#include "buffers.hpp"
#include "lockhit/base/text.hpp"
#include "lockhit/replay/explain.hpp"
#include "lockhit/replay/player.hpp"
#include "lockhit/replay/verify.hpp"
#include "maker.hpp"
#include "values.hpp"

using namespace lockhit;
using namespace lockhit::c;

struct LockhitReplayPlayer final : Counted {
    explicit LockhitReplayPlayer(ReplayPlayer opened, const LockhitSimulation* simulation)
        : player{std::move(opened)}, game{simulation} {}

    ReplayPlayer player;
    const LockhitSimulation* game;
};

namespace {

static_assert(unagreed_hash == LOCKHIT_UNAGREED_HASH);
static_assert(static_cast<int>(ReplayStatus::unchecked) == LOCKHIT_REPLAY_UNCHECKED &&
              static_cast<int>(PinFailure::unproved) == LOCKHIT_PIN_UNPROVED);

std::uint32_t tick_or_none(std::optional<Tick> tick) {
    return tick ? count(*tick) : LOCKHIT_NONE;
}

/// Gives how many there are.
std::uint32_t write_tied_seats(const std::vector<Tie>& ties, const LockhitVerifyDef& def) {
    std::uint32_t seats = 0;
    for (const Tie& tie : ties) {
        for (const bool was_right : {true, false}) {
            for (const Seat seat : was_right ? tie.right : tie.wrong) {
                if (def.tied_seats != nullptr && seats < def.tied_seat_capacity) {
                    def.tied_seats[seats] = {count(tie.tick), static_cast<LockhitSeat>(seat),
                                             to_c(was_right)};
                }
                ++seats;
            }
        }
    }
    return seats;
}

void verify_into(const ReplaySource& source, const LockhitVerifyDef* def, LockhitVerification* verification) {
    size_of(verification, "verification");
    const LockhitVerifyDef given = read_optional_struct(def, "def");
    const auto pin = [](const std::uint64_t* hash) {
        return hash != nullptr ? std::optional{*hash} : std::nullopt;
    };
    Maker maker{given.factory};
    VerifyDef settings{.pins = {pin(given.rules_hash), pin(given.start_hash), pin(given.final_hash)}};
    set_unless_zero(settings.max_tick_work, given.max_tick_work);
    const Verification found = verify(source, maker.factory(), settings);
    if (found.status != ReplayStatus::ok) {
        note_message(found.message);
    }
    write_struct(
        verification, "verification",
        {.size = sizeof(LockhitVerification),
         .status = static_cast<std::uint32_t>(found.status),
         .resumes = found.resumes,
         .final_hash = found.final_hash.value_or(0),
         .has_final_hash = to_c(found.final_hash.has_value()),
         .first_bad_tick = tick_or_none(found.first_bad_tick),
         .ticks = found.ticks,
         .hashes_checked = found.hashes_checked,
         .ticks_skipped = found.ticks_skipped,
         .keyframes_unchecked = found.keyframes_unchecked,
         .failed_pin = found.failed_pin ? static_cast<std::uint32_t>(*found.failed_pin) : LOCKHIT_NONE,
         .unreadable = to_c(found.unreadable),
         .ticks_unagreed = found.ticks_unagreed,
         .tied_seat_count = write_tied_seats(found.ties, given),
         .gap_after = tick_or_none(found.gap_after),
         .first_tick = count(found.first_tick)});
}

std::string report_text(const DesyncFinding& finding) {
    if (!finding.desync) {
        return {};
    }
    std::string text = finding.desync->headline + '\n';
    for (const FieldDifference& field : finding.desync->fields) {
        text += "  " + field.path + ": expected " + field.expected + ", actual " + field.actual + '\n';
    }
    for (const std::string& line : finding.desync->explanation) {
        text += line + '\n';
    }
    for (const std::string& note : finding.notes) {
        text += "note: " + note + '\n';
    }
    return text;
}

Hold<LockhitReplayPlayer> idle_player(LockhitReplayPlayer* player) {
    hold_idle(need(player, "player").game);
    return Hold{player};
}

} // namespace

LockhitResult lockhit_verify(const char* path, const LockhitVerifyDef* def,
                             LockhitVerification* verification) {
    return guarded(__func__, [&] { verify_into(ReplaySource::file(read_path(path)), def, verification); });
}

LockhitResult lockhit_verify_bytes(const uint8_t* bytes, uint32_t byte_count, const LockhitVerifyDef* def,
                                   LockhitVerification* verification) {
    return guarded(__func__, [&] {
        const std::span all = read_array(bytes, byte_count, "bytes");
        verify_into(ReplaySource::bytes("the replay", {all.begin(), all.end()}), def, verification);
    });
}

LockhitResult lockhit_explain_desync(const char* const* paths, uint32_t path_count,
                                     const LockhitSimulationFactory* factory, char* text, uint32_t capacity,
                                     uint32_t* count) {
    return guarded(__func__, [&] {
        std::vector<ReplaySource> files;
        for (const std::string& path : read_texts(paths, path_count, "paths")) {
            files.push_back(ReplaySource::file(read_path(path.c_str())));
        }
        Maker maker{factory};
        write_text(report_text(value_of(explain_desync(files, maker.factory()))), text, capacity, count);
    });
}

LockhitResult lockhit_player_open(const char* path, const LockhitSimulationFactory* factory,
                                  LockhitReplayPlayer** player, const LockhitSimulation** simulation) {
    return guarded(__func__, [&] {
        need(player, "player");
        need(simulation, "simulation");
        Maker maker{factory};
        Result<ReplayPlayer> opened =
            ReplayPlayer::open(ReplaySource::file(read_path(path)), maker.factory());
        if (!opened) {
            throw Failure{opened.error().at(printable(path))};
        }
        *player = new LockhitReplayPlayer{std::move(*opened), maker.last()};
        maker.last()->become_part_of(**player);
        *simulation = maker.last();
    });
}

void lockhit_player_destroy(LockhitReplayPlayer* player) {
    destroy(player);
}

LockhitResult lockhit_player_seek(LockhitReplayPlayer* player, uint32_t tick) {
    return guarded(__func__, [&] { value_of(idle_player(player)->player.seek(Tick{tick})); });
}

LockhitResult lockhit_player_step(LockhitReplayPlayer* player, LockhitBool* stepped) {
    return guarded(__func__, [&] {
        LockhitBool& answer = need(stepped, "stepped");
        answer = to_c(value_of(idle_player(player)->player.step()));
    });
}

LockhitResult lockhit_player_first_bad_tick(const LockhitReplayPlayer* player, uint32_t* tick) {
    return guarded(
        __func__, [&] { need(tick, "tick") = tick_or_none(need(player, "player").player.first_bad_tick()); });
}
