#pragma once

#include "lockhit/combat/world.hpp"
#include "lockhit/state/drill.hpp"

#include <optional>
#include <string>

namespace lockhit::scenarios {

/// A change to make to one field as a tick ends, before its hash.
struct Drill {
    Tick tick{};
    std::string path;
    std::string delta;
};

/// A plain world that goes wrong once, when told to. Its replay records only the changed state.
class DrilledWorld final : public World {
public:
    DrilledWorld(World world, std::optional<Drill> drill)
        : World{std::move(world)}, drill_{std::move(drill)},
          outcome_{drill_ ? Error{"the seat never ran tick " + std::to_string(count(drill_->tick))}
                          : Result<void>{}} {}

    /// Why a drill that was asked for has not happened.
    [[nodiscard]] const Result<void>& outcome() const { return outcome_; }

private:
    [[nodiscard]] bool has_anothers_name() const override { return false; }

    void end_tick() override {
        if (drill_ && drill_->tick == tick()) {
            const Result<Snapshot> changed = with_field_changed(Snapshot{*this}, drill_->path, drill_->delta);
            outcome_ = changed ? changed->restore_into(*this) : changed.error();
            drill_.reset();
        }
    }

    std::optional<Drill> drill_;
    Result<void> outcome_;
};

} // namespace lockhit::scenarios
