#include "viewer/page.hpp"

#include <nlohmann/json.hpp>

#include <map>

namespace lockhit::viewer {
namespace {

/// With no `<` in it, no text of the replay's can end the element that holds the match.
std::string escaped_json(const nlohmann::ordered_json& match) {
    std::string text;
    for (const char c : match.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace)) {
        c == '<' ? text += "\\u003c" : text += c;
    }
    return text;
}

} // namespace

std::string page_with(const nlohmann::ordered_json& match) {
    const std::map<std::string_view, std::string> files{
#include "page_files.inc"
    };
    const auto file = [&files](const std::string& name) { return files.at("page/" + name); };
    std::string page = file("page.html");
    const auto fill = [&page](std::string_view placeholder, const std::string& text) {
        page.replace(page.find(placeholder), placeholder.size(), text);
    };
    fill("@STYLE@", file("page.css"));
    fill("@SCRIPT@", file("match_data.js") + file("camera.js") + file("walls.js") + file("scene.js") +
                         file("panels.js") + file("controls.js"));
    // Last, since the match may hold any text, such as another placeholder.
    fill("@MATCH@", escaped_json(match));
    return page;
}

} // namespace lockhit::viewer
