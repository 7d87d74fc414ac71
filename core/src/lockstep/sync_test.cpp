#include "lockhit/lockstep/sync_test.hpp"

#include <algorithm>
#include <array>

namespace lockhit {
namespace {

std::optional<SyncFault> fault_if_unlike(const Snapshot& expected, const Simulation& actual,
                                         SyncCheck check) {
    if (expected.hash() == actual.hash()) {
        return std::nullopt;
    }
    return SyncFault{expected.tick(), check, diff(expected, Snapshot{actual})};
}

} // namespace

std::string_view to_string(SyncCheck check) {
    constexpr std::array<std::string_view, 4> names{"between_ticks", "restore", "fresh_object", "rollback"};
    const auto index = static_cast<std::size_t>(check);
    return index < names.size() ? names[index] : std::string_view{};
}

SyncTest::SyncTest(Simulation& simulation, SimulationFactory factory, std::uint32_t rollback_ticks)
    : simulation_{&simulation}, factory_{std::move(factory)},
      rollback_ticks_{std::max(rollback_ticks, 1U)}, now_{simulation} {}

Result<std::optional<SyncFault>> SyncTest::step(std::span<const Command> commands) {
    std::optional<SyncFault> written = fault_if_unlike(now_, *simulation_, SyncCheck::between_ticks);
    past_.push_back({now_, {commands.begin(), commands.end()}});
    if (past_.size() > rollback_ticks_) {
        past_.pop_front();
    }
    simulation_->step(commands);
    now_.capture(*simulation_);
    if (written) {
        return written;
    }

    Result<std::unique_ptr<Simulation>> fresh = factory_(simulation_->info());
    if (!fresh || *fresh == nullptr) {
        return fresh ? Error{"the factory made no simulation"} : fresh.error();
    }
    Result<std::optional<SyncFault>> found = repeat(**fresh, 1, SyncCheck::fresh_object);
    if (!found || *found) {
        return found;
    }
    if (rolled_back_ == nullptr) {
        rolled_back_ = std::move(*fresh);
    }
    return repeat(*rolled_back_, past_.size(), SyncCheck::rollback);
}

Result<std::optional<SyncFault>> SyncTest::repeat(Simulation& other, std::size_t ticks,
                                                  SyncCheck check) const {
    const auto first = past_.end() - static_cast<std::ptrdiff_t>(ticks);
    if (const Result<void> restored = first->before.restore_into(other); !restored) {
        return restored.error().at("tick " + std::to_string(count(first->before.tick())));
    }
    std::optional<SyncFault> fault = fault_if_unlike(first->before, other, SyncCheck::restore);
    for (auto past = first; past != past_.end() && !fault; ++past) {
        other.step(past->commands);
        fault = fault_if_unlike(past + 1 == past_.end() ? now_ : past[1].before, other, check);
    }
    return fault;
}

} // namespace lockhit
