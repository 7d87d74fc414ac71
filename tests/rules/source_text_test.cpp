#include "text/source_text.hpp"

#include "support/catch.hpp"
#include "support/scratch.hpp"

#include <fstream>
#include <sstream>

namespace lockhit::detail::loading {
namespace {

using namespace std::string_view_literals;

std::string decoded_or_error(std::string_view bytes, std::string_view encoding = {}) {
    const Result<std::string> text = decode_text(bytes, "a.csv", encoding);
    return text ? *text : text.error().message;
}

} // namespace

TEST_CASE("a byte-order mark names the encoding, whatever the flag says, and is dropped") {
    // 火 is U+706B.
    CHECK(decoded_or_error("\xEF\xBB\xBFx火") == "x火");
    CHECK(decoded_or_error("\xEF\xBB\xBFx火", "gbk") == "x火");
    CHECK(decoded_or_error("\xFF\xFEx\0\x6B\x70"sv) == "x火");
    CHECK(decoded_or_error("\xFE\xFF\0x\x70\x6B"sv) == "x火");
    CHECK(decoded_or_error("\xFF\xFE\0\0x\0\0\0"sv) == "x");
}

TEST_CASE("a GBK character that ends in the byte of a bar or a backslash stays whole") {
    CHECK(decoded_or_error("\x83\x7C|\xD5\x5C", "gbk") == "億|誠");
}

TEST_CASE("text that grows as it is decoded is whole, to its last character") {
    std::string bytes;
    std::string expected;
    for (int i = 0; i < 50'000; ++i) {
        bytes += "\xBB\xF0";
        expected += "火";
    }
    CHECK((decoded_or_error(bytes, "gbk") == expected));
    CHECK(decoded_or_error("\x80\x80", "cp1252") == "€€");
    // iconv holds a letter of this encoding back, in case an accent follows.
    CHECK(decoded_or_error("knight", "cp1258") == "knight");
}

TEST_CASE("every kind of line end becomes one line feed") {
    CHECK(decoded_or_error("a\r\nb\rc\n\r\nd") == "a\nb\nc\n\nd");
}

TEST_CASE("bytes that are not text are refused with the line and the way out") {
    CHECK_CONTAINS(decoded_or_error("a\r\nb\r\xBB\xF0"), "a.csv:3: these bytes are not UTF-8");
    CHECK_CONTAINS(decoded_or_error("\xBB\xF0"), "--encoding a.csv=gbk");
    CHECK_CONTAINS(decoded_or_error("a\n\xBB", "gbk"), "a.csv:2: these bytes are not gbk");
    CHECK_CONTAINS(decoded_or_error("火", "gbk"), "--encoding a.csv=utf-8");
    CHECK_CONTAINS(decoded_or_error("\xFF\xFEx"), "not UTF-16LE (save the file as UTF-8)");
    CHECK_CONTAINS(decoded_or_error("a\0b\0"sv), "--encoding a.csv=utf-16le");
    CHECK_CONTAINS(decoded_or_error("a\n\0"sv), "a.csv:2: a zero byte");
    CHECK_CONTAINS(decoded_or_error("a", "klingon"), "unknown encoding \"klingon\"");
}

TEST_CASE("full-width and typographic forms become ASCII, and Chinese names stay") {
    CHECK(with_ascii_forms("火球：ｒ＝（１．５，\u22122）") == "火球:r=(1.5,-2)");
    CHECK(with_ascii_forms("！～\u3000\u00A0“a”‘b’\u200B") == "!~  \"a\"'b'");
    CHECK(with_ascii_forms("\u2010\u2011\u2012–—„、。【】\u202F\u2000\u200A") == "-----\",.[]   ");
    CHECK(with_ascii_forms("＿｀ａ\uFEFF\u2060\uFF5F\u2015°²🔥") == "_`a\uFF5F\u2015°²🔥");
}

TEST_CASE("only well-formed UTF-8 is text") {
    for (const std::string sound : {"\xC2\x80", "\xDF\xBF", "\xE0\xA0\x80", "\xED\x9F\xBF", "\xEE\x80\x80",
                                    "\xF0\x90\x80\x80", "\xF4\x8F\xBF\xBF"}) {
        CHECK(decoded_or_error(sound) == sound);
        CHECK_CONTAINS(decoded_or_error(sound.substr(0, sound.size() - 1) + 'a'), "not UTF-8");
    }
    for (const char* const bad : {"\x80", "\xC1\xBF", "\xE0\x9F\xBF", "\xED\xA0\x80", "\xF0\x8F\xBF\xBF",
                                  "\xF4\x90\x80\x80", "\xE7\x81"}) {
        CHECK_CONTAINS(decoded_or_error(bad), "not UTF-8");
    }
}

TEST_CASE("a name is the encoding of tables, and FILE=NAME that of one file by its path or its name") {
    const std::string_view said = "old/a.yaml=big5\ngbk\nb.csv=utf-8\n";
    CHECK(encoding_of("a.csv", true, said) == "gbk");
    CHECK(encoding_of("a.yaml", false, said).empty());
    CHECK(encoding_of("old/a.yaml", false, said) == "big5");
    CHECK(encoding_of("rules\\b.csv", true, said) == "utf-8");
    CHECK(encoding_of("rules/ab.csv", true, said) == "gbk");
}

TEST_CASE("a missing file and a folder are named as such") {
    const test::Scratch scratch;
    std::ifstream gone{scratch.path("gone.csv")};
    const Error missing = read_source(gone, "gone.csv").error();
    CHECK(missing.code == ErrorCode::io);
    CHECK_CONTAINS(missing.message, "gone.csv: cannot read: No such file");
    std::ifstream folder{scratch.path()};
    CHECK_CONTAINS(read_source(folder, "rules").error().message, "rules: cannot read: Is a directory");
}

TEST_CASE("a file may have 64 MiB and no more, and reading stops soon after") {
    std::istringstream stream{"\xFF" + std::string(70'000'000, 'a')};
    const Result<std::string> bytes = read_source(stream, "a.csv");
    REQUIRE(bytes);
    CHECK(bytes->size() < 68'000'000);
    CHECK_CONTAINS(decoded_or_error(bytes->substr(0, 67'108'864)), "not UTF-8");
    CHECK_CONTAINS(decoded_or_error(bytes->substr(0, 67'108'865)), "over the limit of 64 MiB");
}

} // namespace lockhit::detail::loading
