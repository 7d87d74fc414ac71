#include "lockstep/limits.hpp"

namespace lockhit::detail::lockstep {

Result<void> check_settings(const SimulationInfo& info, std::initializer_list<Setting> settings) {
    std::vector<Setting> all{
        {"the length of the simulation's name", static_cast<std::int64_t>(info.name.size()), 0, 256},
        {"ticks_per_second", info.ticks_per_second, 1, 1000}};
    all.insert(all.end(), settings);
    for (const Setting& setting : all) {
        if (setting.value < setting.lowest || setting.value > setting.highest) {
            return Error{std::string{setting.name} + " is " + std::to_string(setting.value) + ", outside " +
                         std::to_string(setting.lowest) + " to " + std::to_string(setting.highest)};
        }
    }
    return {};
}

} // namespace lockhit::detail::lockstep
