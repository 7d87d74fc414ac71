#pragma once

#include "command_log.hpp"

namespace lockhit::test {

/// A `World` in which each of four seats has a hero, which any bytes give an order.
std::unique_ptr<CommandLog::Part> make_skirmish();

} // namespace lockhit::test
