#include "state/stored_state.hpp"

#include "lockhit/base/text.hpp"

namespace lockhit::detail {
namespace {

struct Measure {
    std::size_t size = 0;
    void push_back(std::uint8_t /*byte*/) { ++size; }
};

struct Fill {
    std::uint8_t* next = nullptr;
    void push_back(std::uint8_t byte) { *next++ = byte; }
};

/// All that comes before a column's values.
template <class Container>
Container write_head(const ColumnView& column, Container out) {
    ByteWriter writer{out};
    writer.text(column.table);
    writer.text(column.name);
    writer.integer(column.type);
    writer.varint(column.labels.size());
    for (const std::string_view label : column.labels) {
        writer.text(label);
    }
    writer.integer(static_cast<std::uint32_t>(column.rows));
    return out;
}

class StoringWalker final : public StateWalker {
public:
    explicit StoringWalker(std::vector<std::uint8_t>& bytes) : bytes_{bytes} {}

    void visit(const ColumnView& column) override { write_column(column, bytes_); }

private:
    std::vector<std::uint8_t>& bytes_;
};

StoredIdentity read_identity(ByteReader& reader) {
    StoredIdentity identity;
    identity.simulation = reader.text();
    identity.behaviour_version = reader.integer<std::uint32_t>();
    identity.rules_hash = reader.integer<std::uint64_t>();
    return identity;
}

/// Each label goes to `take_label`.
template <class TakeLabel>
void read_column(ByteReader& reader, StoredColumn& column, std::size_t most_labels,
                 const TakeLabel& take_label) {
    column.table = reader.text();
    column.name = reader.text();
    column.type = static_cast<ColumnType>(reader.varint(static_cast<std::uint64_t>(last_column_type)));
    for (std::uint64_t left = reader.varint(most_labels); left > 0 && reader.ok(); --left) {
        take_label(reader.text());
    }
    column.rows = reader.integer<std::uint32_t>();
    column.values = reader.bytes(std::uint64_t{column.rows} * width_of(column.type));
}

} // namespace

std::string StoredColumn::path(std::size_t row) const {
    return table.empty() ? printable(name)
                         : printable(table) + '[' + std::to_string(row) + "]." + printable(name);
}

void write_identity(const Simulation& simulation, std::vector<std::uint8_t>& bytes) {
    ByteWriter writer{bytes};
    writer.text(simulation.info().name);
    writer.integer(simulation.info().behaviour_version);
    writer.integer(simulation.rules_hash());
}

void write_column(const ColumnView& column, std::vector<std::uint8_t>& bytes) {
    // Growing the vector once, and not for each byte, halves the time that a small state takes.
    const std::size_t start = bytes.size();
    const std::size_t size = column.rows * width_of(column.type);
    bytes.resize(start + write_head(column, Measure{}).size + (is_packed(column) ? 0 : size));
    std::uint8_t* const after_head = write_head(column, Fill{&bytes[start]}).next;
    if (is_packed(column)) {
        // Unlike `resize`, this does not first write zeros.
        const auto* const values = static_cast<const std::uint8_t*>(column.first);
        copy_run(after_head, values, size, [&bytes, values](std::size_t offset, std::size_t piece) {
            bytes.insert(bytes.end(), values + offset, values + offset + piece);
        });
    } else {
        pack(column, 0, column.rows, after_head);
    }
}

void write_state(const Simulation& simulation, std::vector<std::uint8_t>& bytes) {
    bytes.clear();
    write_identity(simulation, bytes);
    StoringWalker walker{bytes};
    SimulationAccess::read(simulation, walker);
}

Result<StoredState> read_state(Bytes bytes, std::size_t most_names) {
    ByteReader reader{bytes};
    StoredState state{read_identity(reader), {}};
    while (reader.left() > 0) {
        if (most_names == 0) {
            return Error{"the snapshot has too many columns and labels", ErrorCode::corrupt};
        }
        const Bytes rest = bytes.last(reader.left());
        StoredColumn& column = state.columns.emplace_back();
        read_column(reader, column, --most_names,
                    [&column](std::string_view label) { column.labels.push_back(label); });
        column.whole = rest.first(rest.size() - reader.left());
        most_names -= column.labels.size();
    }
    if (!reader.ok()) {
        return Error{"the snapshot is malformed at column " + std::to_string(state.columns.size()),
                     ErrorCode::corrupt};
    }
    return state;
}

ColumnCursor::ColumnCursor(Bytes bytes) : reader_{bytes}, identity_{read_identity(reader_)} {
    advance();
}

void ColumnCursor::advance() {
    is_on_column_ = reader_.left() > 0;
    if (is_on_column_) {
        read_column(reader_, column_, SIZE_MAX, [](std::string_view /*label*/) {});
    }
}

} // namespace lockhit::detail
