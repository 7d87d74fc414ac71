#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string>

namespace lockhit::viewer {

/// The whole page, with its style, its scripts and the film inside it.
[[nodiscard]] std::string page_with(const nlohmann::ordered_json& film);

} // namespace lockhit::viewer
