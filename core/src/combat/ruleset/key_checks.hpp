#pragma once

#include "combat/ruleset/build.hpp"

// Checks of single keys, which entries and effects share.
namespace lockhit::detail {

/// What an action can count on where it stands.
struct ActionSite {
    bool has_target = true;
    bool has_carrier = true;
    /// Whether, with no area and no anchor, there is a unit for its effects.
    bool has_subject = true;
    std::optional<Trigger> trigger{};
    /// Whether that unit is the caster only for want of another.
    bool falls_to_caster = false;
    /// Whether a trigger or a carrier can be behind it.
    bool has_event = true;
    /// Whether it is in a trigger, and nothing but a default sends its effects to the other side.
    bool falls_to_other_side = false;
};

/// Whether it is a plain number that at some level lies outside these two.
[[nodiscard]] bool is_constant_outside(const Formula& formula, Precise least, Precise most);

/// Each function notes a problem with the key of that name, if there is one.
class KeyCheck {
public:
    KeyCheck(Problems& problems, const ActionSite& site) : problems_{problems}, site_{site} {}

    void refuse(bool wrong, std::string_view key, std::string_view message) const {
        problems_.add_if(wrong, key, message);
    }
    void not_negative(std::string_view key, const Formula& formula) const;
    /// Refuses a formula that reads the target where there is none.
    void target_exists(std::string_view key, const Formula& formula) const;
    /// Both of those, for a distance or a time.
    void size(std::string_view key, const Formula& formula) const;
    /// Refuses a formula that reads an event where there is none.
    void event_exists(std::string_view key, const Formula& formula) const;
    /// All three.
    void amount(std::string_view key, const Formula& formula) const;
    /// Refuses an anchor that is not there.
    void anchor(std::string_view key, std::optional<Anchor> anchor) const;

protected:
    Problems& problems_;
    ActionSite site_;
};

class EffectCheck : public KeyCheck {
public:
    EffectCheck(Problems& problems, const ActionSite& site, Features features, bool names_who)
        : KeyCheck{problems, site}, features_{features}, names_who_{names_who} {}

    /// For an effect that is meant for others. It refuses one that would land on the caster unasked.
    void not_on_caster_by_default() const;
    /// For an effect that uses a feature's columns. It refuses rules of an earlier version.
    void needs(Feature feature) const;

private:
    Features features_;
    bool names_who_;
};

} // namespace lockhit::detail
