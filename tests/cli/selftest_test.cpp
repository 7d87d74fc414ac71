#include "lockhit/selftest/selftest.hpp"
#include "support/catch.hpp"
#include "support/command.hpp"

namespace lockhit::test {

TEST_CASE("selftest prints a line for each part that the library checks, and exits with 0") {
    std::string text;
    std::string json;
    for (const SelftestPart& part : selftest().parts) {
        text += part.name + std::string(21 - part.name.size(), ' ') + "ok\n";
        json += R"({"part":")" + part.name + R"(","status":"ok","difference":null})" + '\n';
    }
    const Outcome outcome = run_lockhit("selftest");
    CHECK(outcome.exit_code == 0);
    CHECK(outcome.out == text);
    CHECK(run_lockhit("selftest --json").out == json);
}

} // namespace lockhit::test
