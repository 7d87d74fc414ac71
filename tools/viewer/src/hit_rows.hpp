#pragma once

#include "event_table.hpp"
#include "lockhit/combat/hit_log.hpp"
#include "shape_tracks.hpp"

#include <map>
#include <tuple>

namespace lockhit::viewer {

/// Adds a row to the `EventTable` for each entry that `why` would give. The page takes the log's misses, the
/// bodies' colours and each outline's list from these rows, so the three agree.
class HitRows {
public:
    HitRows(const Ruleset& rules, EventTable& table) : rules_{rules}, table_{table} {}

    /// Call it after `shapes` has added the tick.
    void add(const World& world, const ShapeTracks& shapes);
    /// Ends the passes that are still going on.
    void finish();

private:
    struct Passes {
        HitLog log;
        Tick last_tick{};
    };
    using FormKey = std::tuple<std::string_view, std::string_view, bool, SkillId, CarrierTypeId, bool>;

    void add_rows(const HitLog& log);
    std::uint32_t form_of(const HitTest& test);

    const Ruleset& rules_;
    EventTable& table_;
    /// By carrier, so that each log can be let go as soon as a tick tests nobody against that carrier.
    std::map<std::uint64_t, Passes> open_;
    std::map<FormKey, std::uint32_t> forms_;
};

} // namespace lockhit::viewer
