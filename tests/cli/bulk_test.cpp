#include "cli/verdicts.hpp"
#include "support/replay_edit.hpp"

#include <unistd.h>

#include <map>

namespace lockhit::test {
namespace {

/// A thousand replays in ten folders. Of each fifty, one has a desync, one is cut, one damaged and one too
/// new.
struct Corpus : Scratch {
    Corpus() {
        const std::string good = tiny_replay(*this, 6);
        ReplayParts newer{good};
        newer.format = 3;
        for (std::uint32_t file = 0; file < 1000; ++file) {
            const std::map<std::uint32_t, std::pair<const char*, std::string>> bad{
                {7, {"desync", with_changed_hash(good, Tick{1 + file % 6})}},
                {19, {"incomplete", good.substr(0, good.size() - file)}},
                {23, {"corrupt", good + '\0'}},
                {41, {"unsupported", newer.sealed()}}};
            const auto kind = bad.find(file % 50);
            const std::string name =
                "replays/" + std::to_string(file % 10) + '/' + std::to_string(file) + ".lhr";
            write(name, kind == bad.end() ? good : kind->second.second);
            statuses[name] = kind == bad.end() ? "ok" : kind->second.first;
        }
    }

    std::map<std::string, std::string> statuses;
};

std::string files_in(const Outcome& verified) {
    std::string files;
    for (const nlohmann::json& verdict : objects_in(verified.out)) {
        files += verdict.at("file").get<std::string>() + ' ';
    }
    return files;
}

} // namespace

TEST_CASE("a thousand replays get the same verdicts in one process and in four shards") {
    const Corpus corpus;
    const Outcome whole = run_lockhit(corpus, "verify replays --json");
    CHECK(whole.exit_code == 1);
    std::vector<std::pair<const std::string, std::string>> statuses;
    for (const nlohmann::json& verdict : objects_in(whole.out)) {
        statuses.emplace_back(verdict.at("file"), verdict.at("status"));
    }
    CHECK(std::equal(statuses.begin(), statuses.end(), corpus.statuses.begin(), corpus.statuses.end()));

    const bool has_parallel = run_shell(corpus, "HOME=. parallel --version").out.starts_with("GNU parallel");
    if (!has_parallel) {
        WARN("GNU parallel is not installed, so xargs spreads the shards");
    }
    const std::string spread = has_parallel ? "HOME=$PWD parallel -q" : "xargs -P 4 -I {}";
    const Outcome sharded = run_shell(
        corpus, "seq 4 | " + spread +
                    R"( sh -c '"$0" verify replays --shard {}/4 --jobs 1 --json >shard{}' ")" LOCKHIT_COMMAND
                    "\"; LC_ALL=C sort shard1 shard2 shard3 shard4");
    CHECK(sharded.out == whole.out);
    for (const char* const shard : {"shard1", "shard2", "shard3", "shard4"}) {
        // Four standard deviations of a fair draw.
        const std::size_t files = objects_in(corpus.read(shard)).size();
        CHECK((files > 195 && files < 305));
    }
}

TEST_CASE("a file's shard does not change with where its folder is, or with the other files") {
    const Scratch scratch;
    for (int file = 0; file < 40; ++file) {
        scratch.write("a/" + std::to_string(file) + "/server.lhr", "");
    }
    const std::string names = " --shard 2/3 | grep -o '[0-9]*/server.lhr'";
    const std::string before = run_lockhit(scratch, "verify a" + names).out;
    CHECK(std::count(before.begin(), before.end(), '\n') > 4);
    CHECK(run_lockhit(scratch, "verify ./a/" + names).out == before);
    CHECK(run_shell(scratch, "mkdir b; mv a b/c; touch b/c/0.lhr; lockhit verify \"$PWD/b/c\"" + names).out ==
          before);
}

TEST_CASE("a shard is K/N from 1, and one that gets no file says so and passes") {
    const Scratch scratch;
    tiny_replay(scratch, 2);
    for (const std::string shard : {"0/4", "5/4", "1/0", "1", "1/", "/4", "1/4x", "a/b", "1/99999999999"}) {
        const Outcome outcome = run_lockhit(scratch, "verify . --shard " + shard);
        CHECK(outcome.exit_code == 2);
        CHECK_CONTAINS(outcome.err, "--shard: \"" + shard + "\" is not K/N");
    }
    const Outcome both = run_shell(scratch, "lockhit verify . --shard 1/2 && lockhit verify . --shard 2/2");
    CHECK(both.exit_code == 0);
    CHECK_CONTAINS(both.out, "0 files\n");
    CHECK_CONTAINS(both.out, "1 file, 1 ok\n");
}

