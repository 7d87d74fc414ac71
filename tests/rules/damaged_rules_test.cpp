#include "loading.hpp"

#include "lockhit/base/text.hpp"
#include "lockhit/math/rng.hpp"

namespace lockhit::test {
namespace {

std::vector<std::uint8_t> bytes_of(const Ruleset& rules) {
    return {rules.bytes().begin(), rules.bytes().end()};
}

/// One slip of a hand: a sign typed, some characters deleted, or some pasted from elsewhere.
std::string with_slip(std::string text, Rng& rng) {
    constexpr std::string_view signs = "\n\t ,;:|-.%0919e\"'()[]{}&*!#<=^";
    const auto below = [&rng](std::size_t bound) { return static_cast<std::size_t>(rng.below(bound)); };
    const std::size_t at = below(text.size());
    const std::size_t from = below(text.size());
    switch (below(3)) {
    case 0:
        return text.insert(at, 1, signs[below(signs.size())]);
    case 1:
        return text.erase(at, 1 + below(8));
    default:
        return text.insert(at, text.substr(from, 1 + below(20)));
    }
}

} // namespace

TEST_CASE("the binary form reads back as the same rules") {
    const RulesFiles files = loaded_yaml(sample("every_kind.yaml"));
    const Result<Ruleset> again = Ruleset::load(files.rules.bytes());
    REQUIRE(again);
    CHECK(again->hash() == files.rules.hash());
    CHECK(again->ticks_per_second() == 20);
    const detail::Rules& rules = detail::RulesetAccess::rules(*again);
    CHECK(rules.units.at(0).built_in[0].by_level.at(0).round() == 1'000'000'000'000);
    CHECK(rules.carriers.at(0).speed.plain.per_second == Amount::from_int(20));
    CHECK(rules.effect_table.size() == 15);
}

TEST_CASE("binary rules that are cut short or added to are refused") {
    std::vector<std::uint8_t> bytes = bytes_of(loaded_yaml(sample("every_kind.yaml")).rules);
    for (std::size_t size = 0; size < bytes.size(); ++size) {
        CAPTURE(size);
        const Result<Ruleset> cut = Ruleset::load(std::span{bytes}.first(size));
        REQUIRE((!cut && cut.error().code == ErrorCode::corrupt));
    }
    bytes.push_back(0);
    CHECK(Ruleset::load(bytes).error().code == ErrorCode::corrupt);
}

TEST_CASE("binary rules with something that only a newer release has are unsupported") {
    const std::vector<std::uint8_t> sound =
        bytes_of(loaded_yaml("skills: {s: {aim: direction, actions: {area: circle radius=1, affects: ally, "
                             "damage: caster.shield, forbids: rooted}}}")
                     .rules);
    const std::string text{sound.begin(), sound.end()};
    const auto check_newer = [](const std::string& bytes, const char* cause) {
        const Error error = Ruleset::load(std::vector<std::uint8_t>{bytes.begin(), bytes.end()}).error();
        CHECK(error.code == ErrorCode::unsupported);
        CHECK_CONTAINS(error.message, cause);
    };
    const auto with_byte = [&text](const char* word, std::size_t offset, char byte) {
        return std::string{text}.replace(text.find(word) + offset, 1, 1, byte);
    };
    check_newer(with_byte("aim", 2, 'r'), "the key \"air\"");
    check_newer(with_byte("aim", 3, 4), "an unknown word under \"aim\"");
    check_newer(with_byte("affects", 7, 64), "an unknown word under \"affects\"");
    // The number of steps comes before the first operation.
    check_newer(with_byte("amount", 7, 99), "an unknown word under \"amount\"");
    check_newer(with_byte("circle", 0, 'k'), "an unknown shape under \"area\"");
    check_newer(with_byte("shield", 0, 'z'), "unknown stat");
    check_newer(with_byte("rooted", 0, 'b'), "unknown tag");
    check_newer(std::string{text}.insert(text.find("skills") - 1, "\16combat_version\2"), "combat_version");
}

TEST_CASE("binary rules with a flipped bit are refused, or are sound rules with another hash") {
    const Ruleset rules = loaded_yaml(sample("every_kind.yaml")).rules;
    std::size_t refused = 0;
    for (std::size_t bit = 0; bit < rules.bytes().size() * 8; bit += 3) {
        std::vector<std::uint8_t> bytes = bytes_of(rules);
        bytes[bit / 8] ^= static_cast<std::uint8_t>(1U << bit % 8);
        const Result<Ruleset> damaged = Ruleset::load(bytes);
        CAPTURE(bit);
        REQUIRE((damaged ? damaged->hash() != rules.hash()
                         : printable(damaged.error().message) == damaged.error().message));
        refused += damaged ? 0U : 1U;
    }
    CHECK(refused > rules.bytes().size());
}

TEST_CASE("a file with random slips is refused at a place, or gives rules whose binary form loads") {
    Rng rng{11};
    const std::string units = sample("units.csv");
    const std::string rest = sample("rest.json");
    const std::array texts{sample("every_kind.yaml"), sample("mage.yaml") + sample("practice.yaml"),
                           sample("skills.csv")};
    std::array<int, 2> outcomes{};
    for (std::size_t round = 0; round < 3000; ++round) {
        const std::string text = with_slip(texts[round % 3], rng);
        const std::vector<RulesSource> sources =
            round % 3 == 2 ? std::vector<RulesSource>{{"r.csv", text}, {"r.txt", units}, {"r.json", rest}}
                           : std::vector<RulesSource>{{"r.yaml", text}};
        std::vector<Error> errors;
        const Result<RulesFiles> files = parse_rules(sources, {}, &errors);
        CAPTURE(text, files.error().message);
        REQUIRE((files ? static_cast<bool>(Ruleset::load(files->rules.bytes())) : !errors.empty()));
        for (const Error& error : errors) {
            REQUIRE((error.message.starts_with("r.") && printable(error.message) == error.message));
        }
        ++outcomes[files ? 1 : 0];
    }
    CHECK(std::min(outcomes[0], outcomes[1]) > 20);
}

} // namespace lockhit::test
