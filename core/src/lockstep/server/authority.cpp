#include "lockstep/server/authority.hpp"

#include <algorithm>

namespace lockhit::detail::lockstep {

void Authority::compare(Witnesses& witnesses, Microseconds now) {
    for (auto& [peer, member] : witnesses.members) {
        if (const std::optional<Desync> desync = agreed_hashes.compare(member)) {
            member.need_state(desync->tick, tick_, now);
            tell(member, *desync);
        }
    }
    for (Absentee& absentee : witnesses.absentees) {
        if (const std::optional<Desync> desync = agreed_hashes.compare(absentee)) {
            absentee.hashes.clear();
            absentee.may_catch_up = false;
            absentee.awaited_until.reset();
            tell(absentee, *desync);
        }
    }
}

void Authority::tell(Member& member, const Desync& desync) {
    member.last_desync = desync;
    member.send(Mismatch{desync});
    listener.on_desync(desync);
}

void Authority::tell(Absentee& absentee, const Desync& desync) {
    absentee.last_desync = desync;
    listener.on_desync(desync);
}

void Authority::forget_old_ticks(const Witnesses& witnesses, Tick needed) {
    Tick checked = tick_;
    for (const auto& [peer, member] : witnesses.members) {
        checked = std::min(checked, member.checked);
    }
    for (const Absentee& absentee : witnesses.absentees) {
        checked = absentee.may_catch_up ? std::min(checked, absentee.checked) : checked;
    }
    const Tick oldest{ticks_between(Tick{rate.ticks_in(longest_log)}, tick_)};
    // A relay has yet to tell of the ticks that are not decided.
    const Tick kept_after = std::min(std::max(std::min(checked, needed), oldest), agreed_hashes.decided());
    log_.pop_front(log_.size() - std::min<std::size_t>(ticks_between(kept_after, tick_), log_.size()));
    const Tick recent{ticks_between(Tick{least_hashes_kept_}, agreed_hashes.decided())};
    agreed_hashes.forget_before(std::max(std::min(checked, recent), oldest));
}

} // namespace lockhit::detail::lockstep
