#pragma once

#include "failure.hpp"

#include <filesystem>

namespace lockhit::c {

/// Paths are UTF-8 on Windows too, whatever its code page.
inline std::filesystem::path read_path(const char* path) {
    const std::string_view text = need_text(path, "path");
    return std::u8string{text.begin(), text.end()};
}

} // namespace lockhit::c
