#include "net/handshake.hpp"

#include <sodium.h>

#include <algorithm>

namespace lockhit::detail::net {
namespace {

/// A change to any datagram takes two new marks.
using Mark = std::array<std::uint8_t, 5>;
constexpr Mark greeting_mark{0, 0, 0, 0, 1};
constexpr Mark answer_mark{0, 0, 0, 0, 2};

constexpr std::size_t after_one_key = sizeof(Mark) + sizeof(Key);
constexpr std::size_t after_two_keys = after_one_key + sizeof(Key);

bool is_marked(Bytes datagram, const Mark& mark) {
    return datagram.size() == handshake_bytes && std::equal(mark.begin(), mark.end(), datagram.begin());
}

Key key_at(Bytes datagram, std::size_t offset) {
    Key key{};
    std::copy_n(&datagram[offset], key.size(), key.begin());
    return key;
}

/// What one `crypto_kx` gives.
struct Exchange {
    Key receiving{};
    Key sending{};
    bool is_sound = false;

    Exchange(decltype(crypto_kx_client_session_keys)& side, const KeyPair& ours, const Key& theirs)
        : is_sound{side(receiving.data(), sending.data(), ours.public_key.data(), ours.secret_key.data(),
                        theirs.data()) == 0} {}
};

/// The greeting is hashed in, so that the ends disagree if any byte of it was changed on the way.
std::optional<Cipher> combine(ConnectionId id, Bytes greeting, const Exchange& lasting,
                              const Exchange& fresh) {
    const auto mix = [greeting](const Key& first, const Key& second) {
        Buffer input{greeting.begin(), greeting.end()};
        append(input, second);
        Key key{};
        crypto_generichash(key.data(), key.size(), input.data(), input.size(), first.data(), first.size());
        return key;
    };
    if (!lasting.is_sound || !fresh.is_sound) {
        return std::nullopt;
    }
    return Cipher{id, mix(lasting.receiving, fresh.receiving), mix(lasting.sending, fresh.sending)};
}

} // namespace

Greeting::Greeting(ConnectionId current) {
    datagram_.reserve(handshake_bytes);
    append(datagram_, greeting_mark);
    append(datagram_, keys_.public_key);
    append_whole(datagram_, current);
    datagram_.resize(handshake_bytes);
}

std::optional<Greeting::Accepted> Greeting::accept(Bytes answer) const {
    if (!is_marked(answer, answer_mark)) {
        return std::nullopt;
    }
    const Key server_key = key_at(answer, sizeof(Mark));
    const Bytes proof = answer.subspan(after_two_keys);
    std::optional<Cipher> cipher =
        combine(connection_of(proof), datagram_, {crypto_kx_client_session_keys, keys_, server_key},
                {crypto_kx_client_session_keys, keys_, key_at(answer, after_one_key)});
    if (!cipher || !cipher->open(proof)) {
        return std::nullopt;
    }
    return Accepted{server_key, *cipher};
}

std::optional<ConnectionId> read_greeting(Bytes datagram) {
    return is_marked(datagram, greeting_mark) ? std::optional{whole_at<ConnectionId>(datagram, after_one_key)}
                                              : std::nullopt;
}

std::optional<Answer> answer_greeting(Bytes greeting, const KeyPair& server, ConnectionId id) {
    const KeyPair fresh = KeyPair::random();
    const Key client_key = key_at(greeting, sizeof(Mark));
    std::optional<Cipher> cipher = combine(id, greeting, {crypto_kx_server_session_keys, server, client_key},
                                           {crypto_kx_server_session_keys, fresh, client_key});
    if (!cipher) {
        return std::nullopt;
    }
    Buffer datagram;
    datagram.reserve(handshake_bytes);
    append(datagram, answer_mark);
    append(datagram, server.public_key);
    append(datagram, fresh.public_key);
    // The proof is the connection's first datagram, whose frame says nothing.
    append(datagram, cipher->seal(Buffer{0}));
    return Answer{std::move(datagram), *cipher};
}

} // namespace lockhit::detail::net
