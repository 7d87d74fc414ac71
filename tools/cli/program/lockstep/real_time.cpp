#include "lockstep/real_time.hpp"

#include <chrono>
#include <csignal>

namespace lockhit::cli {
namespace {

volatile std::sig_atomic_t interrupted = 0;

void note_interrupt(int signal) {
    interrupted = 1;
    std::signal(signal, SIG_DFL);
}

} // namespace

void run_in_real_time(EnetTransport& transport, const std::function<bool(Microseconds now)>& update,
                      const std::function<void()>& interrupt) {
    using namespace std::chrono_literals;
    std::signal(SIGINT, note_interrupt);
    std::signal(SIGTERM, note_interrupt);
    while (update(std::chrono::steady_clock::now().time_since_epoch())) {
        transport.wait(2ms);
        if (interrupted != 0) {
            interrupted = 0;
            interrupt();
        }
    }
    transport.close(1s);
}

} // namespace lockhit::cli
