#include "workbook/package.hpp"

#include "lockhit/base/result.hpp"
#include "lockhit/base/text.hpp"

#include <expat.h>
#include <zip.h>

#include <exception>
#include <vector>

namespace lockhit::detail::loading {
namespace {

/// Far more than a spreadsheet writes. They bound the parser's memory and its time on one tag.
constexpr std::size_t max_xml_depth = 64;
constexpr std::size_t max_bytes_between_tags = std::size_t{1} << 20;

std::string_view without_prefix(std::string_view name) {
    return name.substr(name.find(':') + 1);
}

/// Passes Expat's events on. An exception may not cross its C frames, so one is kept until it returns.
struct XmlStream {
    XML_Parser parser;
    const Package::OnOpen& on_open;
    const Package::OnClose& on_close;
    std::vector<std::string> open_names{""};
    std::string text{};
    std::size_t bytes_since_tag = 0;
    std::exception_ptr failure{};

    template <auto Method, class... Arguments>
    static void XMLCALL relay(void* data, Arguments... arguments) {
        XmlStream& stream = *static_cast<XmlStream*>(data);
        try {
            if (!stream.failure) {
                (stream.*Method)(arguments...);
            }
        } catch (...) {
            stream.failure = std::current_exception();
            XML_StopParser(stream.parser, XML_FALSE);
        }
    }

    void open(const char* name, const char** attributes) {
        if (open_names.size() > max_xml_depth) {
            refuse_damaged("its XML is nested too deeply");
        }
        on_open({without_prefix(name), open_names.back(), attributes});
        open_names.emplace_back(without_prefix(name));
        text.clear();
        bytes_since_tag = 0;
    }
    void close(const char* name) {
        open_names.pop_back();
        if (on_close) {
            on_close({without_prefix(name), open_names.back(), nullptr}, text);
        }
    }
    void add_text(const char* piece, int size) { text.append(piece, static_cast<std::size_t>(size)); }
    void declare_type(const char* /*name*/, const char* /*system*/, const char* /*id*/, int /*subset*/) {
        refuse_damaged("its XML declares a document type");
    }
};

} // namespace

void refuse_damaged(std::string_view cause) {
    throw Error{"it is damaged, or is not an .xlsx workbook: " + std::string{cause} +
                " (save it again as .xlsx, with no password)"};
}

std::string_view XmlTag::operator[](std::string_view attribute) const {
    for (const char** pair = attributes; pair != nullptr && *pair != nullptr; pair += 2) {
        if (without_prefix(pair[0]) == attribute) {
            return pair[1];
        }
    }
    return {};
}

Package::Package(std::string_view bytes) : archive_{nullptr, zip_discard} {
    zip_source_t* const source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
    archive_.reset(source == nullptr ? nullptr : zip_open_from_source(source, ZIP_RDONLY, nullptr));
    if (!archive_) {
        zip_source_free(source);
        refuse_damaged("it is not a whole zip archive");
    }
}

void Package::spend(std::size_t bytes) {
    if (bytes > max_unpacked_bytes - unpacked_) {
        throw Error{"it unpacks to over the limit of 128 MiB (split it into several files)"};
    }
    unpacked_ += bytes;
}

void Package::read(const std::string& path, const OnOpen& on_open, const OnClose& on_close) {
    zip_stat_t stated{};
    if (zip_stat(archive_.get(), path.c_str(), ZIP_FL_NOCASE, &stated) != 0) {
        refuse_damaged("it has no part " + in_quotes(path));
    }
    // The stated size refuses a large part before any of it is unpacked, and the part is then held to it.
    spend(static_cast<std::size_t>(std::min<zip_uint64_t>(stated.size, max_unpacked_bytes + 1)));
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file{
        zip_fopen_index(archive_.get(), stated.index, 0), zip_fclose};
    const std::unique_ptr<XML_ParserStruct, void (*)(XML_Parser)> parser{XML_ParserCreate(nullptr),
                                                                         XML_ParserFree};
    if (!file || !parser) {
        refuse_damaged(in_quotes(path) + " cannot be unpacked");
    }
    XmlStream stream{parser.get(), on_open, on_close};
    XML_SetUserData(parser.get(), &stream);
    XML_SetElementHandler(parser.get(), XmlStream::relay<&XmlStream::open>,
                          XmlStream::relay<&XmlStream::close>);
    XML_SetCharacterDataHandler(parser.get(), XmlStream::relay<&XmlStream::add_text>);
    XML_SetStartDoctypeDeclHandler(parser.get(), XmlStream::relay<&XmlStream::declare_type>);
    std::vector<char> block(65536);
    for (zip_int64_t size = 1, left = static_cast<zip_int64_t>(stated.size); size > 0; left -= size) {
        size = zip_fread(file.get(), block.data(), block.size());
        if (size < 0 || size > left) {
            refuse_damaged(in_quotes(path) + " cannot be unpacked");
        }
        stream.bytes_since_tag += static_cast<std::size_t>(size);
        const XML_Status status = XML_Parse(parser.get(), block.data(), static_cast<int>(size), size == 0);
        if (stream.failure) {
            std::rethrow_exception(stream.failure);
        }
        if (status != XML_STATUS_OK || stream.bytes_since_tag > max_bytes_between_tags) {
            refuse_damaged(in_quotes(path) + " is not a spreadsheet's XML");
        }
    }
}

} // namespace lockhit::detail::loading
