#include "lockhit/base/text.hpp"

#include "support/catch.hpp"

namespace lockhit::test {
namespace {

TEST_CASE("printable text keeps every well-formed character") {
    for (const std::string text : {"", "plain ~ text", "\xC2\xA0", "\xE6\x96\xAC", "\xED\x9F\xBF",
                                   "\xF0\x90\x80\x80", "\xF4\x8F\xBF\xBF"}) {
        CHECK(printable(text) == text);
    }
}

TEST_CASE("control characters are escaped") {
    CHECK(printable("a\nb\x1B[0m\x7F") == "a\\x0ab\\x1b[0m\\x7f");
    CHECK(printable({"a\0b", 3}) == "a\\x00b");
    CHECK(printable("\xC2\x80\xC2\x9F") == "\\xc2\\x80\\xc2\\x9f");
}

TEST_CASE("bytes that are not UTF-8 are escaped, and what follows them is kept") {
    CHECK(printable("\x80z\xFF") == "\\x80z\\xff");
    CHECK(printable("\xE6\x96z") == "\\xe6\\x96z");
    CHECK(printable("z\xC2") == "z\\xc2");
    // Too long a form, a surrogate, and past the last character.
    CHECK(printable("\xC0\xAF\xE0\x9F\xBF") == "\\xc0\\xaf\\xe0\\x9f\\xbf");
    CHECK(printable("\xED\xA0\x80") == "\\xed\\xa0\\x80");
    CHECK(printable("\xF4\x90\x80\x80") == "\\xf4\\x90\\x80\\x80");
}

TEST_CASE("quoted text is cut short after 60 bytes, between characters") {
    const std::string start(59, 'a');
    CHECK(in_quotes("") == "\"\"");
    CHECK(in_quotes("a\tb") == "\"a\\x09b\"");
    CHECK(in_quotes(start + "b") == '"' + start + "b\"");
    CHECK(in_quotes(start + "bc") == '"' + start + "b...\"");
    CHECK(in_quotes(start + "\xE6\x96\xACz") == '"' + start + "\xE6\x96\xAC...\"");
}

} // namespace
} // namespace lockhit::test
