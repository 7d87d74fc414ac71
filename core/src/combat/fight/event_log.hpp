#pragma once

#include "lockhit/combat/event.hpp"
#include "lockhit/state/walker.hpp"

#include <span>
#include <vector>

namespace lockhit::detail {

/// The events of one tick. They are kept as columns, since a busy tick has thousands, and picking the fields
/// out of structs would take longer than hashing or copying all the rest of the state.
class EventLog {
public:
    [[nodiscard]] std::size_t size() const { return size_; }
    /// Ends the life of every span that `list` gave.
    void clear();

    void add(const Event& event) {
        if (size_ == kind_.size()) {
            make_room(size_ + 1);
        }
        for_each_field(*this, event, [row = size_](const char* /*name*/, auto& column, auto field) {
            column[row] = field;
        });
        if (event.carrier_id != 0) {
            carrier_rows_.push_back(static_cast<std::uint32_t>(size_));
            carrier_ids_.push_back(event.carrier_id);
        }
        ++size_;
    }

    /// The span stays valid as more are added, since the game may add a unit while it goes through them.
    [[nodiscard]] std::span<const Event> list() const;

    void walk(StateWalker& walker, std::size_t most_rows);
    /// The events that have a carrier. They rise, unless a snapshot is at fault.
    [[nodiscard]] const std::vector<std::uint32_t>& carrier_rows() const { return carrier_rows_; }

private:
    template <class Value>
    struct UsedRows;

    /// Calls `use(name, column, field)` for each.
    template <class Log, class AnyEvent, class Use>
    static void for_each_field(Log& log, AnyEvent& event, const Use& use) {
        use("kind", log.kind_, event.kind);
        use("detail", log.detail_, event.detail);
        use("skill", log.skill_, event.skill);
        use("carrier", log.carrier_, event.carrier);
        use("source", log.source_, event.source.index);
        use("source_generation", log.source_generation_, event.source.generation);
        use("target", log.target_, event.target.index);
        use("target_generation", log.target_generation_, event.target.generation);
        use("amount", log.amount_, event.amount);
        use("x", log.x_, event.point.x);
        use("y", log.y_, event.point.y);
        use("heading", log.heading_, event.heading);
        use("seat", log.seat_, event.key.seat);
        use("number", log.number_, event.key.number);
        use("ordinal", log.ordinal_, event.key.ordinal);
    }

    void make_room(std::size_t rows);

    /// The columns are all of one length, and this much of it is used.
    std::size_t size_ = 0;
    std::vector<EventKind> kind_;
    std::vector<std::uint16_t> detail_;
    std::vector<SkillId> skill_;
    std::vector<CarrierTypeId> carrier_;
    std::vector<std::uint32_t> source_;
    std::vector<std::uint32_t> source_generation_;
    std::vector<std::uint32_t> target_;
    std::vector<std::uint32_t> target_generation_;
    std::vector<Amount> amount_;
    std::vector<Fixed> x_;
    std::vector<Fixed> y_;
    std::vector<Angle> heading_;
    std::vector<Seat> seat_;
    std::vector<std::uint32_t> number_;
    std::vector<std::uint64_t> ordinal_;

    /// A table of its own, so that an event with no carrier costs nothing more.
    std::vector<std::uint32_t> carrier_rows_;
    std::vector<std::uint64_t> carrier_ids_;

    /// As structs, the first `listed_` of them, and the earlier lists that those outgrew.
    mutable std::vector<Event> list_;
    mutable std::size_t listed_ = 0;
    mutable std::vector<std::vector<Event>> outgrown_;
};

} // namespace lockhit::detail
