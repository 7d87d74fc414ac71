#include "state/migration.hpp"

namespace lockhit::detail {
namespace {

/// Goes through the simulation's columns and the stored ones side by side.
class MigratingWalker final : public StateWalker {
public:
    MigratingWalker(Bytes state, std::vector<std::uint8_t>& out)
        : columns_{read_state(state)->columns}, out_{out} {}

    void visit(const ColumnView& column) override {
        if (next_ < columns_.size() && columns_[next_].table == column.table &&
            columns_[next_].name == column.name) {
            copy_next();
        } else if (column.when_absent != nullptr) {
            ColumnView defaults = column;
            defaults.rows = stored_rows_of(column.table);
            defaults.first = column.when_absent;
            defaults.stride = 0;
            write_column(defaults, out_);
        }
    }

    void copy_rest() {
        while (next_ < columns_.size()) {
            copy_next();
        }
    }

private:
    void copy_next() {
        const Bytes whole = columns_[next_++].whole;
        out_.insert(out_.end(), whole.begin(), whole.end());
    }

    /// A table that is new as a whole starts empty.
    [[nodiscard]] std::size_t stored_rows_of(std::string_view table) const {
        const auto found =
            std::find_if(columns_.begin(), columns_.end(),
                         [table](const StoredColumn& column) { return column.table == table; });
        return found == columns_.end() ? 0 : found->rows;
    }

    std::vector<StoredColumn> columns_;
    std::size_t next_ = 0;
    std::vector<std::uint8_t>& out_;
};

} // namespace

bool is_of_earlier_version(const StoredIdentity& state, const Simulation& simulation) {
    const std::vector<std::uint64_t>& earlier = SimulationAccess::earlier_rules_hashes(simulation);
    return state.simulation == simulation.info().name &&
           state.behaviour_version == simulation.info().behaviour_version &&
           std::find(earlier.begin(), earlier.end(), state.rules_hash) != earlier.end();
}

std::vector<std::uint8_t> migrate(Bytes state, const Simulation& simulation) {
    std::vector<std::uint8_t> migrated;
    write_identity(simulation, migrated);
    MigratingWalker walker{state, migrated};
    SimulationAccess::read(simulation, walker);
    walker.copy_rest();
    return migrated;
}

} // namespace lockhit::detail
