#include "game.hpp"

#include "lockhit/math/literals.hpp"

#include <map>
#include <vector>

using namespace lockhit;
using namespace lockhit::literals;

/// A sprite for each hero, from a pool that hands out the last one freed first.
struct BrokenGame::Pooled {
    struct Sprite {};

    static std::vector<Sprite*>& free_list() {
        static std::array<Sprite, 64> sprites;
        static std::vector<Sprite*> free = [] {
            std::vector<Sprite*> all;
            all.reserve(sprites.size());
            for (Sprite& sprite : sprites) {
                all.push_back(&sprite);
            }
            return all;
        }();
        return free;
    }

    Pooled() {
        for (Sprite*& sprite : sprites) {
            sprite = free_list().back();
            free_list().pop_back();
        }
    }
    Pooled(const Pooled&) = delete;
    Pooled& operator=(const Pooled&) = delete;
    ~Pooled() { free_list().insert(free_list().end(), sprites.begin(), sprites.end()); }

    std::array<Sprite*, 2> sprites{};
};

BrokenGame::BrokenGame(Bug bug, Machine machine)
    : Simulation{{.name = "example.broken", .rules = {static_cast<std::uint8_t>(bug)}}}, bug_{bug},
      machine_{machine}, pooled_{bug == Bug::address_order ? std::make_shared<Pooled>() : nullptr} {}

Result<std::unique_ptr<Simulation>> BrokenGame::make(const SimulationInfo& info) {
    if (info.name != "example.broken" || info.rules.size() != 1) {
        return Error{"this is not a replay of the broken game", ErrorCode::unsupported};
    }
    return {std::make_unique<BrokenGame>(static_cast<Bug>(info.rules[0]))};
}

void BrokenGame::walk(StateWalker& walker) {
    const StateWalker::Table hero = walker.table("hero", heroes_.size());
    hero.field("x", heroes_, &Hero::x);
    hero.field("health", heroes_, &Hero::health);
    hero.field("coins", heroes_, &Hero::coins);
    hero.field("has_boots", heroes_, &Hero::has_boots);
    walker.value("rng", rng_);
}

void BrokenGame::run_tick(std::span<const Command> commands) {
    move_heroes();
    end_phase("move");
    for (const Command& command : commands) {
        const auto hero = static_cast<std::size_t>(command.seat()) % heroes_.size();
        for (const std::uint8_t move : command.bytes()) {
            heroes_[hero].has_boots = heroes_[hero].has_boots || move == boots;
            if (move == strike) {
                land_strike(1 - hero);
            } else if (move == grab) {
                give_coin();
            }
        }
    }
    end_phase("fight");
}

void BrokenGame::move_heroes() {
    for (std::size_t i = 0; i < heroes_.size(); ++i) {
        // The bug: the cache is never cleared, and no snapshot holds it.
        if (bug_ != Bug::cache || !cached_speed_[i]) {
            cached_speed_[i] = heroes_[i].has_boots ? 0.2_fx : 0.1_fx;
        }
        heroes_[i].x += cached_speed_[i].value_or(0_fx);
    }
}

void BrokenGame::land_strike(std::size_t victim) {
    const auto roll = [&](const char* purpose, Amount low, Amount high) {
        const Amount value = rng_.between(low, high);
        if (trace() != nullptr) {
            trace()->push_back(
                {StepKind::rng_draw, "a strike on hero[" + std::to_string(victim) + ']', purpose});
        }
        return value;
    };
    // The bug: only the player who is struck sees the screen shake, and it draws from the game's generator.
    if (bug_ == Bug::local_rng && static_cast<std::size_t>(machine_.local_seat) == victim) {
        roll("screen shake", 0_amt, 1_amt);
    }
    Amount damage = roll("damage", 5_amt, 15_amt);
    // The bug: floating point.
    if (bug_ == Bug::float_builds) {
        const auto falloff = machine_.built_with_fast_math ? falloff_fast_math : falloff_strict;
        damage =
            Amount::from_raw(static_cast<std::int64_t>(falloff(static_cast<float>(damage.raw()), 1e10F)));
    }
    heroes_[victim].health -= damage;
}

void BrokenGame::give_coin() {
    std::size_t winner = count(tick()) % heroes_.size();
    // The bug: the first in a map of pointers is the one with the lowest address.
    if (bug_ == Bug::address_order) {
        const std::map<const void*, std::size_t> by_sprite{{pooled_->sprites[0], 0},
                                                           {pooled_->sprites[1], 1}};
        winner = by_sprite.begin()->second;
    }
    ++heroes_[winner].coins;
}

void BrokenGame::draw() {
    // The bug: to show a round number, drawing rounds the state itself.
    if (bug_ == Bug::drawing && machine_.local_seat != no_seat) {
        Amount& health = heroes_[static_cast<std::size_t>(machine_.local_seat)].health;
        health = Amount::from_int(health.round());
    }
}
