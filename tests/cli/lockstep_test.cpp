#include "support/catch.hpp"
#include "support/command.hpp"

#include <nlohmann/json.hpp>

namespace lockhit::test {
namespace {

std::vector<nlohmann::json> json_lines(const std::string& text) {
    std::vector<nlohmann::json> objects;
    std::istringstream lines{text};
    for (std::string line; std::getline(lines, line);) {
        objects.push_back(nlohmann::json::parse(line));
    }
    return objects;
}

/// Shell for tests over UDP. `start NAME ARGUMENTS` runs the command in the background and sets `$NAME` to
/// its id, and `await CONDITION` polls for up to a minute. Whatever is still running at the end is killed.
const std::string background_shell = "command=\"" LOCKHIT_COMMAND "\"\n"
                                     R"sh(
running=
trap 'for name in $running; do eval "kill -9 \$$name"; done 2>/dev/null' EXIT
start() { name=$1; shift; "$command" "$@" --json >$name.out 2>$name.err & eval "$name=$!"; running="$running $name"; }
reap() { eval "wait \$$1"; echo "$1 $?"; eval "$1="; }
await() { for try in $(seq 600); do eval "$1" && return; sleep 0.1; done; echo "never: $1"; exit 1; }
has_played() { "$command" info $1 --json 2>/dev/null | grep -q '"ticks":[1-9]'; }
serve() {
    start server serve arena --port 0 --token secret --ticks 3600 "$@"
    await 'grep -q port server.out'
    address=127.0.0.1:$(sed 's/.*"port":\([0-9]*\).*/\1/' server.out)
    key=$(sed 's/.*"server_key":"\([0-9a-f]*\).*/\1/' server.out)
    watch=$(sed 's/.*"spectator_token":"\([0-9a-f]*\).*/\1/' server.out)
}
)sh";

} // namespace

TEST_CASE("an arena over a bad network ends on one hash, and every participant's replay verifies") {
    for (const std::string flags : {"", "--predict", "--relay --wait"}) {
        CAPTURE(flags);
        const Scratch scratch;
        const Outcome match = run_lockhit(
            scratch,
            "match arena --ticks 90 --latency 150 --jitter 40 --loss 20 --duplicates 5 -o out --json " +
                flags);
        REQUIRE(match.exit_code == 0);
        const std::vector<nlohmann::json> participants = json_lines(match.out);
        REQUIRE(participants.size() == 11);
        CHECK(participants[10].at("file") == "out/seat9.lhr");
        CHECK(participants[1].at("round_trip_ms") > 260);
        CHECK(participants[1].at("round_trip_ms") < 350);
        CHECK((participants[1].at("rollbacks") > 0) == (flags == "--predict"));

        const Outcome verify = run_lockhit(scratch, "verify out --json");
        CHECK(verify.exit_code == 0);
        const std::vector<nlohmann::json> verdicts = json_lines(verify.out);
        REQUIRE(verdicts.size() == 11);
        for (std::size_t i = 0; i < 11; ++i) {
            CHECK(participants[i].at("final_hash") == participants[0].at("final_hash"));
            CHECK(verdicts[i].at("final_hash") == participants[0].at("final_hash"));
            CHECK(verdicts[i].at("hashes_checked") == 90);
        }
        // Ten joins, and five orders a second from each seat once the input delay has passed.
        CHECK(json_lines(run_lockhit(scratch, "info out/server.lhr --json").out).at(0).at("commands") > 100);
    }
}

TEST_CASE("an arena client uses at most 4 KB a second each way on a clean link") {
    const std::vector<nlohmann::json> participants =
        json_lines(run_lockhit("match arena --ticks 300 --latency 50 --json").out);
    REQUIRE(participants.size() == 11);
    for (const nlohmann::json& client : std::span{participants}.subspan(1)) {
        CHECK(client.at("bytes_in_per_second") <= 4000);
        CHECK(client.at("bytes_out_per_second") <= 4000);
        CHECK(client.at("stalls") == 0);
    }
}

TEST_CASE("the same flags give the same match, and another seed does not") {
    const std::string match = "match arena --ticks 30 --latency 40 --jitter 20 --loss 2.5 --seed ";
    const Outcome first = run_lockhit(match + "1");
    CHECK_CONTAINS(first.out, "\nseat 9: tick 30, hash ");
    CHECK(first.out == run_lockhit(match + "1").out);
    CHECK(first.out != run_lockhit(match + "2").out);
}

TEST_CASE("a script's orders are sent by their seat") {
    const Scratch scratch;
    REQUIRE(run_lockhit(scratch, "match \"" LOCKHIT_SOURCE_DIR "/tools/examples/first_skill.yaml\" -o .")
                .exit_code == 0);
    // The seat's joining, and its one cast.
    CHECK_CONTAINS(run_lockhit(scratch, "info server.lhr").out, "commands    2\n");
}

