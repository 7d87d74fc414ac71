#pragma once

#include "lockhit/math/angle.hpp"
#include "lockhit/math/rng.hpp"
#include "lockhit/math/vec2.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <type_traits>
#include <vector>

namespace lockhit {

struct UnitId;

/// Names for the values of an enum, from zero up. A dump shows them, and a restore refuses any other value.
using Labels = std::span<const std::string_view>;

namespace detail {

/// Stored in snapshots, so the numbers never change.
enum class ColumnType : std::uint8_t {
    u8,
    u16,
    u32,
    u64,
    i8,
    i16,
    i32,
    i64,
    boolean,
    fixed,
    amount,
    ratio,
    wide,
    angle
};

template <class T>
constexpr ColumnType column_type() {
    if constexpr (std::is_enum_v<T>) {
        return column_type<std::underlying_type_t<T>>();
    } else if constexpr (std::is_same_v<T, bool>) {
        return ColumnType::boolean;
    } else if constexpr (std::is_integral_v<T>) {
        static_assert(!std::is_same_v<T, char> && !std::is_same_v<T, wchar_t>,
                      "char and wchar_t differ between platforms: use a fixed-width integer");
        constexpr int width = sizeof(T) == 8 ? 3 : static_cast<int>(sizeof(T)) / 2;
        return static_cast<ColumnType>(width + (std::is_signed_v<T> ? 4 : 0));
    } else if constexpr (std::is_same_v<T, Fixed>) {
        return ColumnType::fixed;
    } else if constexpr (std::is_same_v<T, Amount>) {
        return ColumnType::amount;
    } else if constexpr (std::is_same_v<T, Ratio>) {
        return ColumnType::ratio;
    } else if constexpr (std::is_same_v<T, Wide>) {
        return ColumnType::wide;
    } else {
        static_assert(std::is_same_v<T, Angle>, "state is made of fixed-width integers, enums, bool, Fixed, "
                                                "Amount, Ratio, Wide, Angle, Vec2 and UnitId");
        return ColumnType::angle;
    }
}

/// One field of every row of a table, where the simulation keeps it. A lone value has no table.
struct ColumnView {
    std::string_view table;
    std::string_view name;
    ColumnType type = ColumnType::u8;
    Labels labels;
    std::size_t rows = 0;
    /// The fewest and most rows that a restore may bring.
    std::size_t fewest_rows = 0;
    std::size_t most_rows = 0;
    void* first = nullptr;
    std::size_t stride = 0;
    /// A generator's words, which are never all zero.
    bool is_generator = false;
    /// For a column that snapshots of earlier versions lack: the value that their rows get.
    void* when_absent = nullptr;
};

/// A point is two columns, `NAME_x` and `NAME_y`. So is a unit's id: `NAME` and `NAME_generation`.
template <class T>
concept TwoColumns = std::is_same_v<T, Vec2> || std::is_same_v<T, UnitId>;

/// Calls `use(name, member)` for each.
template <TwoColumns T, class Use>
void for_each_half(std::string_view name, const Use& use) {
    // On the stack for any usual name, since a hash must not allocate.
    std::array<char, 128> usual{};
    std::vector<char> longer(name.size() + 16 > usual.size() ? name.size() + 16 : 0);
    char* const text = longer.empty() ? usual.data() : longer.data();
    const auto with = [&](std::string_view ending) {
        return std::string_view{text, name.copy(text, name.size()) +
                                          ending.copy(text + name.size(), ending.size())};
    };
    if constexpr (std::is_same_v<T, Vec2>) {
        use(with("_x"), &T::x);
        use(with("_y"), &T::y);
    } else {
        use(name, &T::index);
        use(with("_generation"), &T::generation);
    }
}

struct WalkerAccess;

} // namespace detail

/// What a simulation shows its state to. That one walk gives the hash, the snapshot, the dump and the diff.
///
/// Show the same names in the same order every time. Names are not empty, and need only last for the call.
/// Use fixed-width integers: `size_t` and `long` differ between platforms. A `Vec2` is shown as `NAME_x` and
/// `NAME_y`, and a `UnitId` as `NAME` and `NAME_generation`.
class StateWalker {
public:
    /// Rows that share a name, such as `unit`. A field's path is then `unit[17].health`.
    class Table {
    public:
        /// A column that is a whole `std::vector`, which a restore resizes, or a `std::array` or `std::span`.
        /// All columns of a table have the same length.
        template <class Rows>
        void column(std::string_view name, Rows& rows, Labels labels = {}) const {
            field(
                name, rows, [](auto& value) -> auto& { return value; }, labels);
        }