TEST_CASE("a list on standard input is taken in its order, and an empty one is an error") {
    const Scratch scratch;
    scratch.write("in/a b.lhr", tiny_replay(scratch, 2));
    const Outcome listed =
        run_shell(scratch, R"(printf 'tiny.lhr\r\n\nmissing.lhr\nin' | lockhit verify - --json)");
    CHECK(listed.exit_code == 2);
    std::string verdicts;
    for (const nlohmann::json& verdict : objects_in(listed.out)) {
        verdicts += verdict.at("file").dump() + verdict.at("status").dump();
    }
    CHECK(verdicts == R"("tiny.lhr""ok""missing.lhr""unchecked""in/a b.lhr""ok")");

    CHECK(run_lockhit("verify -").exit_code == 2);
    CHECK_CONTAINS(run_lockhit("verify -").err, "standard input: the list has no path");
    CHECK_CONTAINS(run_lockhit(scratch, "verify - <tiny.lhr").err, "it must be a list of paths");
}

TEST_CASE("a list with zero bytes is split on those alone") {
    const Scratch scratch;
    scratch.write("a\nb\r.lhr", tiny_replay(scratch, 2));
    const Outcome listed = run_shell(scratch, R"(printf 'a\nb\r.lhr\0tiny.lhr' | lockhit verify - --json)");
    CHECK(listed.exit_code == 0);
    CHECK(files_in(listed) == "a\nb\r.lhr tiny.lhr ");
    CHECK_CONTAINS(run_lockhit("verify - </dev/zero").err, "it must be a list of paths");
}

TEST_CASE("a folder's replays are found in any case and through links, and each only once") {
    const Scratch scratch;
    const std::string replay = tiny_replay(scratch, 2);
    for (const char* const name : {"in/b/1.LHR", "in/b/2.Lhr", "in/b/3.lhrx", "out/4.lhr"}) {
        scratch.write(name, replay);
    }
    REQUIRE(run_shell(scratch,
                      "cd in && ln -s b a && ln -s ../out c && ln -s ../out d && ln -s ../in ../out/back")
                .exit_code == 0);
    const Outcome linked = run_lockhit(scratch, "verify in --json");
    CHECK(linked.exit_code == 0);
    CHECK(files_in(linked) == "in/b/1.LHR in/b/2.Lhr in/c/4.lhr ");
    CHECK(run_lockhit(scratch, "synctest in/b/1.LHR").exit_code == 0);

    const Outcome broken = run_shell(scratch, "ln -s unmounted in/0; lockhit verify in --json");
    CHECK(broken.exit_code == 2);
    CHECK(broken.out == linked.out);
    CHECK_CONTAINS(broken.err, "in/0: cannot follow the link");
}

TEST_CASE("a folder that cannot be listed is named, and the rest are still read") {
    const Scratch scratch;
    const std::string replay = tiny_replay(scratch, 2);
    for (const char* const name : {"in/a/1.lhr", "in/b/2.lhr", "in/c/3.lhr"}) {
        scratch.write(name, replay);
    }
    // Permissions bind root only once it has given up its capabilities.
    const std::string bound = geteuid() == 0 ? "setpriv --bounding-set=-all --inh-caps=-all " : "";
    const auto while_locked = [&](const std::string& line) {
        return run_shell(scratch, "chmod 0 in/b; " + bound + line + "; code=$?; chmod 700 in/b; exit $code");
    };
    if (while_locked("sh -c 'ls in && ! ls in/b'").exit_code != 0) {
        WARN("no folder can be locked here");
        return;
    }
    const Outcome verified = while_locked("\"" LOCKHIT_COMMAND "\" verify in --json");
    CHECK(verified.exit_code == 2);
    CHECK(files_in(verified) == "in/a/1.lhr in/c/3.lhr ");
    CHECK_CONTAINS(verified.err, "in/b: cannot list it");
    const Outcome explained = while_locked("\"" LOCKHIT_COMMAND "\" desync in");
    CHECK(explained.exit_code == 2);
    CHECK(explained.out == "no desync\n");
}

TEST_CASE("one file gives the same verdict split among jobs, and through a pipe") {
    const Scratch scratch;
    scratch.write("wrong.lhr", with_changed_hash(tiny_replay(scratch, 400), Tick{333}));
    for (const std::string file : {"tiny.lhr", "wrong.lhr"}) {
        const std::string alone = run_lockhit(scratch, "verify --jobs 1 " + file).out;
        CHECK_CONTAINS(alone,
                       file == "tiny.lhr" ? "ok, 400 ticks, 400 hashes" : "desync, 400 ticks, 333 hashes");
        CHECK(run_lockhit(scratch, "verify --jobs 4 " + file).out == alone);
        CHECK(run_shell(scratch, "cat " + file + " | lockhit verify --jobs 4 /dev/stdin").out ==
              "/dev/stdin" + alone.substr(file.size()));
    }
}

} // namespace lockhit::test
