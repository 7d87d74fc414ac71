#pragma once

#include "base/characters.hpp"
#include "lockhit/base/result.hpp"
#include "lockhit/base/text.hpp"
#include "text/quantity.hpp"

#include <fmt/format.h>

namespace lockhit::detail::loading {

/// Hands out the signs and names of a formula, and keeps the first error. After one, nothing is left to read.
class FormulaCursor {
protected:
    explicit FormulaCursor(std::string_view text) : text_{text}, rest_{trimmed(text)} {}

    void fail(std::string cause) {
        failure_ = failure_.value_or(Error{std::move(cause)});
        rest_ = {};
    }
    void expected(std::string_view what) {
        fail(rest_.empty() ? fmt::format("after {}, expected {}", in_quotes(text_), what)
                           : fmt::format("at {}, expected {}", in_quotes(rest_), what));
    }

    void skip(std::size_t count) { rest_ = trimmed(rest_.substr(count)); }
    bool take(std::string_view sign) {
        const bool there = rest_.starts_with(sign);
        skip(there ? sign.size() : 0);
        return there;
    }
    bool take_word(std::string_view word) {
        const bool there = lowered(leading_name(rest_)) == word;
        skip(there ? word.size() : 0);
        return there;
    }
    std::string_view take_name() {
        const std::string_view name = leading_name(rest_);
        skip(name.size());
        return name;
    }
    bool take_comma() { return take(",") || take(";"); }
    void demand(std::string_view sign) {
        if (!take(sign)) {
            expected(sign == ")" && rest_.empty()
                         ? "\")\" (inside { } or [ ], put quotes around a formula with a comma)"
                         : in_quotes(sign));
        }
    }

    std::string name_in_brackets() {
        demand("(");
        const std::string_view written = rest_.substr(0, rest_.find(')'));
        if (written.empty()) {
            expected("a name");
        }
        skip(written.size());
        demand(")");
        return std::string{trimmed(written)};
    }

    std::string_view text_;
    std::string_view rest_;
    std::optional<Error> failure_;
};

} // namespace lockhit::detail::loading
