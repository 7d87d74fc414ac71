#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// Writes .xlsx files by hand, for what no spreadsheet can be made to save.
namespace lockhit::test {

/// Paths and their contents.
using ZipParts = std::vector<std::pair<std::string, std::string>>;

inline std::uint32_t crc32_of(std::string_view bytes) {
    std::uint32_t crc = ~0U;
    for (const char byte : bytes) {
        crc ^= static_cast<std::uint8_t>(byte);
        for (int bit = 0; bit < 8; ++bit) {
            crc = (crc >> 1) ^ ((crc & 1) != 0 ? 0xEDB88320U : 0U);
        }
    }
    return ~crc;
}

/// A zip archive with nothing compressed. `overstated` is added to the size that the last part claims to
/// have.
inline std::string zipped(const ZipParts& parts, std::int64_t overstated = 0) {
    const auto little = [](std::uint64_t number, int size) {
        std::string bytes;
        for (int i = 0; i < size; ++i) {
            bytes += static_cast<char>(number >> (8 * i));
        }
        return bytes;
    };
    std::string files;
    std::string directory;
    for (const auto& part : parts) {
        const auto& [path, bytes] = part;
        const std::uint64_t claimed =
            bytes.size() + static_cast<std::uint64_t>(&part == &parts.back() ? overstated : 0);
        const std::string entry = little(20, 6) + little(0, 4) + little(crc32_of(bytes), 4) +
                                  little(bytes.size(), 4) + little(claimed, 4) + little(path.size(), 4);
        directory.append("PK\1\2" + little(20, 2))
            .append(entry)
            .append(10, '\0')
            .append(little(files.size(), 4))
            .append(path);
        files.append("PK\3\4").append(entry).append(path).append(bytes);
    }
    return files + directory + "PK\5\6" + little(0, 4) + little(parts.size(), 2) + little(parts.size(), 2) +
           little(directory.size(), 4) + little(files.size(), 4) + little(0, 2);
}

/// `sheets` has the name of each, and the XML inside its `worksheet`. They are the last parts.
inline ZipParts workbook_parts(const ZipParts& sheets, const std::string& strings = {},
                               const std::string& styles = {}) {
    const auto link = [](const std::string& id, const std::string& type, const std::string& target) {
        return "<Relationship Id='" + id + "' Type='r/" + type + "' Target='" + target + "'/>";
    };
    std::string links = link("a", "sharedStrings", "strings.xml") + link("b", "styles", "/xl/styles.xml");
    std::string names;
    ZipParts parts;
    for (const auto& [name, xml] : sheets) {
        const std::string id = std::to_string(parts.size());
        links += link(id, "worksheet", id + ".xml");
        names.append("<sheet name='").append(name).append("' r:id='").append(id).append("'/>");
        parts.emplace_back("xl/" + id + ".xml", "<worksheet>" + xml + "</worksheet>");
    }
    parts.insert(
        parts.begin(),
        {{"_rels/.rels", "<Relationships>" + link("a", "officeDocument", "xl/book.xml") + "</Relationships>"},
         {"xl/_rels/book.xml.rels", "<Relationships>" + links + "</Relationships>"},
         {"xl/book.xml", "<workbook><sheets>" + names + "</sheets><calcPr fullCalcOnLoad='1'/></workbook>"},
         {"xl/strings.xml", "<sst>" + strings + "</sst>"},
         {"xl/styles.xml", "<styleSheet>" + styles + "</styleSheet>"}});
    return parts;
}

/// A sheet's XML from lines of cells that are separated by commas, with no quotes. A cell of digits is a
/// number, one that starts with `<` is XML, and any other is an inline string. `merged` are ranges such as
/// `A1:B1`.
inline std::string sheet_xml(std::string_view lines, const std::vector<std::string>& merged = {}) {
    std::string xml = "<sheetData><row>";
    for (std::size_t at = 0; at < lines.size();) {
        const std::size_t end = std::min(lines.find_first_of(",\n", at), lines.size());
        const std::string cell{lines.substr(at, end - at)};
        if (cell.starts_with('<')) {
            xml += cell;
        } else if (cell.find_first_not_of("0123456789.") == std::string::npos) {
            xml += "<c><v>" + cell + "</v></c>";
        } else {
            xml += "<c t='inlineStr'><is><t><![CDATA[" + cell + "]]></t></is></c>";
        }
        xml += lines.substr(end).starts_with('\n') ? "</row><row>" : "";
        at = end + 1;
    }
    xml += "</row></sheetData><mergeCells>";
    for (const std::string& range : merged) {
        xml += "<mergeCell ref='" + range + "'/>";
    }
    return xml + "</mergeCells>";
}

/// A workbook of one sheet, which is named `S`.
inline std::string workbook_of(std::string_view lines, const std::vector<std::string>& merged = {}) {
    return zipped(workbook_parts({{"S", sheet_xml(lines, merged)}}));
}

} // namespace lockhit::test
