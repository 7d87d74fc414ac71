#include "combat/ruleset/build.hpp"

#include <map>

namespace lockhit::detail {
namespace {

constexpr std::size_t most_derived_stats = 256;
/// The work of reading a stat multiplies with each link.
constexpr std::size_t longest_chain_of_stats = 4;

/// Which stats' modifiers read which other stats of their holder.
class StatGraph {
public:
    explicit StatGraph(Rules& rules) {
        for (Status& status : rules.statuses) {
            for (Modifier& modifier : status.modifiers) {
                for (const Value* const value : modifier.formulas()) {
                    for (const FormulaStep& step : value->steps) {
                        if (step.op == Op::stat && step.id != no_entry && step.id != rules.level_stat &&
                            rules.variable_of_stat[step.id] == no_entry) {
                            modifier.reads_stats = true;
                            add_read(modifier, step);
                        }
                    }
                }
            }
        }
    }

    [[nodiscard]] bool is_too_large() const { return nodes_.size() > most_derived_stats; }

    void mark_circles() {
        std::vector<std::bitset<most_derived_stats>> reaches(nodes_.size());
        for (const Read& read : reads_) {
            reaches[read.from][read.to] = true;
        }
        for (std::size_t via = 0; via < reaches.size(); ++via) {
            for (auto& from : reaches) {
                from |= from[via] ? reaches[via] : from;
            }
        }
        for (const Read& read : reads_) {
            read.modifier->is_circular = read.modifier->is_circular || reaches[read.to][read.from];
        }
    }

    /// A circle is gone round only once, so it counts as one link.
    [[nodiscard]] bool has_long_chain() const {
        std::vector<std::size_t> length(nodes_.size());
        for (std::size_t round = 0; round <= 2 * longest_chain_of_stats; ++round) {
            for (const Read& read : reads_) {
                length[read.from] =
                    std::max(length[read.from], length[read.to] + (read.modifier->is_circular ? 0 : 1));
            }
        }
        return std::any_of(length.begin(), length.end(),
                           [](std::size_t each) { return each > longest_chain_of_stats; });
    }

private:
    struct Read {
        Modifier* modifier;
        std::size_t from;
        std::size_t to;
    };

    std::size_t node_of(std::uint32_t stat) { return nodes_.emplace(stat, nodes_.size()).first->second; }

    /// Health and resource are kept under their maxima, and so read those.
    void add_read(Modifier& modifier, const FormulaStep& step) {
        const auto stat = static_cast<Stat>(step.id);
        const Stat read = stat == Stat::health || stat == Stat::missing_health
                              ? Stat::max_health
                              : (stat == Stat::resource ? Stat::max_resource : stat);
        if (step.who == Who::holder) {
            reads_.push_back({&modifier, node_of(modifier.stat), node_of(number_of(read))});
        }
    }

    std::map<std::uint32_t, std::size_t> nodes_;
    std::vector<Read> reads_;
};

} // namespace

void link_derived_stats(Rules& rules, Problems& problems) {
    StatGraph graph{rules};
    if (graph.is_too_large()) {
        problems.add_if(true, "statuses", "modifiers make over 256 stats depend on each other");
        return;
    }
    graph.mark_circles();
    problems.add_if(graph.has_long_chain(), "statuses",
                    "modifiers make a stat follow from another in a chain of over 4 links");
}

} // namespace lockhit::detail
