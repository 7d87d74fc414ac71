#include "combat/ruleset/build.hpp"

#include "lockhit/base/text.hpp"

namespace lockhit::detail {
namespace {

constexpr std::size_t max_chain = 32;

/// Named actions and carriers, joined by each `run` and `start_carrier` that does not count hops.
/// The actions are numbered first.
class ChainGraph {
public:
    ChainGraph(const Rules& rules, Problems& problems)
        : rules_{rules}, problems_{problems}, next_(rules.actions.size() + rules.carriers.size()),
          length_(next_.size(), 0) {
        for (std::size_t i = 0; i < rules.actions.size(); ++i) {
            add_links(i, rules.actions[i]);
        }
        for (std::size_t i = 0; i < rules.carriers.size(); ++i) {
            const CarrierType& carrier = rules.carriers[i];
            for (const auto* actions : {&carrier.on_hit, &carrier.on_enter, &carrier.on_leave,
                                        &carrier.on_wall, &carrier.on_period, &carrier.on_end}) {
                for (const Action& action : *actions) {
                    add_links(rules.actions.size() + i, action);
                }
            }
        }
    }

    void check() {
        for (std::size_t node = 0; node < next_.size(); ++node) {
            measure(node);
        }
    }

private:
    void add_links(std::size_t from, const Action& action) {
        for_each_effect(action, [&](const Effect& effect) {
            const std::optional<ChainLink> link = effect.body ? effect.body->link() : std::nullopt;
            if (link && !link->counts_hops && link->id != no_entry) {
                next_[from].push_back(link->id +
                                      (link->kind == NameKind::carrier ? rules_.actions.size() : 0));
            }
        });
    }

    /// How many links the longest chain from here has. One that was reported counts as ended.
    std::size_t measure(std::size_t node) {
        if (length_[node] != 0) {
            return length_[node];
        }
        if (const auto again = std::find(trail_.begin(), trail_.end(), node); again != trail_.end()) {
            std::string cycle;
            for (auto link = again; link != trail_.end(); ++link) {
                cycle += in_quotes(name_of(*link)) + " -> ";
            }
            report(node, "leads back to itself without end (" + cycle + in_quotes(name_of(node)) +
                             "): give one run or start_carrier on the way a max_hops");
            return 0;
        }
        std::size_t longest = 0;
        trail_.push_back(node);
        for (const std::size_t next : next_[node]) {
            longest = std::max(longest, trail_.size() > max_chain ? max_chain : measure(next));
        }
        trail_.pop_back();
        if (longest >= max_chain) {
            report(node, "is in a chain of over " + std::to_string(max_chain) + " actions and carriers");
            longest = 0;
        }
        return length_[node] = longest + 1;
    }

    [[nodiscard]] const std::string& name_of(std::size_t node) const {
        const std::size_t actions = rules_.actions.size();
        return node < actions ? rules_.actions[node].name : rules_.carriers[node - actions].name;
    }

    void report(std::size_t node, const std::string& message) {
        const auto section = problems_.enter(node < rules_.actions.size() ? "actions" : "carriers");
        problems_.add_if(true, name_of(node), message);
    }

    const Rules& rules_;
    Problems& problems_;
    std::vector<std::vector<std::size_t>> next_;
    std::vector<std::size_t> length_;
    std::vector<std::size_t> trail_;
};

} // namespace

void check_chains(const Rules& rules, Problems& problems) {
    ChainGraph{rules, problems}.check();
}

} // namespace lockhit::detail
