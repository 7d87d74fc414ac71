#pragma once

#include "lockhit/state/simulation.hpp"

#include <memory>
#include <numeric>

namespace lockhit::test {

/// A simulation whose state is a list of every command that it ran, so that any difference shows.
///
/// Each order is an event with ordinal 0. The first order of every eight ticks also wins a prize, with
/// ordinal 1, which a client cannot predict for sure.
class CommandLog final : public Simulation {
public:
    /// A further part of the state. Only the tests that want one have to link it.
    class Part {
    public:
        virtual ~Part() = default;
        virtual void step(std::span<const Command> commands) = 0;
        virtual void walk(StateWalker& walker) = 0;
        virtual Result<void> after_restore() = 0;
    };
    static inline std::unique_ptr<Part> (*make_part)() = nullptr;

    struct Entry {
        Tick tick{};
        CommandKind kind{};
        Seat seat{};
        std::uint32_t number = 0;
        std::uint32_t byte_sum = 0;
    };

    static SimulationInfo usual_info() { return {.name = "ledger", .rules = {1}}; }
    /// Its commands then also drive what `make_part` gives.
    static SimulationInfo info_with_part() { return {.name = "ledger and part", .rules = {1}}; }
    explicit CommandLog(SimulationInfo info = usual_info()) : Simulation{std::move(info)} {
        if (this->info().name == info_with_part().name) {
            part_ = make_part();
        }
    }

    /// A `SimulationFactory`.
    static Result<std::unique_ptr<Simulation>> make(const SimulationInfo& info) {
        return std::unique_ptr<Simulation>{std::make_unique<CommandLog>(info)};
    }

    std::vector<Entry> entries;
    std::uint32_t error = 0;
    /// A planted fault, outside the state: each time that this tick runs, `error` grows by so much.
    Tick faulty_tick{};
    std::uint32_t fault = 0;
    bool has_faulted = false;

private:
    void run_tick(std::span<const Command> commands) override {
        events_.clear();
        if (part_) {
            part_->step(commands);
        }
        prize_won_ = prize_won_ && count(tick()) % 8 != 0;
        error += tick() == faulty_tick ? fault : 0;
        has_faulted = has_faulted || (tick() == faulty_tick && fault != 0);
        for (const Command& command : commands) {
            entries.push_back({tick(), command.kind(), command.seat(), command.number(),
                               std::accumulate(command.bytes().begin(), command.bytes().end(), 0U)});
            if (command.kind() == CommandKind::order) {
                events_.push_back({command.seat(), command.number(), 0});
                if (!prize_won_) {
                    events_.push_back({command.seat(), command.number(), 1});
                }
                prize_won_ = true;
            }
        }
    }

    void walk(StateWalker& walker) override {
        walker.value("error", error);
        walker.value("prize_won", prize_won_);
        const StateWalker::Table table = walker.table("entry", 1'000'000);
        table.field("tick", entries, &Entry::tick);
        table.field("kind", entries, &Entry::kind);
        table.field("seat", entries, &Entry::seat);
        table.field("number", entries, &Entry::number);
        table.field("byte_sum", entries, &Entry::byte_sum);
        if (part_) {
            part_->walk(walker);
        }
    }

    Result<void> after_restore() override { return part_ ? part_->after_restore() : Result<void>{}; }

    void list_events(std::vector<EventKey>& keys) const override { keys = events_; }

    bool prize_won_ = false;
    std::vector<EventKey> events_;
    std::unique_ptr<Part> part_;
};

} // namespace lockhit::test
