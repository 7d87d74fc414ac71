#include "lockhit/base/text.hpp"
#include "simulation.hpp"
#include "state/column_widths.hpp"
#include "state/walker_access.hpp"
#include "values.hpp"

using namespace lockhit;
using namespace lockhit::c;

struct LockhitWalker {
    StateWalker& walker;
    /// The first thing that was shown wrongly.
    std::optional<Failure> failure{};
};

namespace {

static_assert(static_cast<int>(detail::last_column_type) == LOCKHIT_TYPE_ANGLE);

/// A column of one row.
detail::ColumnView read_field(const char* name, std::uint32_t type, void* value) {
    const detail::ColumnType checked = one_of(type, "type", detail::last_column_type);
    return {{}, need_text(name, "name"), checked, {}, 1, 1, 1, value, detail::width_of(checked)};
}

void need_name(std::string_view name) {
    if (name.empty()) {
        refuse("a name is empty");
    }
}

template <class Show>
LockhitResult guarded_walk(const char* function, LockhitWalker* walker, const Show& show) {
    const LockhitResult result = guarded(function, [&] { show(need(walker, "walker").walker); });
    if (result != LOCKHIT_OK && walker != nullptr && !walker->failure) {
        return guarded(function, [&] {
            walker->failure.emplace(Error{lockhit_last_error()});
            throw Failure{*walker->failure};
        });
    }
    return result;
}

} // namespace

void LockhitSimulation::show(void (*walk)(void*, LockhitWalker*), void* user, StateWalker& walker) const {
    refuse_if_failed();
    if (walk == nullptr) {
        return;
    }
    LockhitWalker lent{walker};
    const auto call = calling(Inside::reading);
    walk(user, &lent);
    if (lent.failure) {
        throw Failure{*lent.failure};
    }
}

LockhitResult lockhit_walk_fail(LockhitWalker* walker, const char* message) {
    return guarded(__func__, [&] {
        if (!need(walker, "walker").failure) {
            walker->failure.emplace(Error{"the walk failed: " + printable(need_text(message, "message"))});
        }
    });
}

LockhitResult lockhit_walk_value(LockhitWalker* walker, const char* name, uint32_t type, void* value) {
    return guarded_walk(__func__, walker, [&](StateWalker& to) {
        const detail::ColumnView column = read_field(name, type, &need(static_cast<char*>(value), "value"));
        need_name(column.name);
        detail::WalkerAccess::visit(to, column);
    });
}

LockhitResult lockhit_walk_rng(LockhitWalker* walker, const char* name, LockhitRng* rng) {
    return guarded_walk(__func__, walker, [&](StateWalker& to) {
        need_name(need_text(name, "name"));
        const Rng before = read_rng(rng);
        Rng shown = before;
        to.value(name, shown);
        if (shown != before) {
            *rng = to_c(shown);
        }
    });
}

LockhitResult lockhit_walk_column(LockhitWalker* walker, const char* table, const char* name, uint32_t type,
                                  void* first, uint32_t stride, uint32_t capacity, uint32_t* rows) {
    return guarded_walk(__func__, walker, [&](StateWalker& to) {
        detail::ColumnView column = read_field(name, type, first);
        column.table = need_text(table, "table");
        need_name(column.table);
        need_name(column.name);
        if (first == nullptr && capacity != 0) {
            refuse_null("first");
        }
        column.stride =
            within<std::size_t>(stride, "stride", static_cast<std::int64_t>(column.stride), UINT32_MAX);
        column.rows = column.fewest_rows = column.most_rows = capacity;
        if (rows != nullptr) {
            const std::size_t wanted = detail::WalkerAccess::incoming_rows(to).value_or(*rows);
            column.rows = within<std::size_t>(static_cast<std::int64_t>(wanted), "rows", 0, capacity);
            column.fewest_rows = 0;
            if (column.rows != *rows) {
                *rows = static_cast<std::uint32_t>(column.rows);
            }
        }
        detail::WalkerAccess::visit(to, column);
    });
}

LockhitResult lockhit_walk_incoming_rows(LockhitWalker* walker, uint32_t* rows) {
    return guarded_walk(__func__, walker, [&](StateWalker& to) {
        const std::optional<std::size_t> incoming = detail::WalkerAccess::incoming_rows(to);
        need(rows, "rows") = incoming ? within<std::uint32_t>(static_cast<std::int64_t>(*incoming), "rows", 0,
                                                              LOCKHIT_NONE - 1)
                                      : LOCKHIT_NONE;
    });
}
