#include "cli/replay_commands.hpp"
#include "lockhit/combat/world.hpp"
#include "subcommands.hpp"

#include <csignal>

int main(int argc, char** argv) {
    using namespace lockhit::cli;
#ifdef SIGXFSZ
    // A write past the limit on a file's size then fails like any other, and does not end the process.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    CommandLine line{"lockhit",
                     "Deterministic fixed-point combat: hit tests, recorded matches and their verification."};
    // In the order of --help.
    declare_hit(line);
    declare_path(line);
    declare_check(line);
    declare_run(line);
    declare_verify(line);
    declare_info(line);
    declare_dump(line, lockhit::make_world);
    declare_desync(line, lockhit::make_world);
    declare_view(line, lockhit::make_world);
    declare_why(line, lockhit::make_world);
    declare_synctest(line);
    declare_match(line);
    declare_serve(line);
    declare_join(line);
    declare_selftest(line);
    return line.run(argc, argv);
}
