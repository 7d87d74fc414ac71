#include "lockhit/lockstep/sync_test.hpp"
#include "support/catch.hpp"

using namespace lockhit;

namespace {

/// Counts ticks. From tick 3 on, it can be made to lean on something outside its snapshot.
class Leaky final : public Simulation {
public:
    enum class Leak : std::uint8_t { none, steps_run, highest_tick, on_restore };

    explicit Leaky(Leak leak) : Simulation{{.name = "leaky"}}, leak_{leak} {}

    std::uint32_t sum = 0;

private:
    void run_tick(std::span<const Command>) override {
        const bool is_repeat = tick() <= highest_;
        highest_ = std::max(highest_, tick());
        ++steps_run_;
        const bool slips =
            (leak_ == Leak::steps_run && steps_run_ < 3) || (leak_ == Leak::highest_tick && is_repeat);
        sum += tick() >= Tick{3} && slips ? 10U : 1U;
    }
    void walk(StateWalker& walker) override { walker.value("sum", sum); }
    Result<void> after_restore() override {
        sum = leak_ == Leak::on_restore && tick() >= Tick{3} ? 0 : sum;
        return {};
    }

    Leak leak_;
    std::uint32_t steps_run_ = 0;
    Tick highest_{};
};

/// The first fault in 20 ticks, as text.
std::string first_sync_fault(Leaky::Leak leak, bool writes_after_tick_3 = false) {
    Leaky leaky{leak};
    SyncTest test{leaky, [leak](const SimulationInfo&) {
                      return Result<std::unique_ptr<Simulation>>{std::make_unique<Leaky>(leak)};
                  }};
    while (leaky.tick() < Tick{20}) {
        const Result<std::optional<SyncFault>> found = test.step({});
        REQUIRE(found);
        if (const std::optional<SyncFault>& fault = *found) {
            const FieldDifference& field = fault->fields.at(0);
            return std::string{to_string(fault->check)} + " at " + std::to_string(count(fault->tick)) + ": " +
                   field.path + ' ' + field.expected + ' ' + field.actual;
        }
        leaky.sum += writes_after_tick_3 && leaky.tick() == Tick{3} ? 5U : 0U;
    }
    return "none";
}

} // namespace

TEST_CASE("the sync test names the check, the tick and the field for each way of escaping the snapshot") {
    CHECK(first_sync_fault(Leaky::Leak::none) == "none");
    CHECK(first_sync_fault(Leaky::Leak::none, true) == "between_ticks at 3: sum 3 8");
    CHECK(first_sync_fault(Leaky::Leak::steps_run) == "fresh_object at 3: sum 3 12");
    CHECK(first_sync_fault(Leaky::Leak::highest_tick) == "rollback at 3: sum 3 12");
    CHECK(first_sync_fault(Leaky::Leak::on_restore) == "restore at 3: sum 3 0");
}

TEST_CASE("a factory that fails is the sync test's error") {
    Leaky leaky{Leaky::Leak::none};
    SyncTest test{
        leaky, [](const SimulationInfo&) { return Result<std::unique_ptr<Simulation>>{Error{"no more"}}; }};
    CHECK(test.step({}).error().message == "no more");
}
