#pragma once

#include "lockhit/base/result.hpp"

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lockhit::viewer {

/// Writes a file whole or not at all: after an error, whatever was at `path` is still there. A device, a pipe
/// or a link, such as /dev/stdout, is written directly and never replaced. A replay is refused. An error
/// names the path.
Result<void> write_file(const std::filesystem::path& path, std::string_view bytes);

/// Refuses an output that is one of the inputs, under any name.
Result<void> check_not_an_input(const std::optional<std::string>& output,
                                const std::vector<std::string>& inputs);

} // namespace lockhit::viewer
