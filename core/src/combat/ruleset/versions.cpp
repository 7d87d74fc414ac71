#include "combat/ruleset/features.hpp"

#include "combat/ruleset/build.hpp"
#include "state/hash.hpp"

#include <utility>

namespace lockhit::detail {
namespace {

struct FeatureVersion {
    Feature feature;
    std::uint32_t first_version;
};

/// In the order of `Feature`. A released line never changes, since replays run under their own version.
constexpr std::array feature_versions{
    FeatureVersion{Feature::base, 1},
};

} // namespace

std::uint32_t newest_combat_version() {
    return feature_versions.back().first_version;
}

std::uint32_t first_version_with(Feature feature) {
    return feature_versions[number_of(feature)].first_version;
}

bool needs_newer_release(const Rules& rules) {
    return rules.combat_version > newest_combat_version();
}

Features features_of(const Rules& rules, Problems& problems) {
    problems.add_if(rules.combat_version == 0, "combat_version", "must be at least 1");
    Features features;
    for (const auto& [feature, first_version] : feature_versions) {
        if (rules.combat_version >= first_version) {
            features.add(feature);
        }
    }
    return features;
}

std::vector<std::uint64_t> hashes_under_earlier_versions(Rules& rules) {
    std::vector<std::uint64_t> hashes;
    const std::uint32_t own_version = std::exchange(rules.combat_version, 1);
    for (; rules.combat_version < own_version; ++rules.combat_version) {
        hashes.push_back(hash_bytes(encode_rules(rules)));
    }
    return hashes;
}

} // namespace lockhit::detail
