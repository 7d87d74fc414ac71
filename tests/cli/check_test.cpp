#include "lockhit/combat/ruleset.hpp"
#include "support/catch.hpp"
#include "support/command.hpp"

namespace lockhit::test {

TEST_CASE("check prints one hash for the same rules as YAML and as tables") {
    const std::string in_samples = "cd \"" LOCKHIT_SOURCE_DIR "/tests/rules/files\" && lockhit check ";
    const Outcome yaml = run_shell(Scratch{}, in_samples + "mage.yaml");
    CHECK(yaml.exit_code == 0);
    REQUIRE(yaml.out.size() == 20);
    CHECK(yaml.out.starts_with("ok "));
    CHECK(run_shell(Scratch{}, in_samples + "units.csv rest.json skills.csv").out == yaml.out);
    CHECK(run_shell(Scratch{}, in_samples + "mage.yaml practice.yaml --json").out ==
          R"({"status":"ok","rules_hash":")" + yaml.out.substr(3, 16) +
              R"(","scenarios":["practice"],"errors":[]})" + '\n');
}

TEST_CASE("check prints every error, and exits with 2") {
    const Scratch scratch;
    scratch.write("r.yaml", "units: {a: {}}");
    const Outcome plain = run_lockhit(scratch, "check r.yaml");
    CHECK(plain.exit_code == 2);
    CHECK(plain.out.empty());
    CHECK(plain.err == "lockhit: r.yaml:1:9: units.a.health: is required\n"
                       "lockhit: r.yaml:1:9: units.a.radius: is required\n");
    CHECK_CONTAINS(
        run_lockhit(scratch, "check r.yaml --json").out,
        R"({"status":"invalid","rules_hash":null,"scenarios":[],"errors":["r.yaml:1:9: units.a.health)");
    CHECK_CONTAINS(run_lockhit("check gone.yaml").err, "gone.yaml: cannot read");
    CHECK(run_lockhit("check").exit_code == 2);
}

TEST_CASE(
    "check -o writes binary rules with the hash that it prints, and never over rules or after an error") {
    const Scratch scratch;
    const std::string table = "unit,health,radius\nmage,5,1\n";
    scratch.write("rules/units.csv", table);
    const Outcome written = run_lockhit(scratch, "check rules -o rules.bin");
    const std::string bytes = scratch.read("rules.bin");
    const Result<Ruleset> rules = Ruleset::load(std::vector<std::uint8_t>{bytes.begin(), bytes.end()});
    REQUIRE(rules);
    CHECK(rules->name_of(UnitTypeId{0}) == "mage");
    CHECK(rules->hash() == std::stoull(written.out.substr(3), nullptr, 16));

    CHECK(run_lockhit(scratch, "check rules -o rules/units.csv").exit_code == 2);
    CHECK(scratch.read("rules/units.csv") == table);
    CHECK_CONTAINS(run_lockhit(scratch, "check rules -o gone/rules.bin").err, "cannot write");
    scratch.write("rules/units.csv", table + "imp,5\n");
    CHECK(run_lockhit(scratch, "check rules -o rules.bin").exit_code == 2);
    CHECK(scratch.read("rules.bin") == bytes);
}

TEST_CASE("check takes the game's hooks and a table's encoding from its flags") {
    const Scratch scratch;
    scratch.write("r.csv", "action,hook,heal\n\xB1\xF9,knock,value(rage)\n");
    CHECK_CONTAINS(run_lockhit(scratch, "check r.csv").err, "--encoding r.csv=gbk");
    CHECK_CONTAINS(run_lockhit(scratch, "check --encoding gbk --hook knock r.csv").err,
                   "r.csv:2:3: actions.冰.heal: unknown value hook \"rage\"");
    CHECK(run_lockhit(scratch, "check --encoding gbk --hook knock --hook rage r.csv").exit_code == 0);
}

TEST_CASE("check takes an encoding for the tables, and one for each file that is named") {
    const Scratch scratch;
    scratch.write("rules/a.csv", "status\n\xB1\xF9\n");
    scratch.write("rules/b.csv", "action,add_status\nb,冰\n");
    scratch.write("rules/c.yaml", "actions: {c: {add_status: \xA6\x42}}");
    const std::string flags = "check --encoding gbk --encoding b.csv=utf-8 rules";
    CHECK_CONTAINS(run_lockhit(scratch, flags).err, "--encoding rules/c.yaml=");
    CHECK(run_lockhit(scratch, flags + " --encoding rules/c.yaml=big5").exit_code == 0);
}

} // namespace lockhit::test
