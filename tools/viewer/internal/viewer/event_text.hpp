#pragma once

#include "viewer/unit_names.hpp"

#include <string>
#include <vector>

// Events in words, for the terminal and the viewer. Show them through `printable`.
namespace lockhit::viewer {

/// The name of whatever the event's `detail` stands for.
[[nodiscard]] std::string_view detail_of(const Event& event, const Ruleset& rules);

/// A part of an event that its words leave to be filled in.
enum class Blank : std::uint8_t { none, amount, target, place, source };

/// A few of an event's words, such as `with fireball`, or `on` and a blank for the target.
struct Phrase {
    std::string_view lead;
    Blank blank = Blank::none;
    std::string_view text{};
};

/// Valid while the rules are.
[[nodiscard]] std::vector<Phrase> phrases_of(const Event& event, const Ruleset& rules);
/// All but its tick and its kind, such as `100 on near by mage with fireball`.
[[nodiscard]] std::string describe(const Event& event, const Ruleset& rules, const UnitNames& names);

} // namespace lockhit::viewer
