#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string>

namespace lockhit::viewer {

/// The whole page, with its style, its scripts and the match inside it.
[[nodiscard]] std::string page_with(const nlohmann::ordered_json& match);

} // namespace lockhit::viewer
