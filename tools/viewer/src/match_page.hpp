#pragma once

#include "lockhit/combat/world.hpp"
#include "lockhit/replay/explain.hpp"
#include "viewer/unit_names.hpp"

#include <memory>
#include <string>

namespace lockhit::viewer {

/// What the top of a page says.
struct PageHeader {
    std::string title{};
    std::string verdict{};
    /// After a desync, which version of the match is playing. It is empty for a match that is in sync.
    std::string version{};
};

/// Writes the ticks of any `World` as one web page. It only reads the world.
class MatchPage {
public:
    MatchPage(const Ruleset& rules, Tick first, UnitNames names);
    MatchPage(const MatchPage&) = delete;
    MatchPage& operator=(const MatchPage&) = delete;
    ~MatchPage();

    /// Adds the world as it stands, for each tick that the page lacks up to `tick`. More than one is a gap.
    /// It is an error if the page outgrows what a browser can open.
    Result<void> add_ticks_to(Tick tick, const World& world);
    /// Call it after the ticks. The state that went wrong is restored into `spare`, a world of the same game.
    void add_desync(const DesyncFinding& finding, World& spare);

    /// The whole page, with its style, its scripts and the match inside it. Call it once.
    [[nodiscard]] std::string finish(const PageHeader& header);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace lockhit::viewer
