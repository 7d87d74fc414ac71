#include "combat/fight/ledger.hpp"

#include "math/mix.hpp"

#include <bit>

namespace lockhit::detail {

const Note* Ledger::find(const NoteKey& key) const {
    if (notes.empty()) {
        return nullptr;
    }
    place_new_notes();
    const std::uint32_t place = places_[probe(key)];
    return place == 0 ? nullptr : &notes[place - 1];
}

Note& Ledger::write(const NoteKey& key) {
    const Note* const found = find(key);
    return found != nullptr ? notes[static_cast<std::size_t>(found - notes.data())]
                            : notes.emplace_back(Note{key});
}

std::size_t Ledger::probe(const NoteKey& key) const {
    const std::uint64_t kind =
        static_cast<std::uint64_t>(key.owner) * 8 + static_cast<std::uint64_t>(key.topic);
    const std::uint64_t about = std::uint64_t{key.subject} << 32 | std::uint64_t{key.row} << 5 | kind;
    const std::size_t mask = places_.size() - 1;
    auto at = static_cast<std::size_t>(split_mix(about + packed(key.unit) * split_mix_step) & mask);
    while (places_[at] != 0 && notes[places_[at] - 1].key != key) {
        at = (at + 1) & mask;
    }
    return at;
}

void Ledger::place_new_notes() const {
    if (placed_ == 0 || 2 * notes.size() > places_.size()) {
        places_.assign(std::bit_ceil(3 * notes.size()), 0);
        placed_ = 0;
    }
    for (; placed_ < notes.size(); ++placed_) {
        places_[probe(notes[placed_].key)] = static_cast<std::uint32_t>(placed_ + 1);
    }
}

} // namespace lockhit::detail
