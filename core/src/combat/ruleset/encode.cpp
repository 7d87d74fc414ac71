#include "combat/ruleset/build.hpp"

#include "base/bytes.hpp"
#include "combat/ruleset/schema.hpp"
#include "lockhit/geometry/shape_text.hpp"

namespace lockhit::detail {
namespace {

using Buffer = std::vector<std::uint8_t>;

/// Writes a part as its keys, each followed by its value, and then an empty key.
class Encoder {
public:
    explicit Encoder(Buffer& out, Features features = {}) : out_{out}, writer_{out}, features_{features} {}

    template <class T>
    void key(std::string_view name, T& value, Terms /*terms*/) {
        const std::size_t start = out_.size();
        writer_.text(name);
        put(value);
        const Bytes written = Bytes{out_}.subspan(start);
        if (noting_ != nullptr) {
            noting_->emplace_back(written.begin(), written.end());
        } else if (const Buffer& usual = (*defaults_)[next_key_++];
                   std::equal(written.begin(), written.end(), usual.begin(), usual.end())) {
            out_.resize(start);
        }
        if constexpr (std::is_same_v<T, Period>) {
            if (value.excess != 0 && features_.has(Feature::fine_time)) {
                writer_.text(excess_key(name));
                writer_.integer(value.excess);
            }
        }
    }

    template <class Plain, class Worked>
    void key(std::string_view name, Varying<Plain, Worked>& value, Terms terms) {
        key(name, value.plain, terms);
        key(formula_key(name), value.formula, terms);
    }

    void effect(EffectBody& body) {
        if (body) {
            writer_.text(body.kind().key);
            put_part(*body, keys_of(*body.kind().make()));
        }
    }

    template <Part T>
    void put(T& part) {
        static const std::vector<Buffer> defaults = keys_of(*std::make_unique<T>());
        put_part(part, defaults);
    }

private:
    /// What each key of a new part writes.
    template <class T>
    static std::vector<Buffer> keys_of(T& blank) {
        std::vector<Buffer> keys;
        Buffer scratch;
        Encoder noter{scratch};
        noter.noting_ = &keys;
        describe(noter, blank);
        return keys;
    }

    template <class T>
    void put_part(T& part, const std::vector<Buffer>& defaults) {
        Encoder inner{out_, features_};
        inner.defaults_ = &defaults;
        describe(inner, part);
        writer_.text({});
    }

    void put(std::uint32_t count) { writer_.varint(count); }
    void put(bool flag) { writer_.integer(flag); }
    void put(Ticks ticks) { put(ticks.count); }
    void put(Fixed length) { writer_.integer(length.raw()); }
    void put(Arc arc) { writer_.integer(arc.raw()); }
    void put(Speed speed) { writer_.integer(speed.per_second.raw()); }
    void put(Spin spin) { put(spin.per_second); }
    void put(const std::string& name) { writer_.text(name); }
    void put(const Shape& shape) { writer_.text(to_string(shape)); }
    void put(const NameRef& ref) { put(ref.name); }
    void put(Keyword word) { writer_.integer(word.index); }
    void put(Area& area) { put(area.by_level); }
    void put(Levels& levels) { put(levels.by_level); }
    void put(Tags& tags) { put(tags.names); }
    void put(Formula& formula) { put(formula.steps); }

    void put(PointList& list) { put(list.points); }
    void put(WallShapes& shapes) { put(shapes.walls); }

    void put(Wall& wall) {
        put(wall.points);
        put(wall.radius);
    }
    /// As runs of cells that are alike.
    void put(GridCells& grid) {
        put(grid.width);
        writer_.varint(grid.cells.size());
        for (auto run = grid.cells.begin(); run != grid.cells.end();) {
            const auto end = std::find_if(run, grid.cells.end(), [run](Blocks cell) { return cell != *run; });
            writer_.varint(static_cast<std::uint64_t>(end - run - 1));
            put(flags_of(*run));
            run = end;
        }
    }
    void put(Vec2 point) {
        put(point.x);
        put(point.y);
    }
    void put(Precise number) {
        writer_.varint(number.raw().low);
        writer_.varint(number.raw().high_bits());
    }
    void put(FormulaStep& step) {
        put(step.op);
        put(step.who);
        put(step.name);
        put(step.by_level);
    }
    template <Word Enum>
    void put(Enum word) {
        writer_.integer(word);
    }
    template <class Enum>
    void put(Flags<Enum> flags) {
        writer_.integer(flags.bits);
    }
    template <class T>
    void put(std::optional<T>& value) {
        put(value.has_value());
        if (value) {
            put(*value);
        }
    }
    template <class T>
    void put(std::vector<T>& list) {
        writer_.varint(list.size());
        for (T& item : list) {
            put(item);
        }
    }
    template <class T>
    void put(Named<T>& entries) {
        writer_.varint(entries.size());
        for (T& entry : entries) {
            put(entry.name);
            put(entry);
        }
    }

    Buffer& out_;
    ByteWriter<Buffer> writer_;
    Features features_;
    const std::vector<Buffer>* defaults_ = nullptr;
    std::size_t next_key_ = 0;
    std::vector<Buffer>* noting_ = nullptr;
};

} // namespace

std::vector<std::uint8_t> encode_rules(Rules& rules) {
    Buffer bytes;
    ByteWriter{bytes}.text(rules_magic);
    Encoder{bytes, features_of(rules)}.put(rules);
    return bytes;
}

} // namespace lockhit::detail
