#include "text/source_text.hpp"

#include "support/catch.hpp"
#include "support/scratch.hpp"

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

TEST_CASE("text longer than the converter's block is decoded whole") {
    std::string bytes;
    std::string expected;
    for (int i = 0; i < 50'000; ++i) {
        bytes += "\xBB\xF0";
        expected += "火";
    }
    CHECK((decoded_or_error(bytes, "gbk") == expected));
}

TEST_CASE("every kind of line end becomes one line feed") {
    CHECK(decoded_or_error("a\r\nb\rc\n\r\nd") == "a\nb\nc\n\nd");
}

TEST_CASE("bytes that are not text are refused with the line and the way out") {
    CHECK_CONTAINS(decoded_or_error("a\r\nb\r\xBB\xF0"), "a.csv:3: these bytes are not UTF-8");
    CHECK_CONTAINS(decoded_or_error("\xBB\xF0"), "--encoding gbk");
    CHECK_CONTAINS(decoded_or_error("a\n\xBB", "gbk"), "a.csv:2: these bytes are not gbk");
    CHECK_CONTAINS(decoded_or_error("\xFF\xFEx"), "byte-order mark promises");
    CHECK_CONTAINS(decoded_or_error("a\0b\0"sv), "--encoding utf-16le");
    CHECK_CONTAINS(decoded_or_error("PK\x03\x04"), "save the sheet as CSV");
    CHECK_CONTAINS(decoded_or_error("a", "klingon"), "unknown encoding \"klingon\"");
}

TEST_CASE("full-width and typographic forms become ASCII, and Chinese names stay") {
    CHECK(with_ascii_forms("火球：ｒ＝（１．５，\u22122）") == "火球:r=(1.5,-2)");
    CHECK(with_ascii_forms("！～\u3000\u00A0“a”‘b’\u200B") == "!~  \"a\"'b'");
}

TEST_CASE("a missing file and a folder are named as such") {
    const test::Scratch scratch;
    const Error missing = read_source(scratch.path("gone.csv").string()).error();
    CHECK(missing.code == ErrorCode::io);
    CHECK_CONTAINS(missing.message, "gone.csv: cannot read: No such file");
    CHECK_CONTAINS(read_source(scratch.path().string()).error().message, "it is a folder");
}

TEST_CASE("a file may have 64 MiB and no more") {
    const test::Scratch scratch;
    scratch.write("big.csv", "");
    std::filesystem::resize_file(scratch.path("big.csv"), 67'108'864);
    CHECK(read_source(scratch.path("big.csv").string()));
    std::filesystem::resize_file(scratch.path("big.csv"), 67'108'865);
    CHECK_CONTAINS(read_source(scratch.path("big.csv").string()).error().message, "over the limit of 64 MiB");
}

} // namespace lockhit::detail::loading