        /// A column that is one field of each struct in `rows`. `select` is a pointer to the member, or a
        /// function that returns a reference into the row.
        template <class Rows, class Select>
        void field(std::string_view name, Rows& rows, Select select, Labels labels = {}) const {
            using Value = std::remove_reference_t<decltype(std::invoke(select, *rows.data()))>;
            if constexpr (detail::TwoColumns<Value>) {
                detail::for_each_half<Value>(name, [&](std::string_view half, auto member) {
                    field(
                        half, rows, [&](auto& row) -> auto& { return std::invoke(select, row).*member; });
                });
            } else {
                show<Value>(name, rows, select, labels);
            }
        }

    private:
        friend StateWalker;

        template <class Value, class Rows, class Select>
        void show(std::string_view name, Rows& rows, Select select, Labels labels) const {
            detail::ColumnView column{name_, name, detail::column_type<Value>(), labels};
            column.fewest_rows = column.most_rows = rows.size();
            if constexpr (requires { rows.resize(0); }) {
                column.fewest_rows = 0;
                column.most_rows = capacity_;
                if (const std::optional<std::size_t> incoming = walker_->incoming_rows()) {
                    rows.resize(*incoming);
                }
            }
            column.rows = rows.size();
            column.first = rows.empty() ? nullptr : &std::invoke(select, *rows.data());
            column.stride = sizeof(*rows.data());
            walker_->visit(column);
        }

        Table(StateWalker& walker, std::string_view name, std::size_t capacity)
            : walker_{&walker}, name_{name}, capacity_{capacity} {}

        StateWalker* walker_;
        std::string_view name_;
        std::size_t capacity_;
    };

    /// Starts a table. A snapshot with more rows than `capacity` is refused. `name` must outlast the table.
    [[nodiscard]] Table table(std::string_view name, std::size_t capacity) { return {*this, name, capacity}; }

    /// A lone value.
    template <class Value>
    void value(std::string_view name, Value& value, Labels labels = {}) {
        if constexpr (detail::TwoColumns<Value>) {
            detail::for_each_half<Value>(
                name, [&](std::string_view half, auto member) { this->value(half, value.*member); });
        } else {
            visit({{}, name, detail::column_type<Value>(), labels, 1, 1, 1, &value, sizeof(Value)});
        }
    }

    /// A generator, whose path reads `NAME[0].word` to `NAME[3].word`.
    void value(std::string_view name, Rng& rng) {
        Rng::State words = rng.state();
        constexpr std::size_t rows = std::tuple_size_v<Rng::State>;
        visit({name,
               "word",
               detail::ColumnType::u64,
               {},
               rows,
               rows,
               rows,
               words.data(),
               sizeof words[0],
               true});
        if (words != rng.state()) {
            rng = Rng{words};
        }
    }

protected:
    StateWalker() = default;
    virtual ~StateWalker() = default;

private:
    friend struct detail::WalkerAccess;

    /// While a restore is writing, how many rows the next column has.
    virtual std::optional<std::size_t> incoming_rows() { return std::nullopt; }
    virtual void visit(const detail::ColumnView& column) = 0;
};

} // namespace lockhit
