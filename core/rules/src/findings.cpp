#include "findings.hpp"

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

/// Whether the problem stands whatever the keys round it are.
bool is_about_one_value(const Problem& problem) {
    const std::string& message = problem.message;
    return !problem.unknown_name.empty() || message.starts_with("cannot be negative") ||
           message.starts_with("must be ") || message.starts_with("is over the limit") ||
           message.find(" is outside ") != std::string::npos;
}

} // namespace

Findings::Visit Findings::enter(std::string_view step, Place place, bool written) {
    stops_.push_back({std::string{step}, place, here_, 0, stops_[here_].last_child, written});
    stops_[here_].last_child = stops_.size() - 1;
    here_ = stops_.size() - 1;
    return Visit{*this};
}

void Findings::refuse(Place place, std::string_view cause) {
    add(place, cause);
    mute();
}

void Findings::add(Place place, Error error) {
    if (!full()) {
        errors_.emplace_back(place, std::move(error));
    }
}

void Findings::add(Place place, const std::string& key, std::string_view cause) {
    // An alias repeats its errors along with its values.
    if (!full() && said_.emplace(place, key.substr(key.rfind('.') + 1) + std::string{cause}).second) {
        const Error error = key.empty() ? Error{printable(cause)} : Error{printable(cause)}.at(key);
        add(place,
            error.at(place.line == 0 ? printable(tree_.files[place.file].name) : tree_.describe(place)));
    }
}

void Findings::add(const Problem& problem) {
    std::size_t stop = 0;
    bool muted = false;
    auto step = problem.path.begin();
    for (; step != problem.path.end(); ++step) {
        const std::size_t child = child_of(stop, *step);
        if (child == 0) {
            break;
        }
        stop = child;
        muted = muted || stops_[stop].muted;
    }
    if ((muted || muted_files_.contains(stops_[stop].place.file)) && !is_about_one_value(problem)) {
        return;
    }
    std::string key = key_of(stop);
    for (; step != problem.path.end(); ++step) {
        if (step->find_first_not_of("0123456789") != std::string::npos) {
            extend_key(key, *step);
        }
    }
    add(stops_[stop].place, key, problem.message);
}

std::vector<Error> Findings::errors() const {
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

std::string Findings::key_of(std::size_t stop) const {
    std::string key = stop == 0 ? "" : key_of(stops_[stop].parent);
    if (stops_[stop].written) {
        extend_key(key, stops_[stop].step);
    }
    return key;
}

std::size_t Findings::child_of(std::size_t stop, std::string_view step) const {
    std::size_t child = stops_[stop].last_child;
    while (child != 0 && stops_[child].step != step) {
        child = stops_[child].sibling;
    }
    return child;
}

} // namespace lockhit::detail::loading
