#include "text/source_text.hpp"

#include "lockhit/base/text.hpp"

#include <fmt/format.h>
#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <filesystem>
#include <fstream>

namespace lockhit::detail::loading {
namespace {

struct ByteOrderMark {
    std::string_view bytes;
    std::string_view encoding;
};

constexpr std::array<ByteOrderMark, 5> byte_order_marks{{{"\xEF\xBB\xBF", "UTF-8"},
                                                         {{"\xFF\xFE\0\0", 4}, "UTF-32LE"},
                                                         {{"\0\0\xFE\xFF", 4}, "UTF-32BE"},
                                                         {"\xFF\xFE", "UTF-16LE"},
                                                         {"\xFE\xFF", "UTF-16BE"}}};

Error read_error(std::string_view name, std::string_view cause) {
    return Error{fmt::format("{}: cannot read: {}", printable(name), cause), ErrorCode::io};
}

/// Text as far as it could be decoded.
struct Decoded {
    std::string text;
    bool whole = true;
};

std::optional<Decoded> to_utf8(std::string bytes, const std::string& encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        return std::nullopt;
    }
    Decoded decoded;
    char* input = bytes.data();
    std::size_t input_left = bytes.size();
    std::array<char, 65536> block{};
    while (input_left > 0 && decoded.whole) {
        char* output = block.data();
        std::size_t room = block.size();
        decoded.whole = iconv(converter, &input, &input_left, &output, &room) != SIZE_MAX || errno == E2BIG;
        decoded.text.append(block.data(), output);
    }
    iconv_close(converter);
    return decoded;
}

std::string with_line_feeds(std::string_view text) {
    std::string plain;
    plain.reserve(text.size());
    char previous = 0;
    for (const char c : text) {
        if (c != '\n' || previous != '\r') {
            plain += c == '\r' ? '\n' : c;
        }
        previous = c;
    }
    return plain;
}

} // namespace

std::string place_of(std::string_view name, std::size_t line) {
    return fmt::format("{}:{}", printable(name), line);
}

Result<std::string> read_source(std::istream& stream, std::string_view name) {
    std::string bytes;
    std::array<char, 65536> block{};
    while (stream.read(block.data(), block.size()).gcount() > 0) {
        bytes.append(block.data(), static_cast<std::size_t>(stream.gcount()));
        if (bytes.size() > max_source_bytes) {
            return Error{fmt::format("{}: it is over the limit of {} MiB (split it into several files)",
                                     printable(name), max_source_bytes >> 20)};
        }
    }
    if (stream.bad()) {
        return read_error(name, std::generic_category().message(errno));
    }
    return bytes;
}

Result<std::string> read_source(const std::string& path) {
    if (std::error_code unknown; std::filesystem::is_directory(path, unknown)) {
        return read_error(path, "it is a folder (name a file in it)");
    }
    std::ifstream file{path, std::ios::binary};
    return file ? read_source(file, path) : read_error(path, std::generic_category().message(errno));
}

Result<std::string> decode_text(std::string_view bytes, std::string_view name, std::string_view encoding) {
    if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0")) {
        return Error{"it is a workbook or an archive, not text (save the sheet as CSV)"}.at(printable(name));
    }
    const auto mark =
        std::find_if(byte_order_marks.begin(), byte_order_marks.end(),
                     [bytes](const ByteOrderMark& known) { return bytes.starts_with(known.bytes); });
    if (mark != byte_order_marks.end()) {
        bytes.remove_prefix(mark->bytes.size());
        encoding = mark->encoding;
    }
    const std::string source{encoding.empty() ? "UTF-8" : encoding};
    const std::optional<Decoded> decoded = to_utf8(std::string{bytes}, source);
    if (!decoded) {
        return Error{
            fmt::format("{}: unknown encoding {} (--encoding takes a name from iconv -l, such as gbk)",
                        printable(name), in_quotes(source))};
    }

    std::string text = with_line_feeds(decoded->text);
    const std::size_t zero = text.find('\0');
    if (decoded->whole && zero == std::string::npos) {
        return text;
    }
    const std::string_view sound = std::string_view{text}.substr(0, zero);
    const auto line = static_cast<std::size_t>(std::count(sound.begin(), sound.end(), '\n')) + 1;
    std::string cause =
        fmt::format("these bytes are not {} (save the file as UTF-8, or name its encoding, such "
                    "as --encoding gbk or --encoding cp1252)",
                    printable(source));
    if (zero != std::string::npos) {
        cause = "a zero byte is not text (for UTF-16 with no byte-order mark, pass --encoding utf-16le)";
    } else if (mark != byte_order_marks.end()) {
        cause =
            fmt::format("these bytes are not {}, which the byte-order mark promises (save it again)", source);
    }
    return Error{cause}.at(place_of(name, line));
}

} // namespace lockhit::detail::loading
