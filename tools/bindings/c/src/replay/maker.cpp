#include "maker.hpp"

#include "base/propagate.hpp"
#include "buffers.hpp"
#include "world.hpp"

namespace lockhit::c {

Maker::Maker(const LockhitSimulationFactory* factory) : factory_{read_optional_struct(factory, "factory")} {
    if (factory != nullptr) {
        need(factory_.make, "factory.make");
    }
}

SimulationFactory Maker::factory() {
    return [this](const SimulationInfo& info) -> Result<std::unique_ptr<Simulation>> {
        last_ = nullptr;
        LOCKHIT_RETURN_IF_ERROR(factory_.make != nullptr ? ask(info) : make_plain(info));
        last_->is_taken_over = true;
        last_->is_claimed = true;
        return std::unique_ptr<Simulation>{&last_->simulation()};
    };
}

Result<void> Maker::make_plain(const SimulationInfo& info) {
    const Result<std::unique_ptr<Simulation>> plain = make_world(info);
    LOCKHIT_RETURN_IF_ERROR(plain);
    last_ = new CallbackWorld{static_cast<const World&>(**plain).rules(), {}};
    return {};
}

Result<void> Maker::ask(const SimulationInfo& info) {
    if (info.name.find('\0') != std::string::npos) {
        return Error{"the simulation's name holds a NUL", ErrorCode::unsupported};
    }
    const LockhitSimulationInfo asked{sizeof(LockhitSimulationInfo),
                                      info.behaviour_version,
                                      info.ticks_per_second,
                                      static_cast<std::uint32_t>(info.rules.size()),
                                      info.name.c_str(),
                                      info.rules.data()};
    LockhitResult code = LOCKHIT_OK;
    Result<void> made =
        result_of("the factory", [&] { return code = factory_.make(factory_.user, &asked, &last_); });
    // Neither of these says anything about the file.
    if (code == LOCKHIT_OUT_OF_MEMORY) {
        return Error{made.error().message, ErrorCode::io};
    }
    if (made && (last_ == nullptr || last_->is_held() || last_->is_taken_over)) {
        return Error{"the factory must give a new simulation that nothing else uses", ErrorCode::io};
    }
    return made;
}

} // namespace lockhit::c
