#include "hooks.hpp"

#include "lockhit/base/text.hpp"
#include "world.hpp"

namespace lockhit::c {
namespace {

using SharedHook = std::shared_ptr<Callbacks<LockhitHook>>;

/// Runs one of a hook's functions that only looks at the world.
template <class Function, class... Rest>
auto ask_hook(const SharedHook& hook, Function function, const World& world, const HookCall& call,
              Rest... rest) {
    const auto& handle = static_cast<const CallbackWorld&>(world);
    const LockhitHookCall asked = to_c(call);
    const auto inside = handle.calling(LockhitSimulation::Inside::reading);
    return function(hook->user, &handle, &asked, rest...);
}

void select_units(const SharedHook& hook, const World& world, const HookCall& call,
                  std::vector<UnitId>& units) {
    std::vector<LockhitUnitId>& ids = static_cast<const CallbackWorld&>(world).selection;
    ids.resize(units.size());
    std::transform(units.begin(), units.end(), ids.begin(), [](UnitId id) { return to_c(id); });
    const auto count = static_cast<std::uint32_t>(ids.size());
    ids.resize(std::min(ask_hook(hook, hook->selection, world, call, ids.data(), count), count));
    units.resize(ids.size());
    std::transform(ids.begin(), ids.end(), units.begin(), read_unit_id);
}

void run_effect(const SharedHook& hook, World& world, const HookCall& call) {
    auto& handle = static_cast<CallbackWorld&>(world);
    const LockhitHookCall asked = to_c(call);
    const auto inside = handle.calling(LockhitSimulation::Inside::changing);
    hook->effect(hook->user, &handle, &asked);
}

} // namespace

GivenHooks::GivenHooks(const LockhitLoadOptions& options) {
    for (std::size_t index = 0; index < options.hook_count; ++index) {
        add(read_struct(options.hooks, "options.hooks", index));
    }
}

void GivenHooks::add(const LockhitHook& given) {
    const std::string name{need_text(given.name, "a hook's name")};
    const SharedHook hook = all_.emplace_back(std::make_shared<Callbacks<LockhitHook>>(given));
    const auto offer = [&name](auto& named, auto function, auto wrapper) {
        if (function != nullptr && !named.emplace(name, wrapper).second) {
            refuse("the hook " + in_quotes(name) + " is given twice");
        }
    };
    offer(hooks_.conditions, given.condition, [hook](const World& world, const HookCall& call) {
        return ask_hook(hook, hook->condition, world, call) != 0;
    });
    offer(hooks_.values, given.value, [hook](const World& world, const HookCall& call) {
        return Amount::from_raw(ask_hook(hook, hook->value, world, call));
    });
    offer(hooks_.selections, given.selection,
          [hook](const World& world, const HookCall& call, std::vector<UnitId>& units) {
              select_units(hook, world, call, units);
          });
    offer(hooks_.effects, given.effect,
          [hook](World& world, const HookCall& call) { run_effect(hook, world, call); });
    offer(hooks_.damage_formulas, given.damage_formula, [hook](const World& world, const HookCall& call) {
        return Amount::from_raw(ask_hook(hook, hook->damage_formula, world, call));
    });
}

void GivenHooks::adopt() {
    for (const SharedHook& hook : all_) {
        hook->adopt();
    }
}

} // namespace lockhit::c
