#pragma once

#include "file/locked_file.hpp"
#include "lockhit/base/result.hpp"

#include <optional>
#include <string>

namespace lockhit::detail {

/// An empty file to record in.
struct NewRecording {
    std::unique_ptr<LockedFile> file;
    /// Safe to print.
    std::string name;
    /// Where the file that had the path is now.
    std::optional<std::filesystem::path> set_aside;
};

/// Unless told to `replace` it, this gives an earlier file a numbered name. One that is being written is
/// refused.
Result<NewRecording> make_recording(const std::filesystem::path& path, bool replace);

} // namespace lockhit::detail
