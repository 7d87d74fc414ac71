#include "hooks.hpp"
#include "lockhit/base/text.hpp"
#include "lockhit/rules/load.hpp"
#include "maps.hpp"
#include "world.hpp"

using namespace lockhit;
using namespace lockhit::c;

namespace {

LoadOptions load_options_of(const LockhitLoadOptions& given, const Hooks& hooks) {
    return {hooks, given.encoding != nullptr ? given.encoding : "", given.default_combat_version};
}

std::vector<RulesSource> read_sources(const LockhitRulesSource* sources, std::uint32_t count) {
    std::vector<RulesSource> files;
    for (const LockhitRulesSource& source : read_array(sources, count, "sources")) {
        const std::span bytes = read_array(source.bytes, source.byte_count, "a source's bytes");
        files.push_back({need_text(source.name, "a source's name"),
                         {reinterpret_cast<const char*>(bytes.data()), bytes.size()}});
    }
    return files;
}

/// Hooks are refused, since their `release` would never be called.
LoadOptions read_map_options(const LockhitLoadOptions* options) {
    const LockhitLoadOptions given = read_optional_struct(options, "options");
    if (given.hook_count != 0) {
        refuse("a map takes no hooks");
    }
    return load_options_of(given, {});
}

/// Makes a handle of what `load` gives for the caller's options.
template <class Load>
LockhitResult load_ruleset(const char* function, const LockhitLoadOptions* options, LockhitRuleset** rules,
                           const Load& load) {
    return guarded(function, [&] {
        LockhitRuleset*& handle = need(rules, "rules");
        const LockhitLoadOptions given = read_optional_struct(options, "options");
        GivenHooks hooks{given};
        handle = new LockhitRuleset{load(load_options_of(given, hooks.hooks()))};
        hooks.adopt();
    });
}

#if LOCKHIT_RULES
LockhitRuleset with_scenarios(RulesFiles files) {
    return {files.rules, std::make_shared<const std::vector<Scenario>>(std::move(files.scenarios))};
}

LockhitRuleset read_rules(const std::vector<std::string>& paths, const LoadOptions& options) {
    return with_scenarios(value_of(load_rules(paths, options)));
}

LockhitRuleset read_rules(const std::vector<RulesSource>& sources, const LoadOptions& options) {
    return with_scenarios(value_of(parse_rules(sources, options)));
}

Map read_map(const std::vector<std::string>& paths, const LoadOptions& options) {
    return value_of(load_map(paths, options));
}

Map read_map(const std::vector<RulesSource>& sources, const LoadOptions& options) {
    return value_of(parse_map(sources, options));
}
#else
template <class Files>
LockhitRuleset read_rules(const Files& /*files*/, const LoadOptions& /*options*/) {
    throw Failure{LOCKHIT_UNSUPPORTED,
                  "this build has no LOCKHIT_RULES: load the rules' binary form instead"};
}

template <class Files>
Map read_map(const Files& files, const LoadOptions& options) {
    return read_rules(files, options).rules.map();
}
#endif

/// Calls `use` with what a kind of entry is called, and the function that finds one.
template <class Use>
void with_entry_kind(std::uint32_t kind, const Use& use) {
    switch (within(kind, "kind", 0, LOCKHIT_ENTRY_ROUTE)) {
    case LOCKHIT_ENTRY_UNIT_TYPE:
        return use("unit", &Ruleset::find_unit_type);
    case LOCKHIT_ENTRY_SKILL:
        return use("skill", &Ruleset::find_skill);
    case LOCKHIT_ENTRY_STATUS:
        return use("status", &Ruleset::find_status);
    case LOCKHIT_ENTRY_CARRIER_TYPE:
        return use("carrier", &Ruleset::find_carrier_type);
    case LOCKHIT_ENTRY_DAMAGE_TYPE:
        return use("damage type", &Ruleset::find_damage_type);
    case LOCKHIT_ENTRY_SIGNAL:
        return use("signal", &Ruleset::find_signal);
    case LOCKHIT_ENTRY_FORMULA:
        return use("formula", &Ruleset::find_formula);
    default:
        return use("route", &Ruleset::find_route);
    }
}

template <class Id>
Id known_entry(const Ruleset& rules, std::uint32_t number, const std::string& kind) {
    const Id id = read_entry<Id>(number, "id");
    if (rules.name_of(id).empty()) {
        refuse("the rules have no " + kind + " with the id " + std::to_string(number));
    }
    return id;
}

} // namespace

LockhitResult lockhit_ruleset_load_files(const char* const* paths, uint32_t path_count,
                                         const LockhitLoadOptions* options, LockhitRuleset** rules) {
    return load_ruleset(__func__, options, rules, [&](const LoadOptions& settings) {
        return read_rules(read_texts(paths, path_count, "paths"), settings);
    });
}

LockhitResult lockhit_ruleset_parse(const LockhitRulesSource* sources, uint32_t source_count,
                                    const LockhitLoadOptions* options, LockhitRuleset** rules) {
    return load_ruleset(__func__, options, rules, [&](const LoadOptions& settings) {
        return read_rules(read_sources(sources, source_count), settings);
    });
}

