#pragma once

#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>
#include <string>
#include <string_view>

namespace lockhit::test {

/// An empty folder for one test, removed with its contents at the end.
class Scratch {
public:
    Scratch() {
        do {
            folder_ = std::filesystem::temp_directory_path() /
                      ("lockhit-test-" + std::to_string(std::random_device{}()));
        } while (!std::filesystem::create_directory(folder_));
    }
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch() {
        std::error_code ignored;
        std::filesystem::remove_all(folder_, ignored);
    }

    /// The full path of a file in the folder, or of the folder itself.
    [[nodiscard]] std::filesystem::path path(std::string_view name = {}) const { return folder_ / name; }

    /// Makes a file, and the folders that it is in.
    void write(std::string_view name, std::string_view bytes) const {
        std::filesystem::create_directories(path(name).parent_path());
        std::ofstream{path(name), std::ios::binary} << bytes;
    }

    /// A file's bytes: none if it is missing.
    [[nodiscard]] std::string read(std::string_view name) const {
        std::ostringstream bytes;
        bytes << std::ifstream{path(name), std::ios::binary}.rdbuf();
        return bytes.str();
    }

private:
    std::filesystem::path folder_;
};

} // namespace lockhit::test
