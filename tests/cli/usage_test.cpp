#include "support/catch.hpp"
#include "support/command.hpp"

namespace lockhit::test {

TEST_CASE("help goes to standard output and is not an error") {
    const Outcome top = run_lockhit("--help");
    CHECK(top.exit_code == 0);
    CHECK_CONTAINS(top.out, "Exit codes");
    CHECK(top.err.empty());

    const Outcome hit = run_lockhit("hit --help");
    CHECK(hit.exit_code == 0);
    CHECK_CONTAINS(hit.out, "--target X,Y");
}

TEST_CASE("the version is the project's") {
    const Outcome outcome = run_lockhit("--version");
    CHECK(outcome.exit_code == 0);
    CHECK(outcome.out == "lockhit " LOCKHIT_VERSION "\n");
}

TEST_CASE("bad usage exits 2 and points to the help") {
    for (const std::string arguments : {"", "strike", "--colour", "hit --colour", "hit --target"}) {
        CAPTURE(arguments);
        const Outcome outcome = run_lockhit(arguments);
        CHECK(outcome.exit_code == 2);
        CHECK(outcome.out.empty());
        CHECK_CONTAINS(outcome.err, arguments.starts_with("hit") ? "lockhit hit --help" : "lockhit --help");
    }
}

TEST_CASE("control characters in an argument never reach the terminal") {
    const Outcome outcome = run_lockhit("'\x1b[2J'");
    CHECK_CONTAINS(outcome.err, "\\x1b[2J");
    CHECK(outcome.err.find('\x1b') == std::string::npos);
}

#ifdef __linux__
TEST_CASE("results that cannot be written are an error") {
    const Outcome outcome = run_lockhit("--version >/dev/full");
    CHECK(outcome.exit_code == 2);
    CHECK_CONTAINS(outcome.err, "standard output: cannot write: No space left");
}
#endif

} // namespace lockhit::test
