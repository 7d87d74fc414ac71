#pragma once

#include "lifetimes.hpp"
#include "lockhit/combat/hooks.hpp"

#include <memory>

namespace lockhit::c {

/// The caller's hooks, as the C++ library takes them. Each lasts as long as any copy of `hooks()` does.
class GivenHooks {
public:
    explicit GivenHooks(const LockhitLoadOptions& options);

    [[nodiscard]] const Hooks& hooks() const { return hooks_; }
    /// Call once the rules have loaded.
    void adopt();

private:
    void add(const LockhitHook& given);

    Hooks hooks_;
    std::vector<std::shared_ptr<Callbacks<LockhitHook>>> all_;
};

} // namespace lockhit::c
