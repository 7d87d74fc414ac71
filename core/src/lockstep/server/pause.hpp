#pragma once

#include "lockstep/server/roster.hpp"

namespace lockhit::detail::lockstep {

/// Decides whether a match is paused, from the server's word and the seats' requests.
class Pause {
public:
    /// The server's own word. It ends the seats' requests, and they cannot end a pause that it wants.
    void set(bool wanted);
    /// Lists the seats that ask for a switch, and makes it if the match is running and they all do.
    void hear_seats(Roster& roster, ServerStatus status);

    [[nodiscard]] bool is_on() const { return progress_.is_paused(); }
    [[nodiscard]] const Progress& progress() const { return progress_; }

private:
    void switch_over();

    Progress progress_;
    bool is_held_ = false;
};

} // namespace lockhit::detail::lockstep
