#pragma once

#include "rules/hit_cases.hpp"

#include <string>

namespace lockhit::cli {

using detail::HitCase;

/// An SVG document of one test: the shape on a grid with +y up, and the body, red if hit and blue if missed.
[[nodiscard]] std::string hit_picture(const HitCase& test);

} // namespace lockhit::cli
