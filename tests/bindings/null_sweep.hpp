#pragma once

#include "bindings/handles.hpp"
#include "first_sizes.g.hpp"

#include <tuple>

namespace lockhit::test {

/// Calls a function with null for each of its pointers in turn, and with a size of zero in each struct that
/// has one. Each call must be refused, and leave the watched simulation as it was. Then the call must
/// work with each struct at its first size, as the oldest program gives it. A pointer that is given as null
/// is an optional one.
class NullSweep {
public:
    explicit NullSweep(const LockhitSimulation* watched = nullptr) : watched_{watched} {}

    template <class... Parameters>
    void operator()(LockhitResult (*function)(Parameters...),
                    std::type_identity_t<Parameters>... given) const {
        const std::tuple arguments{given...};
        const std::uint64_t before = state();
        [&]<std::size_t... Place>(std::index_sequence<Place...>) {
            (spoil<Place>(function, arguments), ...);
        }
        (std::index_sequence_for<Parameters...>{});
        CHECK(state() == before);
        REQUIRE_OK(function(at_first_size(given)...));
    }

private:
    [[nodiscard]] std::uint64_t state() const { return watched_ != nullptr ? hash_of(watched_) : 0; }

    static void expect(LockhitResult result, const char* words) {
        CHECK_REFUSED(result, LOCKHIT_INVALID, words);
    }

    template <class Argument>
    static Argument at_first_size(Argument argument) {
        if constexpr (requires { argument->size = 0; }) {
            argument->size = c::FirstSize<std::remove_pointer_t<Argument>>::value;
        } else if constexpr (requires { argument->size; }) {
            static std::remove_cvref_t<decltype(*argument)> copy;
            if (argument != nullptr) {
                copy = *argument;
                return at_first_size(&copy);
            }
        }
        return argument;
    }

    template <std::size_t Place, class Function, class Arguments>
    static void spoil(Function function, Arguments arguments) {
        auto& argument = std::get<Place>(arguments);
        if constexpr (std::is_pointer_v<std::remove_reference_t<decltype(argument)>>) {
            if (argument == nullptr) {
                return;
            }
            if constexpr (requires { argument->size; }) {
                auto unsized = *argument;
                unsized.size = 0;
                argument = &unsized;
                expect(std::apply(function, arguments), "set it to the sizeof");
            }
            argument = nullptr;
            expect(std::apply(function, arguments), "is null");
        }
    }

    const LockhitSimulation* watched_;
};

} // namespace lockhit::test