TEST_CASE("a match that cannot be played or recorded says why, and exits 2") {
    const Scratch scratch;
    scratch.write("file", "");
    scratch.write("empty.yaml",
                  "units: {post: {health: 1, radius: 1}}\nscenarios: {empty: {units: [{unit: post}]}}\n");
    for (const auto& [arguments, cause] : std::vector<std::pair<std::string, std::string>>{
             {"match arena --loss 101", "--loss: \"101\" is not a percentage"},
             {"match arena --loss 100", "seat 0: the server has not answered for 30 s"},
             {"match arena -o file", "file: cannot make the folder"},
             {"match empty.yaml", "has no seat"},
             {"serve arena --players 11", "the scenario has 10 seats"},
             {"serve arena --port 0 --token ''", "a seat's token is 0"},
             {"serve arena --port 0 --spectator-token ''", "--spectator-token: it cannot be empty"},
             {"serve arena --port 0 --key-file file", "file: a key file holds 64 hexadecimal digits"},
             {"join 127.0.0.1 --server-key 12", "is not 64 hexadecimal digits"},
             {"join 127.0.0.1:70000", "is not HOST or HOST:PORT"},
             {"join 127.0.0.1 --seat 1", "--token"}}) {
        CAPTURE(arguments);
        const Outcome outcome = run_lockhit(scratch, arguments);
        CHECK(outcome.exit_code == 2);
        CHECK(outcome.out.empty());
        CHECK_CONTAINS(outcome.err, cause);
    }
}

TEST_CASE("serve prints its tokens and its key as flags for join") {
    const Scratch scratch;
    // Alice's keys in RFC 7748, section 6.1.
    scratch.write("key", "77076d0a7318a57d3c16c17251b26645df4c2f87ebc0992ab177fba51db92c2a");
    const Outcome outcome = run_lockhit(
        scratch,
        "serve arena --port 0 --players 0 --ticks 1 --token play --spectator-token watch --key-file key");
    CHECK(outcome.exit_code == 0);
    CHECK_CONTAINS(outcome.out, "\n  --seat 9 --token play\nto watch:\n  --token watch\n");
    CHECK_CONTAINS(outcome.out,
                   "\n  --server-key 8520f0098930a754748b7ddcb43ef75a0dbf3a0d26381af4eba4a98eaa9b4e6a\n");
}

TEST_CASE("three processes play over UDP, and one that is killed rejoins and ends on the same hash") {
    const Scratch scratch;
    const Outcome outcome = run_shell(scratch, background_shell + R"sh(
serve --players 3 -o server.lhr
start first join $address --seat 0 --token secret -o first.lhr --server-key $key
start second join $address --seat 5 --token secret -o second.lhr --predict
start killed join $address --seat 6 --token secret -o killed.lhr
await 'has_played killed.lhr'
kill -9 $killed; reap killed 2>/dev/null
start intruder join $address --seat 0 --token guess; reap intruder
start stranger join $address battle; reap stranger
start peeper join $address; reap peeper
start wary join $address --seat 1 --token secret --server-key $(echo $key | tr 0-9a-f 1-9a-f0); reap wary
start back join $address --seat 6 --token secret -o back.lhr
start watcher join $address --token $watch -o watcher.lhr
await 'has_played back.lhr && has_played watcher.lhr'
kill $server
for name in server first second back watcher; do reap $name; done
)sh");
    CAPTURE(outcome.err, scratch.read("server.err"), scratch.read("back.err"));
    REQUIRE(outcome.out == "killed 137\nintruder 2\nstranger 2\npeeper 2\nwary 2\nserver 0\nfirst 0\nsecond "
                           "0\nback 0\nwatcher 0\n");
    CHECK_CONTAINS(scratch.read("intruder.err"), "that is not the token of seat 0");
    CHECK_CONTAINS(scratch.read("peeper.err"), "token");
    CHECK_CONTAINS(scratch.read("wary.err"), "it is an impostor");
    CHECK_CONTAINS(scratch.read("stranger.err"), "the server runs \"lockhit.world\"");

    const std::vector<nlohmann::json> server = json_lines(scratch.read("server.out"));
    CHECK(server.at(0).at("address") == "127.0.0.1");
    for (const std::string name : {"server", "first", "second", "back", "watcher"}) {
        CAPTURE(name);
        CHECK(json_lines(scratch.read(name + ".out")).back().at("final_hash") ==
              server.at(1).at("final_hash"));
        const nlohmann::json verdict =
            json_lines(run_lockhit(scratch, "verify --json " + name + ".lhr").out).at(0);
        CHECK(verdict.at("status") == "ok");
        CHECK(verdict.at("final_hash") == server.at(1).at("final_hash"));
    }
    CHECK(json_lines(run_lockhit(scratch, "info back.lhr --json").out).at(0).at("first_tick") >= 30);
    CHECK(run_lockhit(scratch, "verify killed.lhr").exit_code == 3);
}

} // namespace lockhit::test
