#pragma once

#include "lockhit/base/result.hpp"

#include <functional>
#include <iosfwd>
#include <string>
#include <string_view>

namespace lockhit::cli {

/// Puts a file's contents on a binary stream. It need not check the stream.
using FileContents = std::function<Result<void>(std::ostream&)>;

/// Writes a file whole or not at all: after an error, whatever was at `path` is still there. A device, a pipe
/// or a link, such as /dev/stdout, is written directly and never replaced. A failed write names the path.
Result<void> write_file(const std::string& path, const FileContents& contents);
Result<void> write_file(const std::string& path, std::string_view bytes);

} // namespace lockhit::cli
