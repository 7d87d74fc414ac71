#pragma once

#include "lockhit/math/literals.hpp"
#include "lockhit/math/vec2.hpp"
#include "lockhit/state/dump.hpp"

#include <functional>
#include <string>

namespace lockhit::test {

using namespace lockhit::literals;

/// A simulation that shows whatever a test tells it to.
class Shown final : public Simulation {
public:
    explicit Shown(std::function<void(StateWalker&)> show, SimulationInfo info = {.name = "shown"})
        : Simulation{std::move(info)}, show_{std::move(show)} {}

private:
    void run_tick(std::span<const Command> /*commands*/) override {}
    void walk(StateWalker& walker) override { show_(walker); }

    std::function<void(StateWalker&)> show_;
};

enum class Mood : std::uint8_t { calm, angry };
inline constexpr std::array<std::string_view, 2> mood_labels{"calm", "angry"};

/// Animals are born and die at random. `weight` is a cache that a later tick depends on.
class Herd final : public Simulation {
public:
    struct Animal {
        Mood mood = Mood::calm;
        Vec2 place{};
        bool fed = false;
        std::int64_t weight = 0;
    };

    Herd() : Simulation{{.name = "herd", .rules = {1, 2}}} {}

    std::vector<Animal> animals;
    std::int64_t weight = 0;

private:
    void run_tick(std::span<const Command> /*commands*/) override {
        animals.resize(static_cast<std::size_t>(rng_.below(7)));
        for (Animal& animal : animals) {
            animal.mood = static_cast<Mood>(rng_.below(2));
            animal.place.x += rng_.between(-1_fx, 1_fx);
            animal.fed = !animal.fed;
            animal.weight = animal.weight % 100 + weight % 7 + 1;
        }
        weigh();
    }

    void walk(StateWalker& walker) override {
        walker.value("rng", rng_);
        const StateWalker::Table table = walker.table("animal", 6);
        table.field("mood", animals, &Animal::mood, mood_labels);
        table.field("x", animals, [](Animal& animal) -> Fixed& { return animal.place.x; });
        table.field("fed", animals, &Animal::fed);
        table.field("weight", animals, &Animal::weight);
    }

    Result<void> after_restore() override {
        weight = -1;
        for (const Animal& animal : animals) {
            if (animal.weight < 0 || animal.weight > 1000) {
                return Error{"an animal's weight is impossible"};
            }
        }
        weigh();
        return {};
    }

    void weigh() {
        weight = 0;
        for (const Animal& animal : animals) {
            weight += animal.weight;
        }
    }

    Rng rng_{3};
};

inline std::string dumped(const Snapshot& snapshot) {
    std::string text;
    dump(snapshot, [&text](const Field& field) { text += field.path + " = " + field.value + '\n'; });
    return text;
}

} // namespace lockhit::test
