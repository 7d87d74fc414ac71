#pragma once

#include "lockhit/combat/world.hpp"

#include <nlohmann/json_fwd.hpp>

#include <string>
#include <unordered_map>
#include <vector>

namespace lockhit::viewer {

/// Holds each text once, so that the rest of the page can refer to it by index.
class StringTable {
public:
    std::size_t index_of(const std::string& text) {
        const auto [known, is_new] = indices_.try_emplace(text, all_.size());
        if (is_new) {
            all_.push_back(text);
        }
        return known->second;
    }
    [[nodiscard]] const std::vector<std::string>& all() const { return all_; }

private:
    std::vector<std::string> all_;
    std::unordered_map<std::string, std::size_t> indices_;
};

/// One unit over a run of ticks, as the changes in its fields.
class UnitTrack {
public:
    UnitTrack(const UnitView& unit, Tick first, std::string name, bool has_own_name, bool is_obstacle)
        : unit_{unit}, first_{first}, last_{first}, name_{std::move(name)}, has_own_name_{has_own_name},
          is_obstacle_{is_obstacle} {}

    [[nodiscard]] bool is_continued_by(const UnitView& unit, Tick tick) const {
        return unit.type == unit_.type && tick == last_ + 1;
    }
    void add(const World& world, const UnitView& unit, Tick tick, StringTable& texts);
    [[nodiscard]] nlohmann::ordered_json to_json() const;

private:
    /// Pairs of the ticks since the last change of velocity, and the change, in steps.
    struct Path {
        std::vector<std::int64_t> changes;
        std::int64_t position = 0;
        std::int64_t velocity = 0;
        std::int64_t waited = 0;

        void add(Fixed next);
    };
    /// Pairs of a tick and the text from then on.
    struct Field {
        std::string name;
        std::string text{};
        std::vector<std::size_t> changes{};
    };

    UnitView unit_;
    Tick first_;
    Tick last_;
    std::string name_;
    bool has_own_name_;
    bool is_obstacle_;
    Path x_;
    Path y_;
    std::vector<Field> fields_;
};

} // namespace lockhit::viewer
