#include "row.hpp"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <limits>

namespace lockhit::bench {
namespace {

constexpr int rounds = 7;
constexpr double least_seconds_per_round = 0.04;

class BestTimes : public benchmark::BenchmarkReporter {
public:
    PassTimes best{std::numeric_limits<double>::infinity(), std::numeric_limits<double>::infinity()};

    bool ReportContext(const Context& /*context*/) override { return true; }
    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            double& side = run.run_name.function_name == "ours" ? best.ours_ns : best.baseline_ns;
            side = std::min(side, run.GetAdjustedCPUTime());
        }
    }
};

void register_side(const char* name, Contest& contest, void (Contest::*pass)()) {
    const auto repeat = [&contest, pass](benchmark::State& state) {
        while (state.KeepRunning()) {
            (contest.*pass)();
            benchmark::ClobberMemory();
        }
    };
    benchmark::RegisterBenchmark(name, repeat)->MinTime(least_seconds_per_round);
}

} // namespace

PassTimes time_passes(Contest& contest) {
    register_side("ours", contest, &Contest::ours);
    const std::optional<double> fixed = contest.fixed_baseline_ns();
    if (!fixed) {
        register_side("baseline", contest, &Contest::baseline);
    }
    BestTimes reporter;
    for (int round = 0; round < rounds; ++round) {
        benchmark::RunSpecifiedBenchmarks(&reporter, "all");
    }
    benchmark::ClearRegisteredBenchmarks();
    return {reporter.best.ours_ns, fixed.value_or(reporter.best.baseline_ns)};
}

} // namespace lockhit::bench
