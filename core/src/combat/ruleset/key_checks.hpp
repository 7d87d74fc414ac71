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
    /// Whether a status can be behind it.
    bool has_status = true;
    /// Whether its cast can have been aimed at a unit.
    bool has_aimed = true;
    bool is_adjustment = false;
    bool is_threshold = false;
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
    /// Refuses a formula that reads the target or a status where there is none.
    void target_exists(std::string_view key, const Formula& formula) const;
    void status_exists(std::string_view key, const Formula& formula) const;
    /// Both `not_negative` and `target_exists`, for a distance or a time.
    void size(std::string_view key, const Formula& formula) const;
    /// Refuses a formula that reads an event where there is none.
    void event_exists(std::string_view key, const Formula& formula) const;
    /// All three.
    void amount(std::string_view key, const Formula& formula) const;
    /// Refuses a bare share, such as 50%, where an amount of health is meant.
    void health(std::string_view key, const Formula& formula) const;
    /// For a formula that is worked out more than once, or for previews. It refuses chance.
    void steady(std::string_view key, const Formula& formula) const;
    /// For a formula that must give the same for as long as what its cast made lasts.
    void fixed_at_cast(std::string_view key, const Formula& formula) const;
    void who(std::string_view key, std::optional<Who> who) const;
    /// Refuses an anchor that is not there.
    void anchor(std::string_view key, std::optional<Anchor> anchor) const;

protected:
    Problems& problems_;
    ActionSite site_;
};

/// Refuses a status that cannot be held.
void check_held(std::string_view key, const NameRef& status, const Rules& rules, const KeyCheck& check);

class EffectCheck : public KeyCheck {
public:
    EffectCheck(Problems& problems, const ActionSite& site, const Rules& rules, bool names_who)
        : KeyCheck{problems, site}, rules_{rules}, names_who_{names_who} {}

    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] const ActionSite& site() const { return site_; }
    [[nodiscard]] bool names_who() const { return names_who_; }

    /// For an effect that is meant for others. It refuses one that would land on the caster unasked.
    void not_on_caster_by_default() const;
    /// For an effect that uses a feature's columns. It refuses rules of an earlier version.
    void needs(Feature feature) const;

private:
    const Rules& rules_;
    bool names_who_;
};

} // namespace lockhit::detail
