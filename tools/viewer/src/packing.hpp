#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

// The bytes of a page's data, as page/data/packing.js reads them.
namespace lockhit::viewer {

/// Seven bits to a byte, lowest first. The top bit says that more follow.
void put_count(std::string& bytes, std::uint64_t count);
/// As a count of twice its size, plus 1 if it is negative. A script reads it exactly below 2^52.
void put_signed(std::string& bytes, std::int64_t number);

/// In zlib's form, which a browser can unpack by itself, and then in base64, which cannot end an element.
[[nodiscard]] std::string packed(std::string_view bytes);

/// Holds each text once, so that other data can refer to it by index.
class StringTable {
public:
    std::size_t index_of(const std::string& text);
    [[nodiscard]] const std::vector<std::string>& all() const { return all_; }

private:
    std::vector<std::string> all_;
    std::unordered_map<std::string, std::size_t> indices_;
};

} // namespace lockhit::viewer
