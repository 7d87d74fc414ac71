#pragma once

#include "lockhit/math/vec2.hpp"
#include "lockhit/state/factory.hpp"

#include <array>
#include <memory>
#include <optional>

/// Each is a mistake that real games make. The game has one at a time, which its rules name.
enum class Bug : std::uint8_t { none, cache, local_rng, address_order, float_builds, drawing };

/// What differs between the machines that run the game.
struct Machine {
    lockhit::Seat local_seat = lockhit::no_seat;
    bool built_with_fast_math = false;
};

/// Two duellists on a line, who can put on boots, strike and grab a coin.
class BrokenGame final : public lockhit::Simulation {
public:
    enum Move : std::uint8_t { boots, strike, grab };

    explicit BrokenGame(Bug bug, Machine machine = {});
    static lockhit::Result<std::unique_ptr<Simulation>> make(const lockhit::SimulationInfo& info);

    void draw();

private:
    struct Hero {
        lockhit::Fixed x{};
        lockhit::Amount health = lockhit::Amount::from_int(100);
        std::uint32_t coins = 0;
        bool has_boots = false;
    };
    struct Pooled;

    void run_tick(std::span<const lockhit::Command> commands) override;
    void walk(lockhit::StateWalker& walker) override;

    void move_heroes();
    void land_strike(std::size_t victim);
    void give_coin();

    Bug bug_;
    Machine machine_;
    std::array<Hero, 2> heroes_{};
    lockhit::Rng rng_{1};
    std::array<std::optional<lockhit::Fixed>, 2> cached_speed_{};
    std::shared_ptr<Pooled> pooled_;
};

/// One formula in floating point, as two builds compile it.
float falloff_strict(float damage, float offset);
float falloff_fast_math(float damage, float offset);
