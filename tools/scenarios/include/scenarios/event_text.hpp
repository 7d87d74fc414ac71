#pragma once

#include "lockhit/replay/header.hpp"
#include "lockhit/rules/scenario.hpp"

#include <map>
#include <string>
#include <vector>

// Events and units in words, for the terminal and the viewer. Show them through `printable`.
namespace lockhit::scenarios {

/// What a replay says of its scenario: its name, its seed and the names of up to 200 of its units.
[[nodiscard]] Metadata metadata_of(const Scenario& scenario);

/// Calls a unit what its scenario does, or else by its type and index, as in `archer[17]`.
class UnitNames {
public:
    /// The world must outlast it.
    UnitNames(const Scenario& scenario, const World& world);
    UnitNames(const Metadata& metadata, const World& world);

    /// Empty for `no_unit`.
    [[nodiscard]] std::string operator()(UnitId id) const;
    [[nodiscard]] bool has_own_name(UnitId id) const;

private:
    /// By the unit's path, which is its key in the metadata.
    std::map<std::string, std::string> names_;
    const World* world_;
};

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

} // namespace lockhit::scenarios
