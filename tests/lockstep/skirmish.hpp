#pragma once

#include "lockhit/combat/world.hpp"

#include <span>

namespace lockhit::test {

/// A `World` that is a part of another simulation. Each of four seats has a hero, which any bytes give an
/// order.
class Skirmish {
public:
    Skirmish();

    void step(std::span<const Command> commands);
    void walk(StateWalker& walker);
    Result<void> after_restore();

private:
    World world_;
};

} // namespace lockhit::test
