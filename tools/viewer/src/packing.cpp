#include "packing.hpp"

#include <zlib.h>

#include <new>

namespace lockhit::viewer {
namespace {

std::string in_base64(const std::vector<Bytef>& bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += 3) {
        std::uint32_t group = 0;
        for (std::size_t each = at; each < at + 3; ++each) {
            group = group << 8U | (each < bytes.size() ? bytes[each] : 0U);
        }
        for (std::size_t digit = 0; digit < 4; ++digit) {
            text += at + digit <= bytes.size() ? digits[group >> (18 - 6 * digit) & 63U] : '=';
        }
    }
    return text;
}

} // namespace

void put_count(std::string& bytes, std::uint64_t count) {
    for (; count >= 128; count >>= 7U) {
        bytes += static_cast<char>(count % 128 + 128);
    }
    bytes += static_cast<char>(count);
}

void put_signed(std::string& bytes, std::int64_t number) {
    put_count(bytes, static_cast<std::uint64_t>(number < 0 ? 1 - 2 * number : 2 * number));
}

std::string packed(std::string_view bytes) {
    const std::vector<Bytef> plain(bytes.begin(), bytes.end());
    const auto plain_size = static_cast<uInt>(plain.size());
    uLongf size = compressBound(plain_size);
    std::vector<Bytef> small(size);
    // With that much room, only a lack of memory can stop it.
    if (compress(small.data(), &size, plain.data(), plain_size) != Z_OK) {
        throw std::bad_alloc{};
    }
    small.resize(size);
    return in_base64(small);
}

std::size_t StringTable::index_of(const std::string& text) {
    const auto [known, is_new] = indices_.try_emplace(text, all_.size());
    if (is_new) {
        all_.push_back(text);
    }
    return known->second;
}

} // namespace lockhit::viewer
