#pragma once

#include "lockhit/base/result.hpp"

#include <array>
#include <filesystem>

namespace lockhit::detail::net {

using Key = std::array<std::uint8_t, 32>;

/// For X25519.
struct KeyPair {
    Key secret_key{};
    Key public_key{};

    static KeyPair random();
    /// The pair whose secret key is in the file. If there is no file, it makes one with a random key.
    static Result<KeyPair> kept_in(const std::filesystem::path& file);
};

/// As 64 hexadecimal digits.
std::string key_text(const Key& key);
std::optional<Key> parse_key(std::string_view text);

} // namespace lockhit::detail::net
