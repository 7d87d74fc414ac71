#include "combat/fight/event_log.hpp"

#include "combat/fight/labels.hpp"

namespace lockhit::detail {

/// What a walker takes for a vector.
template <class Value>
struct EventLog::UsedRows {
    EventLog& log;
    std::vector<Value>& column;

    [[nodiscard]] Value* data() const { return column.data(); }
    [[nodiscard]] std::size_t size() const { return log.size_; }
    [[nodiscard]] bool empty() const { return log.size_ == 0; }
    void resize(std::size_t rows) const {
        log.make_room(rows);
        log.size_ = rows;
        log.listed_ = 0;
    }
};

void EventLog::clear() {
    size_ = 0;
    listed_ = 0;
    outgrown_.clear();
    carrier_rows_.clear();
    carrier_ids_.clear();
}

std::span<const Event> EventLog::list() const {
    if (list_.size() < size_) {
        outgrown_.push_back(std::exchange(list_, std::vector<Event>(kind_.size())));
        listed_ = 0;
    }
    for (std::size_t row = listed_; row < size_; ++row) {
        for_each_field(*this, list_[row],
                       [row](const char* /*name*/, const auto& column, auto& field) { field = column[row]; });
        list_[row].carrier_id = 0;
    }
    for (std::size_t i = carrier_rows_.size(); i-- > 0 && carrier_rows_[i] >= listed_;) {
        list_[carrier_rows_[i]].carrier_id = carrier_ids_[i];
    }
    listed_ = size_;
    return {list_.data(), size_};
}

void EventLog::walk(StateWalker& walker, std::size_t most_rows) {
    const StateWalker::Table table = walker.table("event", most_rows);
    const Event any;
    for_each_field(*this, any,
                   [&]<class Value>(const char* name, std::vector<Value>& column, Value /*field*/) {
                       UsedRows<Value> rows{*this, column};
                       table.column(name, rows, labels_of<Value>());
                   });
    const StateWalker::Table of_carriers = walker.table("carrier_event", most_rows);
    of_carriers.column("event_row", carrier_rows_);
    of_carriers.column("carrier_id", carrier_ids_);
}

void EventLog::make_room(std::size_t rows) {
    if (rows > kind_.size()) {
        const Event any;
        for_each_field(*this, any, [rows](const char* /*name*/, auto& column, auto /*field*/) {
            column.resize(rows + rows / 2 + 16);
        });
    }
}

} // namespace lockhit::detail
