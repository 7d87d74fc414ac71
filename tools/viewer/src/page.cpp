#include "viewer/page.hpp"

#include <nlohmann/json.hpp>

#include <map>

namespace lockhit::viewer {
namespace {

/// With no `<` in it, no text of the replay's can end the element that holds the film.
std::string inert_json(const nlohmann::ordered_json& film) {
    std::string text;
    for (const char c : film.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace)) {
        c == '<' ? text += "\\u003c" : text += c;
    }
    return text;
}

} // namespace

std::string page_with(const nlohmann::ordered_json& film) {
    const std::map<std::string_view, std::string> files{
#include "page_files.inc"
    };
    const auto file = [&files](const std::string& name) { return files.at("page/" + name); };
    std::string page = file("page.html");
    const auto fill = [&page](std::string_view mark, const std::string& text) {
        page.replace(page.find(mark), mark.size(), text);
    };
    fill("@STYLE@", file("page.css"));
    fill("@SCRIPT@", file("match_data.js") + file("camera.js") + file("scene.js") + file("panels.js") +
                         file("controls.js"));
    // Last, since the film may hold any text, such as another mark.
    fill("@FILM@", inert_json(film));
    return page;
}

} // namespace lockhit::viewer
