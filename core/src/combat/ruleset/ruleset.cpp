#include "lockhit/combat/ruleset.hpp"

#include "base/bytes.hpp"
#include "combat/ruleset/build.hpp"
#include "lockhit/base/text.hpp"
#include "state/hash.hpp"

namespace lockhit {
namespace {

using detail::NameKind;

template <class Id>
std::string_view entry_name(const std::vector<std::string>& names, Id id) {
    const auto index = static_cast<std::size_t>(id);
    return index < names.size() ? std::string_view{names[index]} : std::string_view{};
}

} // namespace

std::vector<detail::Problem> detail::build_rules(Rules& rules, const Hooks& hooks) {
    Problems problems;
    check_version(rules, problems);
    rules.features = features_of(rules);
    collect_names(rules, hooks, problems);
    link_rules(rules, problems);
    keep_used_features(rules, problems);
    summarise_rules(rules);
    link_derived_stats(rules, problems);
    check_rules(rules, problems);
    check_early_words(rules, problems);
    check_chains(rules, problems);
    build_map(rules, problems);
    if (problems.found().empty()) {
        rules.bytes = encode_rules(rules);
        rules.earlier_hashes = hashes_under_earlier_versions(rules);
    }
    return problems.found();
}

Result<Ruleset> Ruleset::load(std::span<const std::uint8_t> bytes, const Hooks& hooks) {
    auto rules = std::make_shared<detail::Rules>();
    const Result<detail::Bytes> game_data = detail::decode_rules(bytes, *rules);
    if (!game_data) {
        return game_data.error();
    }
    if (const std::vector<detail::Problem> problems = detail::build_rules(*rules, hooks); !problems.empty()) {
        const detail::Problem& first = problems.front();
        std::string place = "ruleset";
        for (const std::string& step : first.path) {
            place += '.' + printable(step);
        }
        // A stat or a tag that nothing defines is one that a newer release has built in.
        const bool needs_more = first.kind >= NameKind::condition_hook || first.kind == NameKind::stat ||
                                first.kind == NameKind::tag || detail::needs_newer_release(*rules);
        return Error{first.message, needs_more ? ErrorCode::unsupported : ErrorCode::corrupt}.at(place);
    }
    Result<Ruleset> loaded = Ruleset{std::move(rules)}.with_game_data(*game_data);
    if (loaded && !std::equal(bytes.begin(), bytes.end(), loaded->bytes().begin(), loaded->bytes().end())) {
        return Error{"the ruleset is not in the form that lockhit writes", ErrorCode::corrupt};
    }
    return loaded;
}

Result<Ruleset> Ruleset::with_game_data(std::span<const std::uint8_t> data) const {
    if (data.size() > max_game_data_bytes) {
        return Error{"the game's data is " + std::to_string(data.size()) + " bytes, and the limit is " +
                     std::to_string(max_game_data_bytes)};
    }
    Ruleset longer{rules_};
    if (!data.empty()) {
        std::vector<std::uint8_t> bytes = rules_->bytes;
        detail::ByteWriter{bytes}.text(detail::game_data_mark);
        detail::ByteWriter{bytes}.varint(data.size());
        bytes.insert(bytes.end(), data.begin(), data.end());
        longer.longer_bytes_ = std::make_shared<const std::vector<std::uint8_t>>(std::move(bytes));
        longer.game_data_size_ = data.size();
    }
    return longer;
}

std::span<const std::uint8_t> Ruleset::game_data() const {
    return bytes().last(game_data_size_);
}

std::span<const std::uint8_t> Ruleset::bytes() const {
    return longer_bytes_ ? *longer_bytes_ : rules_->bytes;
}

std::uint64_t Ruleset::hash() const {
    return detail::hash_bytes(bytes());
}

std::uint32_t Ruleset::ticks_per_second() const {
    return rules_->ticks_per_second;
}

const Map& Ruleset::map() const {
    return rules_->built_map;
}

UnitTypeId Ruleset::find_unit_type(std::string_view name) const {
    return UnitTypeId{rules_->find(NameKind::unit_type, name)};
}

SkillId Ruleset::find_skill(std::string_view name) const {
    return SkillId{rules_->find(NameKind::skill, name)};
}

StatusId Ruleset::find_status(std::string_view name) const {
    return StatusId{rules_->find(NameKind::status, name)};
}

CarrierTypeId Ruleset::find_carrier_type(std::string_view name) const {
    return CarrierTypeId{rules_->find(NameKind::carrier, name)};
}

DamageTypeId Ruleset::find_damage_type(std::string_view name) const {
    return DamageTypeId{rules_->find(NameKind::damage_type, name)};
}

SignalId Ruleset::find_signal(std::string_view name) const {
    return SignalId{rules_->find(NameKind::signal, name)};
}

FormulaId Ruleset::find_formula(std::string_view name) const {
    const std::vector<std::string>& names = rules_->formula_names;
    const auto found = std::find(names.begin(), names.end(), name);
    return found == names.end() ? FormulaId::none : static_cast<FormulaId>(found - names.begin());
}

RouteId Ruleset::find_route(std::string_view name) const {
    return RouteId{rules_->find(NameKind::route, name)};
}

std::string_view Ruleset::name_of(RouteId id) const {
    return entry_name(rules_->names_of(NameKind::route), id);
}

std::string_view Ruleset::name_of(UnitTypeId id) const {
    return entry_name(rules_->names_of(NameKind::unit_type), id);
}

std::string_view Ruleset::name_of(SkillId id) const {
    return entry_name(rules_->names_of(NameKind::skill), id);
}

std::string_view Ruleset::name_of(StatusId id) const {
    return entry_name(rules_->names_of(NameKind::status), id);
}

std::string_view Ruleset::name_of(CarrierTypeId id) const {
    return entry_name(rules_->names_of(NameKind::carrier), id);
}

std::string_view Ruleset::name_of(DamageTypeId id) const {
    return entry_name(rules_->names_of(NameKind::damage_type), id);
}

std::string_view Ruleset::name_of(SignalId id) const {
    return entry_name(rules_->names_of(NameKind::signal), id);
}

std::string_view Ruleset::name_of(FormulaId id) const {
    return entry_name(rules_->formula_names, id);
}

std::span<const Vec2> Ruleset::points_of(RouteId id) const {
    const auto index = static_cast<std::size_t>(id);
    return index < rules_->routes.size() ? rules_->routes[index].points.points : std::span<const Vec2>{};
}

std::span<const ShopItem> Ruleset::items() const {
    return rules_->items;
}

std::span<const SkillId> Ruleset::skills_of(UnitTypeId id) const {
    const auto index = static_cast<std::size_t>(id);
    return index < rules_->units.size() ? rules_->units[index].skill_ids : std::span<const SkillId>{};
}

} // namespace lockhit