LockhitResult lockhit_ruleset_load(const uint8_t* bytes, uint32_t byte_count,
                                   const LockhitLoadOptions* options, LockhitRuleset** rules) {
    return load_ruleset(__func__, options, rules, [&](const LoadOptions& settings) {
        return value_of(Ruleset::load(read_array(bytes, byte_count, "bytes"), settings.hooks));
    });
}

LockhitResult lockhit_map_load_files(const char* const* paths, uint32_t path_count,
                                     const LockhitLoadOptions* options, LockhitMap** map) {
    return guarded(__func__, [&] {
        LockhitMap*& handle = need(map, "map");
        handle = new LockhitMap{read_map(read_texts(paths, path_count, "paths"), read_map_options(options))};
    });
}

LockhitResult lockhit_map_parse(const LockhitRulesSource* sources, uint32_t source_count,
                                const LockhitLoadOptions* options, LockhitMap** map) {
    return guarded(__func__, [&] {
        LockhitMap*& handle = need(map, "map");
        handle = new LockhitMap{read_map(read_sources(sources, source_count), read_map_options(options))};
    });
}

void lockhit_ruleset_destroy(LockhitRuleset* rules) {
    delete rules;
}

LockhitResult lockhit_ruleset_save(const LockhitRuleset* rules, uint8_t* bytes, uint32_t capacity,
                                   uint32_t* count) {
    return guarded(__func__, [&] { write_list(need(rules, "rules").rules.bytes(), bytes, capacity, count); });
}

LockhitResult lockhit_ruleset_hash(const LockhitRuleset* rules, uint64_t* hash) {
    return guarded(__func__, [&] { need(hash, "hash") = need(rules, "rules").rules.hash(); });
}

LockhitResult lockhit_ruleset_ticks_per_second(const LockhitRuleset* rules, uint32_t* ticks) {
    return guarded(__func__, [&] { need(ticks, "ticks") = need(rules, "rules").rules.ticks_per_second(); });
}

LockhitResult lockhit_ruleset_find(const LockhitRuleset* rules, uint32_t kind, const char* name,
                                   uint32_t* id) {
    return guarded(__func__, [&] {
        with_entry_kind(kind, [&](const char* called, auto find) {
            const std::uint32_t found =
                entry_to_c((need(rules, "rules").rules.*find)(need_text(name, "name")));
            if (found == LOCKHIT_NO_ENTRY) {
                refuse("the rules have no " + std::string{called} + ' ' + in_quotes(name));
            }
            need(id, "id") = found;
        });
    });
}

LockhitResult lockhit_ruleset_name_of(const LockhitRuleset* rules, uint32_t kind, uint32_t id, char* text,
                                      uint32_t capacity, uint32_t* count) {
    return guarded(__func__, [&] {
        const Ruleset& from = need(rules, "rules").rules;
        with_entry_kind(kind, [&](const char* called, auto find) {
            using Id = decltype((from.*find)({}));
            write_text(from.name_of(known_entry<Id>(from, id, called)), text, capacity, count);
        });
    });
}

LockhitResult lockhit_ruleset_skills_of(const LockhitRuleset* rules, uint32_t unit_type, uint32_t* skills,
                                        uint32_t capacity, uint32_t* count) {
    return guarded(__func__, [&] {
        const Ruleset& from = need(rules, "rules").rules;
        write_list(from.skills_of(known_entry<UnitTypeId>(from, unit_type, "unit")), skills, capacity, count,
                   entry_to_c<SkillId>);
    });
}

LockhitResult lockhit_ruleset_points_of(const LockhitRuleset* rules, uint32_t route, LockhitVec2* points,
                                        uint32_t capacity, uint32_t* count) {
    return guarded(__func__, [&] {
        const Ruleset& from = need(rules, "rules").rules;
        write_list(from.points_of(known_entry<RouteId>(from, route, "route")), points, capacity, count,
                   point_to_c);
    });
}

LockhitResult lockhit_ruleset_items(const LockhitRuleset* rules, LockhitShopItem* items, uint32_t capacity,
                                    uint32_t* count) {
    return guarded(__func__, [&] {
        write_list(need(rules, "rules").rules.items(), items, capacity, count, [](const ShopItem& item) {
            return LockhitShopItem{sizeof(LockhitShopItem), entry_to_c(item.skill), item.price.raw()};
        });
    });
}

LockhitResult lockhit_ruleset_with_game_data(const LockhitRuleset* rules, const uint8_t* bytes,
                                             uint32_t byte_count, LockhitRuleset** copy) {
    return guarded(__func__, [&] {
        LockhitRuleset*& handle = need(copy, "copy");
        const LockhitRuleset& from = need(rules, "rules");
        handle = new LockhitRuleset{
            value_of(from.rules.with_game_data(read_array(bytes, byte_count, "bytes"))), from.scenarios};
    });
}
