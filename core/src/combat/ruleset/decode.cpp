#include "combat/ruleset/build.hpp"

#include "base/bytes.hpp"
#include "combat/ruleset/schema.hpp"
#include "lockhit/base/text.hpp"
#include "lockhit/geometry/shape_text.hpp"

namespace lockhit::detail {
namespace {

/// A byte can stand for a part of some hundreds, so the memory that rules may unpack to has its own limit.
constexpr std::size_t max_unpacked_bytes = std::size_t{192} << 20;
constexpr std::size_t usual_effect_body_bytes = 96;

class Decoder {
public:
    explicit Decoder(ByteReader& reader) : reader_{reader} {}

    /// What the rules have and this build lacks, if that is why reading failed.
    [[nodiscard]] const std::string& unknown() const { return unknown_; }

    template <class T>
    void key(std::string_view name, T& value, Terms /*terms*/) {
        if (name == next_key_) {
            key_ = name;
            get(value);
            next_key_ = reader_.text();
        }
        if constexpr (std::is_same_v<T, Period>) {
            if (next_key_ == excess_key(name)) {
                value.excess = reader_.integer<std::int32_t>();
                next_key_ = reader_.text();
            }
        }
    }

    template <class Plain, class Worked>
    void key(std::string_view name, Varying<Plain, Worked>& value, Terms terms) {
        key(name, value.plain, terms);
        if (next_key_ == formula_key(name)) {
            key(next_key_, value.formula, terms);
        }
    }

    void effect(EffectBody& body) {
        body = effect_named(next_key_);
        if (body) {
            get(*body);
            next_key_ = reader_.text();
        }
    }

    template <Part T>
    void get(T& part) {
        if (++depth_ > max_part_depth) {
            reader_.fail();
        }
        next_key_ = reader_.text();
        describe(*this, part);
        if (!next_key_.empty()) {
            fail_on_unknown("the key " + in_quotes(next_key_));
        }
        --depth_;
    }

private:
    void fail_on_unknown(const std::string& what) {
        unknown_ = reader_.ok() ? what : unknown_;
        reader_.fail();
    }

    /// A keyword's, a set of flags' or an operation's, of which this build has those up to `last`.
    std::uint8_t known_number(std::size_t last) {
        const auto number = reader_.integer<std::uint8_t>();
        if (number > last) {
            fail_on_unknown("an unknown word under " + in_quotes(key_));
            return 0;
        }
        return number;
    }

    void get(std::uint32_t& count) { count = static_cast<std::uint32_t>(reader_.varint(UINT32_MAX)); }
    void get(bool& flag) { flag = reader_.varint(1) != 0; }
    void get(Ticks& ticks) { get(ticks.count); }
    void get(Fixed& length) { length = Fixed::from_raw(reader_.integer<std::int32_t>()); }
    void get(Arc& arc) { arc = Arc::from_raw(reader_.integer<std::int64_t>()); }
    void get(Speed& speed) { speed.per_second = Amount::from_raw(reader_.integer<std::int64_t>()); }
    void get(Spin& spin) { get(spin.per_second); }
    void get(std::string& name) { name = reader_.text(); }
    void get(NameRef& ref) { get(ref.name); }
    void get(Keyword& word) { word.index = known_number(word.words.size() - 1); }
    void get(Area& area) { get(area.by_level); }
    void get(Levels& levels) { get(levels.by_level); }
    void get(Tags& tags) { get(tags.names); }
    void get(Formula& formula) { get(formula.steps); }

    void get(PointList& list) { get(list.points); }
    void get(WallShapes& shapes) { get(shapes.walls); }

    void get(Wall& wall) {
        get(wall.points);
        get(wall.radius);
    }
    void get(GridCells& grid) {
        get(grid.width);
        const std::uint64_t count = reader_.varint(max_map_cells);
        while (grid.cells.size() < count && reader_.ok()) {
            const auto run = static_cast<std::size_t>(reader_.varint(count - grid.cells.size() - 1)) + 1;
            Flags<Layer> cell;
            get(cell);
            grid.cells.insert(grid.cells.end(), run, blocks_of(cell));
        }
    }
    void get(Shape& shape) {
        if (Result<Shape> parsed = parse_shape(reader_.text())) {
            shape = std::move(*parsed);
        } else {
            fail_on_unknown("an unknown shape under " + in_quotes(key_));
        }
    }
    void get(Vec2& point) {
        get(point.x);
        get(point.y);
    }
    void get(Precise& number) {
        const std::uint64_t low = reader_.varint();
        number = Precise::from_raw(Int128::from_words(reader_.varint(), low));
    }
    void get(FormulaStep& step) {
        step.op = static_cast<Op>(known_number(static_cast<std::size_t>(last_op)));
        get(step.who);
        get(step.name);
        get(step.by_level);
    }
    template <Word Enum>
    void get(Enum& word) {
        word = static_cast<Enum>(known_number(words_of<Enum>.size() - 1));
    }
    template <class Enum>
    void get(Flags<Enum>& flags) {
        flags.bits = known_number((1U << words_of<Enum>.size()) - 1);
    }
    template <class T>
    void get(std::optional<T>& value) {
        if (reader_.varint(1) != 0) {
            get(value.emplace());
        }
    }
    template <class T>
    void get(std::vector<T>& list) {
        list.clear();
        list.resize(count_of<T>());
        for (T& item : list) {
            get(item);
        }
    }
    template <class T>
    void get(Named<T>& entries) {
        entries.resize(count_of<T>());
        for (T& entry : entries) {
            get(entry.name);
            get(entry);
        }
    }

    template <class T>
    std::size_t count_of() {
        const std::size_t each = sizeof(T) + (std::is_same_v<T, Effect> ? usual_effect_body_bytes : 0);
        const auto count =
            static_cast<std::size_t>(reader_.varint(std::min(reader_.left(), memory_left_ / each)));
        memory_left_ -= count * each;
        return count;
    }

    ByteReader& reader_;
    std::string_view next_key_;
    std::string_view key_;
    std::string unknown_;
    std::size_t memory_left_ = max_unpacked_bytes;
    int depth_ = 0;
};

} // namespace

Result<Bytes> decode_rules(Bytes bytes, Rules& rules) {
    ByteReader reader{bytes};
    if (reader.text() != rules_magic) {
        return Error{"these bytes are not a ruleset", ErrorCode::corrupt};
    }
    Decoder decoder{reader};
    decoder.get(rules);
    if (!decoder.unknown().empty()) {
        return Error{"the ruleset has " + decoder.unknown() + ", which needs a newer lockhit",
                     ErrorCode::unsupported};
    }
    const bool has_game_data = reader.left() != 0 && reader.text() == game_data_mark;
    const Bytes game_data = has_game_data ? reader.bytes(reader.varint(max_game_data_bytes)) : Bytes{};
    if (!reader.finished()) {
        return Error{"the ruleset is damaged, cut short or too large", ErrorCode::corrupt};
    }
    return game_data;
}

} // namespace lockhit::detail
