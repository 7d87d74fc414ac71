#pragma once

#include "lockhit/state/desync.hpp"
#include "lockhit/state/event_key.hpp"
#include "lockhit/state/resume.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

namespace lockhit {

enum class EventStatus : std::uint8_t {
    predicted, ///< It happened in the predicted simulation, and will be confirmed or withdrawn.
    confirmed, ///< It happened for everyone.
    withdrawn, ///< It was predicted, and did not happen.
};

/// News of one of the events that `Simulation::list_events` gives.
struct EventReport {
    EventKey key;
    EventStatus status = EventStatus::confirmed;
    /// True for a prediction, and for a confirmation that none came before. Play the event then.
    bool is_new = false;
    /// The simulation that has just made it, and its place in that one's list. Null once withdrawn.
    const Simulation* simulation = nullptr;
    std::size_t index = 0;
};

/// What a `Server` or a `Client` tells the game, from inside `update`. A listener may call any of their
/// functions but `update`, and must not throw or leave a simulation changed.
class MatchListener {
public:
    virtual ~MatchListener() = default;

    /// A confirmed tick is about to run. A relay never tells it.
    virtual void before_tick() {}
    /// A confirmed tick has run, and the simulation is in that state. Each tick is told once, in order. A
    /// relay tells it once the seats have voted, with `unagreed_hash` if no two of them agreed or they were
    /// tied.
    virtual void on_tick(Tick /*tick*/, std::span<const Command> /*commands*/, std::uint64_t /*hash*/) {}
    /// The state was replaced, by one no earlier than the last that was told. Ticks go on from there. Only a
    /// client tells it.
    virtual void on_resume(const Resume& /*resume*/) {}
    /// Told to the server and to the client that is wrong. A tie is told for each seat in it.
    virtual void on_desync(const Desync& /*desync*/) {}

    /// A client's command was put into a tick, and so runs exactly once; or was refused, and never runs.
    virtual void on_command_fate(std::uint32_t /*number*/, bool /*accepted*/) {}
    /// A client's simulation made an event, or took one back.
    virtual void on_event(const EventReport& /*report*/) {}
};

} // namespace lockhit
