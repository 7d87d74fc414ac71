#include "page_text.hpp"

#include <map>
#include <string_view>

namespace lockhit::viewer {
namespace {

std::string data_elements(const PackedMatch& match) {
    std::string text;
    const auto add = [&text](std::string_view kind, const std::string& data) {
        text.append(R"(<script type="text/plain" class=")").append(kind).append("\">");
        text.append(data).append("</script>\n");
    };
    add("head", match.head);
    for (const std::string& list : match.event_lists) {
        add("event-list", list);
    }
    for (const std::string& block : match.blocks) {
        add("block", block);
    }
    return text;
}

} // namespace

std::string page_text(const PackedMatch& match) {
    const std::map<std::string_view, std::string> files{
#include "page_files.inc"
    };
    // Only main.js does anything as it is read, so the order of the others does not matter.
    std::string script;
    for (const auto& [name, text] : files) {
        script += name.ends_with(".js") && name != "page/main.js" ? text : "";
    }
    std::string page = files.at("page/page.html");
    const auto fill = [&page](std::string_view placeholder, const std::string& text) {
        page.replace(page.find(placeholder), placeholder.size(), text);
    };
    fill("@STYLE@", files.at("page/page.css"));
    fill("@SCRIPT@", script + files.at("page/main.js"));
    fill("@MATCH@", data_elements(match));
    return page;
}

} // namespace lockhit::viewer
