#include "replay_files.hpp"

#include <algorithm>
#include <filesystem>

namespace lockhit::cli {

Result<void> add_replays(const std::string& path, std::vector<std::string>& files) {
    namespace fs = std::filesystem;
    std::error_code failure;
    if (!fs::is_directory(path, failure)) {
        files.push_back(path);
        return {};
    }
    const auto before = static_cast<std::ptrdiff_t>(files.size());
    for (fs::recursive_directory_iterator entry{path, failure}, end; !failure && entry != end;
         entry.increment(failure)) {
        if (std::error_code unknown; entry->path().extension() == ".lhr" && !entry->is_directory(unknown) &&
                                     !entry->is_other(unknown)) {
            files.push_back(entry->path().string());
        }
    }
    std::sort(files.begin() + before, files.end());
    if (failure || files.begin() + before == files.end()) {
        return Error{failure ? "cannot list it: " + failure.message() : "the folder has no .lhr file"}.at(
            path);
    }
    return {};
}

} // namespace lockhit::cli
