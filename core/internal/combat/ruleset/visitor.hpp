#pragma once

#include "combat/ruleset/build.hpp"
#include "combat/ruleset/schema.hpp"

namespace lockhit::detail {

/// Walks the whole of the rules, keeping the path. It calls `Derived::on(value, terms)` for every part and
/// value that has such an overload, a part before its keys.
template <class Derived>
class RulesVisitor {
public:
    explicit RulesVisitor(Problems& problems) : problems_{problems} {}

    template <class T>
    void key(std::string_view name, T& value, Terms terms) {
        const auto step = problems_.enter(name);
        visit(value, terms);
    }

    void effect(EffectBody& body) {
        if (body) {
            key(body.kind().key, *body, {});
        }
    }

    template <class T>
    void visit(T& value, Terms terms) {
        auto& derived = static_cast<Derived&>(*this);
        if constexpr (requires { derived.on(value, terms); }) {
            derived.on(value, terms);
        }
        if constexpr (Part<T>) {
            describe(*this, value);
        } else if constexpr (is_varying<T>) {
            visit_items(value, terms);
        } else {
            visit_items(value);
        }
    }

protected:
    Problems& problems_;

private:
    template <class T>
    void visit_items(T& /*single*/) {}

    template <class Plain, class Worked>
    void visit_items(Varying<Plain, Worked>& value, Terms terms) {
        visit(value.plain, terms);
        visit(value.formula, terms);
    }

    template <class T>
    void visit_items(std::vector<T>& list) {
        for (std::size_t i = 0; i < list.size(); ++i) {
            const auto step = problems_.enter(i);
            visit(list[i], required);
        }
    }

    template <class T>
    void visit_items(Named<T>& entries) {
        for (T& entry : entries) {
            key(entry.name, entry, {});
        }
    }
};

} // namespace lockhit::detail
