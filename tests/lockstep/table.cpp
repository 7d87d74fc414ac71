#include "lockstep/table.hpp"

namespace lockhit::test {
namespace {

template <class Value>
Value made(Result<Value> result) {
    if (!result) {
        FAIL(result.error().message);
    }
    return std::move(*result);
}

/// A failure in a listener is reported without an assertion for every tick.
void expect_recorded(const Result<void>& recorded) {
    if (!recorded) {
        FAIL_CHECK(recorded.error().message);
    }
}

Server make_server(TableDef def, Transport& transport, Witness& host) {
    for (std::size_t seat = 0; seat < def.seats; ++seat) {
        def.server.seat_tokens.push_back(Table::token_of(static_cast<Seat>(seat)));
    }
    def.server.spectator_token =
        def.server.spectator_token.empty() ? Table::token_of(no_seat) : def.server.spectator_token;
    host.ledger = CommandLog{def.info};
    if (def.relay) {
        host.truth.emplace(def.info);
    }
    def.server.listener = &host;
    host.start_recording();
    return made(def.relay ? Server::relay(def.server, transport, host.ledger.info(), Snapshot{host.ledger})
                          : Server::referee(def.server, transport, host.ledger));
}

Client make_client(ClientDef def, bool predicts, Guest& guest, const SimulationInfo& info) {
    guest.ledger = CommandLog{info};
    def.predicted = predicts ? &guest.predicted : nullptr;
    def.listener = &guest;
    return made(Client::create(def, guest.transport, guest.ledger));
}

} // namespace

void Witness::on_tick(Tick tick, std::span<const Command> commands, std::uint64_t hash) {
    if (truth) {
        truth->step(commands);
    }
    hashes[tick] = truth ? truth->hash() : hash;
    unagreed_ticks += hash == unagreed_hash ? 1 : 0;
    expect_recorded(recorder_ ? recorder_->record(tick, commands, hash)
                              : Error{"a tick came before any state"});
}

void Witness::on_resume(const Resume& resume) {
    resumes.emplace_back(resume.state.tick(), resume.reason);
    hashes[resume.state.tick()] = resume.state.hash();
    if (recorder_) {
        expect_recorded(recorder_->resume(resume));
    } else {
        start_recording();
    }
}

void Witness::start_recording() {
    recorder_ = made(Recorder::create(replay_, ledger));
}

Verification Witness::verify_replay() {
    expect_recorded(recorder_ ? recorder_->finish() : Error{"nothing was recorded"});
    return verify(Reader::open(replay_), CommandLog::make);
}

Guest::Guest(ClientDef def, bool predicts, Transport& end, const SimulationInfo& info)
    : seat{def.seat}, transport{end}, predicted{info}, client{make_client(std::move(def), predicts, *this,
                                                                          info)} {}

Result<std::uint32_t> Guest::order(std::uint8_t value, std::size_t size) {
    Result<std::uint32_t> number = client.send(std::vector<std::uint8_t>(size, value));
    if (number) {
        sent[*number] = static_cast<std::uint32_t>(value * size);
    }
    return number;
}

Table::Table(const TableDef& def)
    : network{def.seed}, rng{~def.seed}, server{make_server(def, network.server(), host)} {}

Guest& Table::join(ClientDef def, const LinkDef& link, bool predicts, const SimulationInfo& info) {
    if (def.token.empty()) {
        def.token = token_of(def.seat);
    }
    Guest& guest = guests.emplace_back(std::move(def), predicts, network.connect(link), info);
    guest.clock = Microseconds{rng.between(-1'000'000'000, 1'000'000'000'000)};
    return guest;
}

void Table::fill(const LinkDef& link, bool predicts) {
    const std::size_t seats = server.stats().seats.size();
    for (std::size_t seat = 0; seat < seats; ++seat) {
        join({.seat = static_cast<Seat>(seat)}, link, predicts, host.ledger.info());
    }
    run_until([this] { return server.status() == ServerStatus::playing; });
    for (Guest& guest : guests) {
        guest.busyness = 5_pct;
    }
}

void Table::step() {
    network.advance(step_time);
    server.update(network.now() + clock_error);
    for (Guest& guest : guests) {
        guest.clock += step_time + guest.drift;
        if (!guest.frozen) {
            if (rng.chance(guest.busyness)) {
                static_cast<void>(guest.order(static_cast<std::uint8_t>(rng.next())));
            }
            guest.client.update(guest.clock);
        }
    }
}

void Table::run(Microseconds time) {
    for (; time > 0s; time -= step_time) {
        step();
    }
}

void Table::run_until(const std::function<bool()>& happened, Microseconds limit) {
    for (; limit > 0s && !happened(); limit -= step_time) {
        step();
    }
    REQUIRE(happened());
}

void Table::finish(Tick last) {
    server.end_at(last);
    run_until([this] { return server.status() == ServerStatus::finished; });
}

void Table::check_finished(const Guest& guest, bool is_right) const {
    CAPTURE(static_cast<int>(guest.seat), guest.client.error().message);
    REQUIRE(guest.client.status() == ClientStatus::finished);
    REQUIRE(guest.ledger.tick() == server.tick());
    REQUIRE(host.hashes.count(server.tick()) == 1);
    REQUIRE((guest.ledger.hash() == host.hashes.at(server.tick())) == is_right);

    std::multimap<std::uint32_t, std::uint32_t> expected;
    for (const auto& [number, byte_sum] : guest.sent) {
        if (guest.fates.count(number) != 1) {
            FAIL("command " << number << " was told " << guest.fates.count(number) << " fates");
        }
        if (guest.fates.find(number)->second) {
            expected.emplace(number, byte_sum);
        }
    }
    std::multimap<std::uint32_t, std::uint32_t> ran;
    for (const CommandLog::Entry& entry : guest.ledger.entries) {
        // Those before its first were an earlier guest's.
        if (entry.seat == guest.seat && entry.kind == CommandKind::order && !guest.sent.empty() &&
            entry.number >= guest.sent.begin()->first) {
            ran.emplace(entry.number, entry.byte_sum);
        }
    }
    REQUIRE(ran == expected);
}

std::vector<Tick> Table::ticks_of(const Witness& witness, Seat seat, CommandKind kind) {
    std::vector<Tick> ticks;
    for (const CommandLog::Entry& entry : witness.ledger.entries) {
        if (entry.seat == seat && entry.kind == kind) {
            ticks.push_back(entry.tick);
        }
    }
    return ticks;
}

} // namespace lockhit::test
