#include "net/cipher.hpp"

#include <sodium.h>

#include <algorithm>

namespace lockhit::detail::net {
namespace {

auto nonce_of(Bytes datagram) {
    std::array<std::uint8_t, crypto_aead_chacha20poly1305_ietf_NPUBBYTES> nonce{};
    std::copy_n(datagram.begin(), Cipher::header_bytes, nonce.begin());
    return nonce;
}

} // namespace

Buffer Cipher::seal(Bytes frame) {
    Buffer datagram;
    if (is_spent()) {
        return datagram;
    }
    datagram.reserve(frame.size() + added_bytes);
    append_whole(datagram, id_);
    append_whole(datagram, ++sealed_);
    datagram.resize(frame.size() + added_bytes);
    crypto_aead_chacha20poly1305_ietf_encrypt(&datagram[header_bytes], nullptr, frame.data(), frame.size(),
                                              datagram.data(), header_bytes, nullptr,
                                              nonce_of(datagram).data(), sending_.data());
    return datagram;
}

std::optional<Buffer> Cipher::open(Bytes datagram) {
    if (datagram.size() <= added_bytes || datagram.size() > max_datagram_bytes) {
        return std::nullopt;
    }
    const auto count = whole_at<std::uint32_t>(datagram, sizeof(ConnectionId));
    if (count <= newest_ && (newest_ - count >= opened_.size() || opened_[newest_ - count])) {
        return std::nullopt;
    }
    Buffer frame(datagram.size() - added_bytes);
    if (crypto_aead_chacha20poly1305_ietf_decrypt(
            frame.data(), nullptr, nullptr, &datagram[header_bytes], datagram.size() - header_bytes,
            datagram.data(), header_bytes, nonce_of(datagram).data(), receiving_.data()) != 0) {
        return std::nullopt;
    }
    if (count > newest_) {
        opened_ <<= count - newest_;
        newest_ = count;
    }
    opened_.set(newest_ - count);
    return frame;
}

} // namespace lockhit::detail::net
