#pragma once

#include <span>
#include <string>
#include <string_view>

namespace lockhit::detail {

/// For a message: "a", "a and b", "a, b and c".
inline std::string listed(std::span<const std::string_view> words) {
    std::string list;
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (i > 0) {
            list += i + 1 == words.size() ? " and " : ", ";
        }
        list += words[i];
    }
    return list;
}

} // namespace lockhit::detail
