#include "cli/verify.hpp"
#include "cli/console.hpp"
#include "lockhit/rules/load.hpp"
#include "output/score.hpp"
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
    void add_tick(const Simulation& simulation) override {
        score_.add_tick(static_cast<const World&>(simulation));
    }

    void finish(const Simulation& last) override {
        const Score score = std::exchange(score_, {});
        text_ = score.to_text(static_cast<const World&>(last));
        teams_ = score.to_json(static_cast<const World&>(last));
        events_dropped_ = score.events_dropped();
    }

    [[nodiscard]] std::string text() const override { return text_; }
    void add_to(nlohmann::ordered_json& verdict) const override {
        verdict["teams"] = teams_;
        verdict["events_dropped"] = events_dropped_;
    }

private:
    Score score_;
    std::string text_;
    nlohmann::ordered_json teams_;
    nlohmann::ordered_json events_dropped_;
};

Result<std::uint64_t> hash_of_rules(const WorldVerifyOptions& options) {
    if (options.rules.size() == 1 && scenarios::is_built_in(options.rules[0])) {
        const Result<scenarios::Setup> setup = scenarios::load_setup({options.rules[0]});
        return setup ? Result{setup->rules.hash()} : setup.error();
    }
    const Result<RulesFiles> files = load_rules(options.rules, {{}, options.encoding});
    return files ? Result{files->rules.hash()} : files.error();
}

/// `run_verify` for a plain `World`, whose rules can come from files and whose matches have a score.
ExitCode run_world_verify(const WorldVerifyOptions& options) {
    VerifyOptions verify = options.verify;
    verify.factory = make_world;
    if (!options.rules.empty()) {
        const Result<std::uint64_t> hash = verify.pins.rules_hash
                                               ? Error{"give --rules or --expect-rules, not both"}
                                               : hash_of_rules(options);
        if (!hash) {
            return refuse(hash.error());
        }
        verify.pins.rules_hash = *hash;
    }
    if (options.result) {
        verify.make_result = [] { return std::make_unique<WorldResult>(); };
    }
    return run_verify(verify);
}

} // namespace

void declare_verify(CommandLine& line) {
    const auto [command, options] = line.add("verify", verify_summary, run_world_verify);
    add_verify_arguments(command, options.verify);
    const Argument rules =
        command.list("--rules", "RULES", options.rules,
                     "The rules that it must have: arena, battle, a file or a folder; once for each");
    command.encoding(options.encoding).needs(rules);
    command.flag("--result", options.result, "Print each team's kills, deaths, damage and survivors");
}

} // namespace lockhit::cli
