#include "state/stored_state.hpp"

#include "lockhit/base/text.hpp"

namespace lockhit::detail {
namespace {

class StoringWalker final : public StateWalker {
public:
    explicit StoringWalker(std::vector<std::uint8_t>& bytes) : bytes_{bytes} {}

    void visit(const Column& column) override {
        ByteWriter writer{bytes_};
        writer.text(column.table);
        writer.text(column.name);
        writer.integer(column.type);
        writer.varint(column.labels.size());
        for (const std::string_view label : column.labels) {
            writer.text(label);
        }
        writer.integer(static_cast<std::uint32_t>(column.rows));
        const std::size_t start = bytes_.size();
        bytes_.resize(start + column.rows * width_of(column.type));
        pack(column, 0, column.rows, bytes_.data() + start);
    }

private:
    std::vector<std::uint8_t>& bytes_;
};

StoredColumn read_column(ByteReader& reader, std::size_t most_labels) {
    StoredColumn column;
    column.table = reader.text();
    column.name = reader.text();
    column.type = static_cast<ColumnType>(reader.varint(static_cast<std::uint64_t>(last_column_type)));
    for (std::uint64_t left = reader.varint(most_labels); left > 0 && reader.ok(); --left) {
        column.labels.push_back(reader.text());
    }
    column.rows = reader.integer<std::uint32_t>();
    column.values = reader.bytes(std::uint64_t{column.rows} * width_of(column.type));
    return column;
}

} // namespace

std::string StoredColumn::path(std::size_t row) const {
    return table.empty() ? printable(name)
                         : printable(table) + '[' + std::to_string(row) + "]." + printable(name);
}

void write_state(const Simulation& simulation, std::vector<std::uint8_t>& bytes) {
    bytes.clear();
    ByteWriter writer{bytes};
    writer.text(simulation.info().name);
    writer.integer(simulation.info().behaviour_version);
    writer.integer(simulation.rules_hash());
    StoringWalker walker{bytes};
    SimulationAccess::read(simulation, walker);
}

Result<StoredState> read_state(Bytes bytes, std::size_t most_names) {
    ByteReader reader{bytes};
    StoredState state;
    state.simulation = reader.text();
    state.behaviour_version = reader.integer<std::uint32_t>();
    state.rules_hash = reader.integer<std::uint64_t>();
    while (reader.left() > 0) {
        if (most_names == 0) {
            return Error{"the snapshot has too many columns and labels", ErrorCode::corrupt};
        }
        state.columns.push_back(read_column(reader, --most_names));
        most_names -= state.columns.back().labels.size();
    }
    if (!reader.ok()) {
        return Error{"the snapshot is malformed at column " + std::to_string(state.columns.size()),
                     ErrorCode::corrupt};
    }
    return state;
}

} // namespace lockhit::detail
