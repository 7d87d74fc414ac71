#include "support/catch.hpp"
#include "support/command.hpp"

namespace lockhit::test {
namespace {

const std::string draw_to = "lockhit hit 'circle radius=5' --target 3,4 --svg ";

} // namespace

TEST_CASE("a write that fails part of the way leaves the old file and nothing else") {
    const Scratch scratch;
    scratch.write("a.svg", "old");
    // One block is less than any picture.
    const Outcome outcome = run_shell(scratch, "ulimit -f 1; " + draw_to + "a.svg");
    CHECK(outcome.exit_code == 2);
    CHECK_CONTAINS(outcome.err, "a.svg: cannot write: File too large");
    CHECK(scratch.read("a.svg") == "old");
    CHECK(run_shell(scratch, "ls -A").out == "a.svg\n");
}

TEST_CASE("a replaced file keeps its permissions") {
    const Scratch scratch;
    scratch.write("a.svg", "old");
    const Outcome outcome = run_shell(scratch, "chmod 640 a.svg; " + draw_to + "a.svg; ls -l a.svg");
    CHECK_CONTAINS(outcome.out, "-rw-r-----");
    CHECK(scratch.read("a.svg").starts_with("<svg"));
}

TEST_CASE("a link is written through, not replaced") {
    const Scratch scratch;
    CHECK(run_shell(scratch, "ln -s real.svg link.svg; " + draw_to + "link.svg").exit_code == 0);
    CHECK(std::filesystem::is_symlink(scratch.path("link.svg")));
    CHECK(scratch.read("real.svg").ends_with("</svg>\n"));
}

TEST_CASE("a pipe is written into, not replaced") {
    const Scratch scratch;
    // Holding the pipe open lets the command write with no reader waiting.
    REQUIRE(run_shell(scratch, "mkfifo pipe; exec 3<>pipe; " + draw_to + "pipe").exit_code == 0);
    CHECK(std::filesystem::is_fifo(scratch.path("pipe")));
}

} // namespace lockhit::test
