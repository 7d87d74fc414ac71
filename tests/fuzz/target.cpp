#include "fuzz/target.hpp"

#include "lockhit/base/text.hpp"
#include "support/replay_edit.hpp"

#include <fstream>
#include <iostream>
#include <set>

namespace lockhit::fuzz {

void demand(bool holds, std::string_view promise, std::string_view detail) {
    if (!holds) {
        std::cerr << "A promise is broken: " << promise << ". " << printable(detail) << '\n';
        std::abort();
    }
}

void demand_clear(const Error& error) {
    const std::string& message = error.message;
    demand(!message.empty() && printable(message) == message, "an error is safe to print", message);
    demand(!message.starts_with("stopped by an exception"), "bad input is found by a check", message);
}

std::vector<std::string_view> split(std::string_view input) {
    std::vector<std::string_view> parts;
    while (!input.empty()) {
        parts.push_back(input.substr(0, input.find(separator)));
        input.remove_prefix(std::min(parts.back().size() + separator.size(), input.size()));
    }
    return parts;
}

std::uint8_t take_byte(std::string_view& input) {
    const auto byte = static_cast<std::uint8_t>(input.empty() ? '\0' : input[0]);
    input.remove_prefix(input.empty() ? 0 : 1);
    return byte;
}

std::vector<std::uint8_t> to_bytes(std::string_view text) {
    const auto* const first = reinterpret_cast<const std::uint8_t*>(text.data());
    return {first, first + text.size()};
}

std::string to_text(std::span<const std::uint8_t> bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

std::string resealed(std::string_view snapshot) {
    std::string sealed;
    test::append_sealed(sealed, std::string{snapshot.substr(0, snapshot.size() - 8)});
    return sealed;
}

std::string project_file(const std::filesystem::path& path) {
    std::ifstream file{LOCKHIT_SOURCE_DIR / path, std::ios::binary};
    demand(file.is_open(), "a seed's file is there", path.string());
    return {std::istreambuf_iterator<char>{file}, {}};
}

Seeds project_files(const std::filesystem::path& folder) {
    const std::filesystem::directory_iterator entries{LOCKHIT_SOURCE_DIR / folder};
    Seeds files;
    for (const std::filesystem::path& path : std::set<std::filesystem::path>{begin(entries), end(entries)}) {
        if (!is_directory(path)) {
            files.push_back(project_file(path));
        }
    }
    return files;
}

} // namespace lockhit::fuzz
