#include "cli/verify.hpp"
#include "cli/console.hpp"
#include "combat/ruleset/features.hpp"
#include "lockhit/rules/load.hpp"
#include "output/score.hpp"
#include "output/warnings.hpp"
#include "scenarios/setup.hpp"
#include "subcommands.hpp"

#include <nlohmann/json.hpp>

namespace lockhit::cli {
namespace {

struct WorldVerifyOptions {
    VerifyOptions verify;
    std::vector<std::string> rules;
    std::string encoding;
    bool result = false;
};

class WorldResult final : public MatchResult {
public:
    explicit WorldResult(bool has_score) : has_score_{has_score} {}

    [[nodiscard]] bool needs_ticks_in_order() const override { return has_score_; }

    void add_tick(const Simulation& simulation) override {
        warnings_.add_tick(static_cast<const World&>(simulation));
        if (has_score_) {
            score_.add_tick(static_cast<const World&>(simulation));
        }
    }

    void finish(const Simulation& last) override {
        if (has_score_) {
            const Score score = std::exchange(score_, {});
            text_ = score.to_text(static_cast<const World&>(last));
            json_["teams"] = score.to_json(static_cast<const World&>(last));
            json_["events_dropped"] = score.events_dropped();
        }
        text_ += warnings_.to_text();
        warnings_.add_to(json_);
    }

    [[nodiscard]] std::string text() const override { return text_; }

    void add_to(nlohmann::ordered_json& verdict) const override {
        if (has_score_) {
            verdict["teams"] = verdict["events_dropped"] = nullptr;
        }
        verdict["limits_reached"] = verdict["formulas_failed"] = nullptr;
        verdict.update(json_);
    }

private:
    bool has_score_;
    Score score_;
    Warnings warnings_;
    std::string text_;
    nlohmann::ordered_json json_ = nlohmann::ordered_json::object();
};

/// The rules' hash under each version that they load in, from the newest. A replay may be of any.
Result<std::vector<std::uint64_t>> hashes_of_rules(const WorldVerifyOptions& options) {
    if (options.rules.size() == 1 && scenarios::is_built_in(options.rules[0])) {
        return scenarios::hashes_of_built_in(options.rules[0]);
    }
    std::vector<std::uint64_t> hashes;
    std::optional<Error> newest_error;
    for (std::uint32_t version = detail::newest_combat_version(); version != 0; --version) {
        const Result<RulesFiles> files =
            load_rules(options.rules, {.encoding = options.encoding, .default_combat_version = version});
        if (files) {
            hashes.push_back(files->rules.hash());
        } else if (!newest_error) {
            newest_error = files.error();
        }
    }
    return hashes.empty() ? newest_error.value_or(Error{}) : Result{hashes};
}

/// `run_verify` for a plain `World`, whose rules can come from files and whose matches have a score.
ExitCode run_world_verify(const WorldVerifyOptions& options) {
    VerifyOptions verify = options.verify;
    verify.factory = make_world;
    if (!options.rules.empty()) {
        const Result<std::vector<std::uint64_t>> hashes =
            verify.pins.rules_hash ? Error{"give --rules or --expect-rules, not both"}
                                   : hashes_of_rules(options);
        if (!hashes) {
            return refuse(hashes.error());
        }
        verify.pins.rules_hash = hashes->front();
        verify.pins.earlier_rules_hashes.assign(hashes->begin() + 1, hashes->end());
    }
    verify.make_result = [&options] { return std::make_unique<WorldResult>(options.result); };
    return run_verify(verify);
}

} // namespace

void declare_verify(CommandLine& line) {
    const auto [command, options] = line.add("verify", verify_summary, run_world_verify);
    add_verify_arguments(command, options.verify);
    const Argument rules =
        command.list("--rules", "RULES", options.rules,
                     "The rules that it must have: moba, arena, battle, a file or a folder; once for each");
    command.encoding(options.encoding).needs(rules);
    command.flag("--result", options.result, "Print each team's kills, deaths, damage and survivors");
}

} // namespace lockhit::cli
