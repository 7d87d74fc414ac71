#include "lockhit/state/snapshot.hpp"

#include "lockhit/base/text.hpp"
#include "state/stored_state.hpp"

namespace lockhit {
namespace {

using detail::Column;
using detail::SimulationAccess;
using detail::StoredColumn;

/// Checks, without writing, that the stored columns are the simulation's own and fit it.
class FittingWalker final : public StateWalker {
public:
    explicit FittingWalker(std::span<const StoredColumn> stored) : stored_{stored} {}

    void visit(const Column& column) override {
        if (fault_.empty()) {
            fault_ = misfit(column);
            ++next_;
        }
    }

    [[nodiscard]] std::string fault() const {
        return fault_.empty() && next_ < stored_.size() ? "has an extra column, " + title(stored_[next_])
                                                        : fault_;
    }

private:
    template <class AnyColumn>
    static std::string title(const AnyColumn& column) {
        return in_quotes(std::string{column.table} + (column.table.empty() ? "" : ".") +
                         std::string{column.name});
    }

    [[nodiscard]] std::string misfit(const Column& column) const {
        if (next_ == stored_.size()) {
            return "lacks the column " + title(column);
        }
        const StoredColumn& stored = stored_[next_];
        if (stored.table != column.table || stored.name != column.name) {
            return "has the column " + title(stored) + " in place of " + title(column);
        }
        if (stored.type != column.type) {
            return "has another type in the column " + title(column);
        }
        const bool ragged = is_ragged();
        if (ragged || stored.rows < column.fewest_rows || stored.rows > column.most_rows) {
            return "has " + std::to_string(stored.rows) + " rows in the column " + title(column) +
                   ", which " + (ragged ? "is not the length of its table" : "does not fit the simulation");
        }
        for (std::size_t row = 0; row < stored.rows && !column.labels.empty(); ++row) {
            if (stored.bits(row) >= column.labels.size()) {
                return "has an unknown value in " + stored.path(row);
            }
        }
        if (column.is_generator &&
            std::all_of(stored.values.begin(), stored.values.end(), [](auto byte) { return byte == 0; })) {
            return "has all zeros in " + title(column) + ", which no generator holds";
        }
        return {};
    }

    /// Whether the next column's length differs from its table's. A table's columns need not be neighbours.
    [[nodiscard]] bool is_ragged() const {
        for (std::size_t earlier = next_; earlier-- > 0;) {
            if (stored_[earlier].table == stored_[next_].table) {
                return stored_[earlier].rows != stored_[next_].rows;
            }
        }
        return false;
    }

    std::span<const StoredColumn> stored_;
    std::size_t next_ = 0;
    std::string fault_;
};

/// Writes stored columns that are known to fit.
class WritingWalker final : public StateWalker {
public:
    explicit WritingWalker(std::span<const StoredColumn> stored) : stored_{stored} {}

    std::optional<std::size_t> incoming_rows() override {
        return next_ < stored_.size() ? std::optional<std::size_t>{stored_[next_].rows} : std::nullopt;
    }

    void visit(const Column& column) override {
        // A walk that changes course with the values it is given must still not be overrun.
        if (next_ < stored_.size() && stored_[next_].type == column.type &&
            stored_[next_].rows == column.rows) {
            detail::unpack(stored_[next_].values.data(), column);
        } else {
            strayed_ = true;
        }
        ++next_;
    }

    [[nodiscard]] bool strayed() const { return strayed_ || next_ != stored_.size(); }

private:
    std::span<const StoredColumn> stored_;
    std::size_t next_ = 0;
    bool strayed_ = false;
};

Result<void> write_into(Simulation& simulation, const detail::StoredState& state) {
    WritingWalker writer{state.columns};
    SimulationAccess::walk(simulation, writer);
    if (writer.strayed()) {
        return Error{"the simulation's walk does not show the same columns every time"};
    }
    return SimulationAccess::after_restore(simulation);
}

std::string identity(std::string_view name, std::uint32_t behaviour_version, std::uint64_t rules_hash) {
    return in_quotes(name) + " version " + std::to_string(behaviour_version) + " with rules " +
           hash_text(rules_hash);
}

Result<void> check_fit(const detail::StoredState& state, const Simulation& simulation) {
    const SimulationInfo& info = simulation.info();
    if (state.simulation != info.name || state.behaviour_version != info.behaviour_version ||
        state.rules_hash != simulation.rules_hash()) {
        return Error{"the snapshot is of " +
                         identity(state.simulation, state.behaviour_version, state.rules_hash) + ", not of " +
                         identity(info.name, info.behaviour_version, simulation.rules_hash()),
                     ErrorCode::unsupported};
    }
    FittingWalker fitting{state.columns};
    SimulationAccess::read(simulation, fitting);
    if (const std::string fault = fitting.fault(); !fault.empty()) {
        return Error{"the snapshot " + fault, ErrorCode::corrupt};
    }
    return {};
}

} // namespace

Result<void> Snapshot::fits(const Simulation& simulation) const {
    return check_fit(detail::SnapshotAccess::state(*this), simulation);
}

Result<void> Snapshot::restore_into(Simulation& simulation) const {
    const detail::StoredState state = detail::SnapshotAccess::state(*this);
    if (Result<void> fitting = check_fit(state, simulation); !fitting) {
        return fitting;
    }
    const Snapshot before{simulation};
    const Result<void> written = write_into(simulation, state);
    if (written) {
        return {};
    }
    // The simulation held this state a moment ago, so it has no ground to refuse it.
    static_cast<void>(write_into(simulation, detail::SnapshotAccess::state(before)));
    return Error{"the snapshot was refused: " + written.error().message, ErrorCode::corrupt};
}

} // namespace lockhit
