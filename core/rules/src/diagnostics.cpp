#include "diagnostics.hpp"

#include "lockhit/base/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lockhit::detail::loading {
namespace {

void extend_key(std::string& key, std::string_view step) {
    constexpr std::size_t longest_step = 100;
    key += key.empty() ? "" : ".";
    key += step.size() > longest_step ? in_quotes(step) : printable(step);
}

/// Whether the problem stands whatever the keys around it are.
bool is_about_one_value(const Problem& problem) {
    const std::string& message = problem.message;
    return !problem.unknown_name.empty() || message.starts_with("cannot be negative") ||
           message.starts_with("must be ") || message.starts_with("is over the limit") ||
           message.find(" is outside ") != std::string::npos;
}

} // namespace

Diagnostics::Visit Diagnostics::enter(std::string_view step, Place place, bool written) {
    path_nodes_.push_back({std::string{step}, place, here_, 0, path_nodes_[here_].last_child, written});
    path_nodes_[here_].last_child = path_nodes_.size() - 1;
    here_ = path_nodes_.size() - 1;
    return Visit{*this};
}

void Diagnostics::refuse(Place place, std::string_view cause) {
    add(place, cause);
    mute();
}

void Diagnostics::add(Place place, Error error) {
    if (!full()) {
        errors_.emplace_back(place, std::move(error));
    }
}

void Diagnostics::add(Place place, const std::string& key, std::string_view cause) {
    // An alias repeats its errors along with its values.
    if (!full() && reported_.emplace(place, key.substr(key.rfind('.') + 1) + std::string{cause}).second) {
        const Error error = key.empty() ? Error{printable(cause)} : Error{printable(cause)}.at(key);
        add(place, error.at(tree_.describe(place)));
    }
}

void Diagnostics::add(const Problem& problem) {
    std::size_t node = 0;
    bool muted = false;
    auto step = problem.path.begin();
    for (; step != problem.path.end(); ++step) {
        const std::size_t child = child_of(node, *step);
        if (child == 0) {
            break;
        }
        node = child;
        muted = muted || path_nodes_[node].muted;
    }
    if ((muted || muted_files_.contains(path_nodes_[node].place.file)) && !is_about_one_value(problem)) {
        return;
    }
    std::string key = key_of(node);
    for (; step != problem.path.end(); ++step) {
        if (step->find_first_not_of("0123456789") != std::string::npos) {
            extend_key(key, *step);
        }
    }
    add(path_nodes_[node].place, key, problem.message);
}

std::vector<Error> Diagnostics::errors() const {
    std::vector<std::pair<Place, Error>> placed = errors_;
    std::stable_sort(placed.begin(), placed.end(),
                     [](const auto& a, const auto& b) { return a.first < b.first; });
    std::vector<Error> errors;
    errors.reserve(placed.size() + 1);
    for (auto& each : placed) {
        errors.push_back(std::move(each.second));
    }
    if (full()) {
        errors.push_back({fmt::format("stopped at {} errors (there may be more)", max_problems)});
    }
    return errors;
}

std::string Diagnostics::key_of(std::size_t node) const {
    std::string key = node == 0 ? "" : key_of(path_nodes_[node].parent);
    if (path_nodes_[node].written) {
        extend_key(key, path_nodes_[node].step);
    }
    return key;
}

std::size_t Diagnostics::child_of(std::size_t node, std::string_view step) const {
    std::size_t child = path_nodes_[node].last_child;
    while (child != 0 && path_nodes_[child].step != step) {
        child = path_nodes_[child].sibling;
    }
    return child;
}

} // namespace lockhit::detail::loading
